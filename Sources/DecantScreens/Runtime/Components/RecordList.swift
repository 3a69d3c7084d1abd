import SwiftUI

struct RecordList<Record: RecordPresenter, Details: View>: View {
  let records: [Record]
  let query: String
  @ViewBuilder let details: (Record) -> Details
  /// Called as each record comes into view, and again when the list has changed.
  var didShow: @MainActor (Record) async -> Void = { _ in }

  var body: some View {
    let found = records.matching(query)
    List(found) { record in
      RecordLink(record: record, details: details)
        .listRowBackground(Theme.card)
        .task(id: found.count) { await didShow(record) }
    }
    .scrollContentBackground(.hidden)
    .overlay {
      if found.isEmpty { NoRecordsView(query: query) }
    }
  }
}
