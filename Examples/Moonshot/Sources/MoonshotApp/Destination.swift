import MoonshotData
import SwiftUI

/// Where a link leads.
enum Destination: Hashable {
  case mission(Mission)
  case overview
  case crewMember(CrewMember)
  case astronaut(Astronaut)
}

extension Destination: View {
  var body: some View {
    switch self {
    case .mission(let mission): MissionView(mission: mission)
    case .overview: OverviewView()
    case .crewMember(let crewMember): CrewMemberView(crewMember: crewMember)
    case .astronaut(let astronaut): AstronautView(astronaut: astronaut)
    }
  }
}
