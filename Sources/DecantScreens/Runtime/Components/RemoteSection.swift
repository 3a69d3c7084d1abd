import SwiftUI

/// The first rows of a list that hangs under a record.
struct RemoteSection: View {
  let store: ListStore
  private let limit = 5

  var body: some View {
    TitledSection(title: store.title) {
      switch store.phase {
      case .awaitingQuery, .loading:
        ProgressView()
      case .failed(let failure):
        FailureRow(failure: failure) { await store.refresh() }
      case .empty:
        Text("None")
          .foregroundStyle(.secondary)
      case .loaded:
        SeriesChart(points: store.chartPoints)
        CardRows(elements: Array(store.records.prefix(limit)), limit: limit) { record in
          RecordLink(record: record, showsChevron: true) { AnyDetails(record: $0.base) }
            .buttonStyle(.plain)
        } whole: {
          EmptyView()
        }
      }
      // A search on the list's own screen must not take away the link that has opened it.
      if store.hasMore || store.records.count > limit || !store.query.isEmpty {
        NavigationLink("Show All") { ListScreen(store: store) }
      }
    }
    .task {
      // The list's own screen may have left a search behind.
      store.query = ""
      await store.load()
    }
  }
}
