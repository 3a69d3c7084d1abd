import DecantDisplay
import RecipesData
import SwiftUI

struct CategoryList: View {
  @Environment(\.recipes) private var recipes
  @State private var feed = Feed<[Category]>()
  @State private var query = ""
  @State private var selection: Destination?

  var body: some View {
    SplitView(selection: selection) {
      FeedView(feed: feed) { records in
        SearchResults(records: records, search: feed.search, text: \.searchText) { rows in
          List(selection: $selection) {
            ForEach(rows, id: \.id) { _, category in
              NavigationLink(value: Destination.category(category)) {
                CategoryRow(category: category)
              }
            }
            ListEnd(feed: feed)
          }
        }
      }
      .navigationTitle("Categories")
      .toolbar { SessionButton() }
      .searchable(text: $query)
      .task(id: query) { await feed.load(.categories(from: recipes), matching: query) }
    }
  }
}

#Preview {
  ZStack {
    CategoryList()
  }
  .environment(\.origin, .samples)
}
