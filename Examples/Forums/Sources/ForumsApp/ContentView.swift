import DecantDisplay
import ForumsData
import SwiftUI

struct ContentView: View {
  @Environment(\.origin) private var origin
  @State private var feed = Feed<LoadedData>()
  @State private var query = ""
  @State private var selection: Destination?
  @State private var index = SearchIndex<Forum>()

  var body: some View {
    SplitView(selection: selection) {
      FeedView(feed: feed) { data in
        let sections = index.sections(
          of: data.groups,
          matching: query,
          heading: \.displayName,
          records: { $0.forums },
          text: \.searchText
        )
        List(selection: $selection) {
          ForEach(sections, id: \.id) { section in
            Section(section.heading) {
              ForEach(section.rows, id: \.id) { _, forum in
                NavigationLink(value: Destination.forum(forum)) {
                  ForumRow(forum: forum)
                }
              }
            }
          }
        }
        .overlay { if sections.isEmpty { NoResultsView(search: feed.search) } }
      }
      .navigationTitle("Forums")
      .searchable(text: $query)
      .task(id: query) { await feed.load(.all(from: origin), matching: query) }
    }
  }
}

#Preview {
  ContentView()
}
