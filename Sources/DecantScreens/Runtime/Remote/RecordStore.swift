import DecantLoading
import Observation

/// The state of one record's screen, which opens with what its row has and then loads the rest.
@MainActor @Observable
public final class RecordStore {
  /// Each loads for itself, when it is shown.
  public private(set) var lists: [ListStore] = []

  private let row: any RecordPresenter
  private var resource: Resource<(any RecordPresenter)?>?

  public init(_ row: any RecordPresenter) { self.row = row }

  /// Nil until the server has given it.
  public var fullRecord: (any RecordPresenter)? { resource?.value ?? nil }
  public var record: any RecordPresenter { fullRecord ?? row }
  public var isLoading: Bool { resource?.isLoading == true }
  /// The row's own values stay on the screen beside it.
  public var failure: LoadFailure? { resource?.error.map(LoadFailure.init) }

  /// Loads the whole record, unless that has been done or tried.
  public func load() async {
    addLists()
    if resource == nil, let remote = (row.subject as? any RemotePresenter)?.fullRecord {
      resource = Resource(operation: remote.load)
    }
    await resource?.load()
    addLists()
  }

  /// Asks again for the record, and for the lists that have been shown.
  public func refresh() async {
    await resource?.refresh()
    addLists()
    for list in lists where list.phase != .loading { await list.refresh() }
  }

  /// The whole record may have the arguments for more lists than its row had.
  private func addLists() {
    for list in (record.subject as? any RemotePresenter)?.remoteLists ?? []
    where !lists.contains(where: { $0.title == list.title }) {
      lists.append(ListStore(list.title, list: list))
    }
  }
}
