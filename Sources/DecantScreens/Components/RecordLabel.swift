import SwiftUI

/// What most rows look like: a small picture if there is one, a title and a subtitle.
struct RecordLabel: View {
  let title: String
  var subtitle: String?
  var picture: [String?] = []
  @Environment(\.origin) private var origin
  @ScaledMetric private var side = 56.0

  var body: some View {
    HStack(spacing: 12) {
      if origin.media.image(picture) != nil {
        PictureView(names: picture, contentMode: .fill)
          .frame(width: side, height: side)
          .clipShape(RoundedRectangle(cornerRadius: 10))
      }
      VStack(alignment: .leading, spacing: 2) {
        Text(title).font(.headline)
        if let subtitle { Text(subtitle).font(.subheadline).foregroundStyle(.secondary) }
      }
      .lineLimit(2)
    }
  }
}
