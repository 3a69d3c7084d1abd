import Observation

/// One list or record on its way, and what the cache has of it meanwhile.
@MainActor @Observable
final class FeedLoad<Value: Sendable> {
  let pages: any LoadingPages
  /// How many pages have been added to the first.
  private(set) var furtherPages = 0

  private let loaded: @MainActor () -> Value?
  private let first: @Sendable () async throws -> Value?
  private var cached: Value?

  /// - Parameter first: Loads the same as `pages` does at first.
  init(
    _ pages: any LoadingPages, first: @escaping @Sendable () async throws -> Value?,
    loaded: @escaping @MainActor () -> Value?
  ) {
    self.pages = pages
    self.first = first
    self.loaded = loaded
  }

  var value: Value? { loaded() ?? (problem?.isOutage == false ? nil : cached) }
  var problem: LoadProblem? { pages.error.map(LoadProblem.init) }
  var isPending: Bool { pages.state == .idle || pages.state == .loading }

  func load() async {
    guard pages.state == .idle else { return await pages.load() }
    async let stored = Loader.$readsOnlyCache.withValue(true) { [first] in try? await first() }
    async let loading: Void = pages.load()
    cached = await stored
    await loading
    if pages.state == .loaded { cached = nil }
  }

  func loadMore() async {
    guard pages.hasMore else { return }
    await pages.loadMore()
    if pages.loadMoreError == nil { furtherPages += 1 }
  }

  func refresh() async {
    await pages.refresh()
    if pages.error == nil { furtherPages = 0 }
  }
}

/// What `PagedResource` offers, apart from its items. A `Resource` is a list of one page.
@MainActor protocol LoadingPages: AnyObject, Sendable {
  var state: ResourceState { get }
  var error: (any Error)? { get }
  var hasMore: Bool { get }
  var loadMoreError: (any Error)? { get }

  func load() async
  func loadMore() async
  func refresh() async
}

extension PagedResource: LoadingPages {}

extension Resource: LoadingPages {
  var hasMore: Bool { false }
  var loadMoreError: (any Error)? { nil }

  func loadMore() async {}
}
