import DecantDisplay
import SwiftUI

/// The end of a list that comes in pages. It loads the next one when it comes into view.
struct ListEnd<Value: Sendable>: View {
  let feed: Feed<Value>

  var body: some View {
    if let problem = feed.loadMoreProblem {
      FailureRow(problem: problem) { await feed.loadMore() }
    } else if feed.hasMore, feed.search.filter.isEmpty {
      ProgressView()
        .frame(maxWidth: .infinity)
        .task { await feed.loadMore() }
        .id(feed.revision)
    } else if feed.hasMore {
      // With few matches it would stay in view, and load every page.
      Button("Load More") { Task { await feed.loadMore() } }
    }
  }
}
