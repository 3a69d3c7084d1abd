import SwiftUI

struct RecordGrid<Record: RecordPresenter, Details: View>: View {
  let records: [Record]
  let query: String
  @ViewBuilder let details: (Record) -> Details
  /// Called as each record comes into view, and again when the list has changed.
  var didShow: @MainActor (Record) async -> Void = { _ in }

  var body: some View {
    let found = records.matching(query)
    ScrollView {
      LazyVGrid(columns: [GridItem(.adaptive(minimum: 150), spacing: 16)], spacing: 16) {
        ForEach(found) { record in
          NavigationLink {
            RecordScreen(record: record) { details(record) }
          } label: {
            RecordTile(record: record)
          }
          .buttonStyle(.plain)
          .task(id: found.count) { await didShow(record) }
        }
      }
      .padding()
    }
    .overlay {
      if found.isEmpty { NoRecordsView(query: query) }
    }
  }
}
