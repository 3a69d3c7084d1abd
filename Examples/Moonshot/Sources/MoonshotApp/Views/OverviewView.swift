import MoonshotData
import SwiftUI

struct OverviewView: View {
  @Environment(\.data) private var data

  var body: some View {
    if let data {
      DetailList(title: String(localized: "All Data")) {
        RecordSection(
          title: "Astronauts",
          records: data.astronauts.orderedValues,
          text: \.searchText
        ) { astronaut in
          NavigationLink(value: Destination.astronaut(astronaut)) {
            AstronautRow(astronaut: astronaut)
          }
        }
      }
    }
  }
}
