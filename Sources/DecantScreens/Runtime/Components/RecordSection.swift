import SwiftUI

struct RecordSection<Record: RecordPresenter, Details: View>: View {
  let title: String
  let records: [Record]
  @ViewBuilder let details: (Record) -> Details

  var body: some View {
    if let first = records.first {
      TitledSection(title: title) {
        CardRows(elements: records, limit: first.hasDetails ? 8 : 24) { record in
          RecordLink(record: record, showsChevron: true, details: details)
            .buttonStyle(.plain)
        } whole: {
          SearchScreen(title: title) { RecordList(records: records, query: $0, details: details) }
        }
      }
    }
  }
}
