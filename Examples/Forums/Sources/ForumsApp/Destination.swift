import ForumsData
import SwiftUI

/// Where a link leads.
enum Destination: Hashable {
  case forum(Forum)
}

extension Destination: View {
  var body: some View {
    switch self {
    case .forum(let forum): ForumView(forum: forum)
    }
  }
}
