import SwiftUI

/// A list beside the screen of its chosen row. A phone shows one at a time.
struct SplitView<Sidebar: View>: View {
  let selection: Destination?
  @ViewBuilder let sidebar: Sidebar

  var body: some View {
    NavigationSplitView {
      sidebar
    } detail: {
      NavigationStack {
        ZStack {
          if let selection {
            selection
          } else {
            ContentUnavailableView("Nothing Selected", systemImage: "sidebar.left").themed()
          }
        }
        .navigationDestination(for: Destination.self) { $0 }
      }
      .id(selection)
    }
  }
}
