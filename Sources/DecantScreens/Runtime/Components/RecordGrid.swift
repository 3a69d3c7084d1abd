import SwiftUI

struct RecordGrid<Record: RecordPresenter, Details: View>: View {
  let records: [Record]
  let query: String
  @ViewBuilder let details: (Record) -> Details

  var body: some View {
    let found = records.matching(query)
    ScrollView {
      LazyVGrid(columns: [GridItem(.adaptive(minimum: 150), spacing: 16)], spacing: 16) {
        ForEach(found) { record in
          NavigationLink {
            DetailScreen(record: record) { details(record) }
          } label: {
            RecordTile(record: record)
          }
          .buttonStyle(.plain)
        }
      }
      .padding()
    }
    .overlay {
      if found.isEmpty { NoRecordsView(query: query) }
    }
  }
}
