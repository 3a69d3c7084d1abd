import DecantDisplay
import SwiftUI

/// The first rows of a list. All of them unfold in place, under a search field.
struct RecordSection<Record: Equatable & Sendable, Row: View>: View {
  let title: LocalizedStringKey
  let records: [Record]
  var limit = 8
  let text: (Record) -> SearchText
  @ViewBuilder let row: (Record) -> Row
  @State private var index = SearchIndex<Record>()
  @State private var showsAll = false
  @State private var query = ""

  var body: some View {
    let rows = index.rows(of: records, matching: query, text: text)
    if !records.isEmpty {
      Section(title) {
        if showsAll { TextField("Search", text: $query) }
        ForEach(rows.prefix(showsAll ? .max : limit), id: \.id) { row($0.record) }
        if !showsAll, rows.count > limit { Button("Show All \(rows.count)") { showsAll = true } }
      }
    }
  }
}
