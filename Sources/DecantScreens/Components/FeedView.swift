import DecantDisplay
import SwiftUI

/// A screen that loads: what it has, or else its progress or its failure, and a toast.
struct FeedView<Value: Sendable, Content: View>: View {
  let feed: Feed<Value>
  @ViewBuilder let content: (Value) -> Content

  var body: some View {
    ZStack {
      if let value = feed.value {
        content(value).refreshable { await feed.refresh() }
      } else if let problem = feed.problem {
        FailureView(problem: problem) { await feed.refresh() }
      } else if feed.awaitsQuery {
        ContentUnavailableView("Search", systemImage: "magnifyingglass")
      } else {
        ProgressView("Loading…")
      }
    }
    .frame(maxWidth: .infinity, maxHeight: .infinity)
    .overlay(alignment: .bottom) {
      if let problem = feed.toast { ToastView(message: problem.message) { feed.toast = nil } }
    }
    .themed()
    #if !canImport(UIKit)
      .toolbar { Button("Refresh") { Task { await feed.refresh() } } }
    #endif
  }
}
