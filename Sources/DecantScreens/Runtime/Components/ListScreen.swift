import SwiftUI

/// A list that loads for itself, with its search.
struct ListScreen: View {
  @Bindable var store: ListStore

  var body: some View {
    ZStack {
      switch store.phase {
      case .awaitingQuery:
        ContentUnavailableView("Search \(store.title)", systemImage: "magnifyingglass")
      case .loading:
        ProgressView("Loading…")
      case .failed(let failure):
        FailureView(failure: failure) { await store.refresh() }
      case .empty:
        NoRecordsView(query: store.query)
      case .loaded:
        records
      }
    }
    .frame(maxWidth: .infinity, maxHeight: .infinity)
    .safeAreaInset(edge: .top) { SeriesChart(points: store.chartPoints).padding(.horizontal) }
    .safeAreaInset(edge: .bottom) { nextPage }
    .background(Theme.background)
    .navigationTitle(store.title)
    .searchable(text: $store.query)
    .refreshable { await store.refresh() }
    .task(id: store.query) { await store.load() }
    .overlay(alignment: .bottom) { ToastView(message: $store.toast) }
    #if os(macOS)
      .toolbar {
        Button("Refresh", systemImage: "arrow.clockwise") { Task { await store.refresh() } }
      }
    #endif
  }

  @ViewBuilder private var records: some View {
    if store.isGrid {
      RecordGrid(records: store.records, query: "") {
        AnyDetails(record: $0.base)
      } didShow: {
        await store.didShow($0)
      }
    } else {
      RecordList(records: store.records, query: "") {
        AnyDetails(record: $0.base)
      } didShow: {
        await store.didShow($0)
      }
    }
  }

  @ViewBuilder private var nextPage: some View {
    if let failure = store.loadMoreFailure {
      FailureRow(failure: failure) { await store.loadMore() }
        .padding()
    } else if store.isLoadingMore {
      ProgressView()
        .padding()
    } else if store.hasMore, !store.query.isEmpty {
      // With few matches or none, no row comes near the end of the list.
      Button("Load More") { Task { await store.loadMore() } }
        .buttonStyle(.bordered)
        .padding()
    }
  }
}
