import MoonshotData
import SwiftUI

struct CrewMemberView: View {
  let crewMember: CrewMember
  @Environment(\.data) private var data

  var body: some View {
    if let astronaut = crewMember.astronaut(from: data) {
      AstronautView(astronaut: astronaut)
    } else {
      ContentUnavailableView("Not Found", systemImage: "questionmark")
    }
  }
}

#Preview {
  CrewMemberView(crewMember: .sample)
}
