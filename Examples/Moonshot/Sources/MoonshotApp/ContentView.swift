import DecantDisplay
import MoonshotData
import SwiftUI

struct ContentView: View {
  @Environment(\.origin) private var origin
  @State private var feed = Feed<LoadedData>()
  @State private var query = ""

  var body: some View {
    NavigationStack {
      FeedView(feed: feed) { data in
        SearchResults(
          records: data.missions,
          search: feed.search,
          text: { [data] in $0.searchText(from: data) }
        ) { rows in
          ScrollView {
            LazyVGrid(columns: [GridItem(.adaptive(minimum: 150))]) {
              ForEach(rows, id: \.id) { _, mission in
                NavigationLink(value: Destination.mission(mission)) {
                  MissionTile(mission: mission)
                }
              }
            }
            .buttonStyle(.plain)
            .padding()
          }
        }
      }
      .navigationTitle("Moonshot")
      .navigationDestination(for: Destination.self) { $0 }
      .toolbar {
        NavigationLink("All Data", value: Destination.overview).disabled(feed.value == nil)
      }
      .searchable(text: $query)
      .task(id: query) { await feed.load(.all(from: origin), matching: query) }
    }
    .environment(\.data, feed.value)
  }
}

#Preview {
  ContentView()
}
