import BirdsData
import SwiftUI

/// Where a link leads.
enum Destination: Hashable {
  case bird(Bird)
}

extension Destination: View {
  var body: some View {
    switch self {
    case .bird(let bird): BirdView(bird: bird)
    }
  }
}
