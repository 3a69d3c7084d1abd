import SwiftUI

/// A record's screen, which shows what its row has until the whole record has come.
struct RemoteScreen<Sections: View>: View {
  /// Further lists load only when they are opened, so that one screen makes few calls.
  private let listsInPlace = 3
  private let sections: () -> Sections
  @State private var store: RecordStore

  init(record: any RecordPresenter, @ViewBuilder sections: @escaping () -> Sections) {
    self.sections = sections
    _store = State(initialValue: RecordStore(record))
  }

  var body: some View {
    DetailScreen(record: store.record) {
      if let failure = store.failure {
        FailureRow(failure: failure) { await store.refresh() }
      }
      if let record = store.fullRecord {
        AnyDetails(record: record)
      } else {
        sections()
        if store.isLoading { ProgressView().frame(maxWidth: .infinity) }
      }
      ForEach(store.lists.prefix(listsInPlace)) { RemoteSection(store: $0) }
      ForEach(store.lists.dropFirst(listsInPlace)) { list in
        NavigationLink(list.title) { ListScreen(store: list) }
      }
    }
    .refreshable { await store.refresh() }
    .task { await store.load() }
  }
}
