import DecantDisplay
import RecipesData
import SwiftUI

struct MealList: View {
  @Environment(\.recipes) private var recipes
  @State private var feed = Feed<[Meal]>()
  @State private var query = ""
  @State private var selection: Destination?

  var body: some View {
    SplitView(selection: selection) {
      FeedView(feed: feed) { records in
        SearchResults(records: records, search: feed.search, text: \.searchText) { rows in
          List(selection: $selection) {
            ForEach(rows, id: \.id) { _, meal in
              NavigationLink(value: Destination.meal(meal)) {
                MealRow(meal: meal)
              }
            }
            ListEnd(feed: feed)
          }
        }
      }
      .navigationTitle("Meals")
      .toolbar { SessionButton() }
      .searchable(text: $query)
      .task(id: query) { await feed.load(.meals(from: recipes), matching: query) }
    }
  }
}

#Preview {
  ZStack {
    MealList()
  }
  .environment(\.origin, .samples)
}
