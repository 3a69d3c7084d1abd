import DecantDisplay
import SwiftUI

/// The first rows of a list that belongs to a record. It loads when it comes into view, and all of
/// it unfolds in place, under a search field.
struct FeedSection<Record: Equatable & Sendable, Row: View>: View {
  let title: LocalizedStringKey
  let feed: Feed<[Record]>
  /// Nil if the record lacks what the call needs.
  let source: FeedSource<[Record]>?
  let text: (Record) -> SearchText
  @ViewBuilder let row: (Record) -> Row
  @State private var index = SearchIndex<Record>()
  @State private var showsAll = false
  @State private var query = ""
  private let limit = 5

  var body: some View {
    let rows = index.rows(of: feed.value ?? [], matching: feed.search.filter, text: text)
    if source != nil {
      Section(title) {
        if showsAll {
          TextField("Search", text: $query)
            .task(id: query) { await feed.load(source, matching: query) }
        }
        ForEach(rows.prefix(showsAll ? .max : limit), id: \.id) { row($0.record) }
        if feed.value != nil, rows.isEmpty { Text("None").foregroundStyle(.secondary) }
        if showsAll {
          ListEnd(feed: feed)
        } else if feed.hasMore || rows.count > limit {
          Button("Show All") { showsAll = true }
        }
        FeedStatus(feed: feed, source: source)
      }
    }
  }
}
