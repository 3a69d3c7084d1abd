import DecantLoading
import Observation

/// The state of the screens: the data or why there is none, the search, and the toast.
@MainActor @Observable
public final class ScreenStore {
  public var query = ""
  /// A passing message about a failure that has left the data in place.
  public var toast: String?

  private let origin: DataOrigin
  private let whole: Resource<LoadedData>
  /// What the server was last asked for. Each query has its own, so a late answer changes nothing.
  private var found: (query: String, resource: Resource<LoadedData>)?

  public init(origin: DataOrigin = DataOrigin()) {
    self.origin = origin
    whole = Resource { try await LoadedData(from: origin, reusing: nil) }
  }

  /// Nil while it loads or the server searches, and if that has failed. A failed refresh keeps it.
  public var data: LoadedData? { shown?.value }
  public var failure: LoadFailure? { shown?.error.map(LoadFailure.init) }

  /// Loads the data, unless that has been done or tried.
  public func load() async { await whole.load() }

  /// Asks again for what is shown: the results of the search, or else all the data.
  public func refresh() async {
    guard let resource = shown else { return }
    await resource.refresh()
    toast = data == nil ? nil : failure?.message
  }

  /// Asks the server about the query, if it can be asked. Cancel this when the query changes.
  public func search() async {
    let query = query
    guard shown == nil, let source = origin.searching(for: query) else { return }
    try? await Task.sleep(for: .milliseconds(300))
    guard !Task.isCancelled, query == self.query else { return }
    let resource = Resource { [earlier = whole.value] in
      try await LoadedData(from: source, reusing: earlier)
    }
    found = (query, resource)
    await resource.load()
  }

  private var shown: Resource<LoadedData>? {
    guard !query.isEmpty, origin.searching(for: query) != nil else { return whole }
    return found?.query == query ? found?.resource : nil
  }
}
