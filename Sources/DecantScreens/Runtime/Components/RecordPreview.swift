import SwiftUI

/// For previews: loads the data, and shows the screen of one record.
struct RecordPreview<Record: RecordPresenter, Details: View>: View {
  let pick: (LoadedData) -> Record?
  @ViewBuilder let details: (Record) -> Details
  @State private var store = ScreenStore()

  var body: some View {
    NavigationStack {
      if let record = store.data.flatMap(pick) {
        DetailScreen(record: record) { details(record) }
      } else {
        ProgressView()
      }
    }
    .preferredColorScheme(Theme.colorScheme)
    .task { await store.load() }
  }
}
