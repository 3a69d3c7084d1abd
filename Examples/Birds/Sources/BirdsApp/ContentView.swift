import BirdsData
import DecantDisplay
import SwiftUI

struct ContentView: View {
  @Environment(\.origin) private var origin
  @State private var feed = Feed<LoadedData>()
  @State private var query = ""
  @State private var selection: Destination?

  var body: some View {
    SplitView(selection: selection) {
      FeedView(feed: feed) { data in
        SearchResults(records: data.birds, search: feed.search, text: \.searchText) { rows in
          List(selection: $selection) {
            ForEach(rows, id: \.id) { _, bird in
              NavigationLink(value: Destination.bird(bird)) {
                BirdRow(bird: bird)
              }
            }
          }
        }
      }
      .navigationTitle("Birds")
      .searchable(text: $query)
      .task(id: query) { await feed.load(.all(from: origin), matching: query) }
    }
  }
}

#Preview {
  ContentView()
}
