import DecantDisplay
import SwiftUI

/// A row for a part of a screen that is on its way, or has failed.
struct FeedStatus<Value: Sendable>: View {
  let feed: Feed<Value>
  /// Nil if the record lacks what the call needs.
  let source: FeedSource<Value>?

  var body: some View {
    if let problem = feed.problem {
      FailureRow(problem: problem) { await feed.refresh() }
    } else if feed.value == nil, source != nil {
      ProgressView()
        .frame(maxWidth: .infinity)
        .task { await feed.load(source) }
    }
  }
}
