import SwiftUI

/// A screen with a search of its own, for a list that is too long for a section.
struct SearchScreen<Results: View>: View {
  let title: String
  @ViewBuilder let results: (String) -> Results
  @State private var query = ""

  var body: some View {
    results(query)
      .background(Theme.background)
      .navigationTitle(title)
      .searchable(text: $query)
  }
}
