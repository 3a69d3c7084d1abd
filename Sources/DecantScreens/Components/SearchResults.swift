import DecantDisplay
import SwiftUI

/// Gives its content the records that match a search, and says so if there are none.
struct SearchResults<Record: Equatable & Sendable, Content: View>: View {
  let records: [Record]
  let search: FeedSearch
  let text: @Sendable (Record) -> SearchText
  @ViewBuilder let content: (RowID.Rows<Record>) -> Content
  @State private var index = SearchIndex<Record>()

  var body: some View {
    let rows = index.rows(of: records, matching: search.filter, text: text)
    content(rows)
      .overlay { if rows.isEmpty { NoResultsView(search: search) } }
      .task(id: records) { await index.prepare(records, text: text) }
  }
}
