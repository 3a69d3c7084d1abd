import SwiftUI

struct RecordList<Record: RecordPresenter, Details: View>: View {
  let records: [Record]
  let query: String
  @ViewBuilder let details: (Record) -> Details

  var body: some View {
    let found = records.matching(query)
    List(found) { record in
      RecordLink(record: record, details: details)
        .listRowBackground(Theme.card)
    }
    .scrollContentBackground(.hidden)
    .overlay {
      if found.isEmpty { NoRecordsView(query: query) }
    }
  }
}
