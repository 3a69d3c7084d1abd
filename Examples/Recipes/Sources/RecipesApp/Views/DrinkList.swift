import DecantDisplay
import RecipesData
import SwiftUI

struct DrinkList: View {
  @Environment(\.origin) private var origin
  @State private var feed = Feed<[Drink]>()
  @State private var query = ""
  @State private var selection: Destination?

  var body: some View {
    SplitView(selection: selection) {
      FeedView(feed: feed) { records in
        SearchResults(records: records, search: feed.search, text: \.searchText) { rows in
          List(selection: $selection) {
            ForEach(rows, id: \.id) { _, drink in
              NavigationLink(value: Destination.drink(drink)) {
                DrinkRow(drink: drink)
              }
            }
            ListEnd(feed: feed)
          }
        }
      }
      .navigationTitle("Drinks")
      .toolbar { SessionButton() }
      .searchable(text: $query)
      .task(id: query) { await feed.load(.drinks(from: origin), matching: query) }
    }
  }
}

#Preview {
  ZStack {
    DrinkList()
  }
  .environment(\.origin, .samples)
}
