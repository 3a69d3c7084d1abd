import DecantDisplay
import MoonshotData
import SwiftUI

struct MissionView: View {
  let mission: Mission
  @Environment(\.data) private var data

  var body: some View {
    DetailList(
      title: mission.displayName,
      subtitle: mission.subtitle,
      picture: [mission.imageName],
      pictureWidth: 0.7
    ) {
      if let text = mission.description.displayText {
        Section("Description") { Text(text).textSelection(.enabled) }
      }
      RecordSection(
        title: "Crew",
        records: mission.crew,
        text: { [data] in $0.rowSearchText(from: data) }
      ) { crewMember in
        NavigationLink(value: Destination.crewMember(crewMember)) {
          CrewMemberRow(crewMember: crewMember)
        }
      }
    }
  }
}

#Preview {
  MissionView(mission: .sample)
}
