import MoonshotData
import SwiftUI

struct CrewMemberRow: View {
  let crewMember: CrewMember
  @Environment(\.data) private var data

  var body: some View {
    RecordLabel(
      title: crewMember.displayName(from: data),
      subtitle: crewMember.subtitle(from: data),
      picture: [crewMember.imageName(from: data)]
    )
  }
}
