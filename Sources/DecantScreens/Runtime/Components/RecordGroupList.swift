import SwiftUI

struct RecordGroupList<Record: RecordPresenter, Details: View>: View {
  let groups: [RecordGroup<Record>]
  let query: String
  @ViewBuilder let details: (Record) -> Details

  var body: some View {
    List {
      ForEach(groups) { group in
        Section(group.title) {
          ForEach(group.records) { record in
            RecordLink(record: record, details: details)
              .listRowBackground(Theme.card)
          }
        }
      }
    }
    .scrollContentBackground(.hidden)
    .overlay {
      if groups.isEmpty { NoRecordsView(query: query) }
    }
  }
}
