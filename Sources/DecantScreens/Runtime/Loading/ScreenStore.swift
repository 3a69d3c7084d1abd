import DecantLoading
import Observation

/// The state of the screens: the data or why there is none, the search, and the toast.
@MainActor @Observable
public final class ScreenStore {
  public var query = ""
  /// A passing message about a failure.
  public var toast: String?

  private let origin: DataOrigin
  private var resource: Resource<LoadedData>
  /// The query that the server has answered.
  private var searched = ""

  public init(origin: DataOrigin = DataOrigin()) {
    self.origin = origin
    resource = Resource { try await LoadedData(from: origin) }
  }

  /// The data stays when a refresh or a search fails.
  public var data: LoadedData? { resource.value }
  public var failure: LoadFailure? { resource.error.map(LoadFailure.init) }

  /// Loads the data, unless that has been done or tried.
  public func load() async {
    guard resource.state == .idle else { return }
    await resource.load()
    toast = failure?.message
  }

  public func refresh() async {
    await resource.refresh()
    toast = failure?.message
  }

  /// Asks the server about the query, if it can be asked. Cancel this when the query changes.
  public func search() async {
    let query = query
    guard query != searched, let found = origin.searching(for: query) else { return }
    try? await Task.sleep(for: .milliseconds(300))
    guard !Task.isCancelled else { return }
    let source = query.isEmpty ? origin : found
    let next = Resource { try await LoadedData(from: source) }
    await next.load()
    guard !Task.isCancelled else { return }
    toast = next.error.map { LoadFailure($0).message }
    if next.error == nil { (resource, searched) = (next, query) }
  }
}
