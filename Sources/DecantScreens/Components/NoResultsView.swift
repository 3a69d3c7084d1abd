import DecantDisplay
import SwiftUI

struct NoResultsView: View {
  let search: FeedSearch

  var body: some View {
    if search.isPending {
      ProgressView()
    } else {
      ContentUnavailableView(search.query.isEmpty ? "No Items" : "No Results", systemImage: "tray")
        .allowsHitTesting(false)
    }
  }
}
