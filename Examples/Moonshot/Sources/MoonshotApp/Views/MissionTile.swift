import MoonshotData
import SwiftUI

struct MissionTile: View {
  let mission: Mission

  var body: some View {
    VStack(spacing: 2) {
      PictureView(names: [mission.imageName])
        .frame(width: 110, height: 110)
        .padding(.bottom)
      Text(mission.displayName).font(.headline)
      Text(mission.subtitle ?? "").font(.caption).foregroundStyle(.secondary)
    }
    .lineLimit(2)
    .padding()
    .frame(maxWidth: .infinity, maxHeight: .infinity)
    .background(Theme.card ?? .gray.opacity(0.12), in: RoundedRectangle(cornerRadius: 12))
  }
}
