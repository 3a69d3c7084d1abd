import DecantLoading

/// How to load a list, at once or page by page.
struct RemoteList: Sendable {
  /// A list that is being loaded: how far that has come, and the records so far.
  struct Feed {
    let pages: any LoadingPages
    let records: @MainActor () -> [AnyRecord]
  }

  let title: String
  let makeFeed: @MainActor @Sendable () -> Feed

  init<Record: RecordPresenter>(
    _ title: String, load: @escaping @Sendable () async throws -> [Record]
  ) {
    self.title = title
    makeFeed = {
      let resource = Resource(operation: load)
      return Feed(pages: resource) { (resource.value ?? []).map(AnyRecord.init) }
    }
  }

  init<Model, Record: RecordPresenter>(
    _ title: String, pages: PagedSequence<Model>, present: @escaping @Sendable ([Model]) -> [Record]
  ) {
    self.title = title
    makeFeed = {
      let resource = PagedResource(pages)
      return Feed(pages: resource) { present(resource.items).map(AnyRecord.init) }
    }
  }
}

/// What `PagedResource` offers, apart from its items. A `Resource` is a list of one page.
@MainActor protocol LoadingPages: AnyObject, Sendable {
  var state: ResourceState { get }
  var error: (any Error)? { get }
  var hasMore: Bool { get }
  var isLoadingMore: Bool { get }
  var loadMoreError: (any Error)? { get }

  func load() async
  func loadMore() async
  func refresh() async
}

extension PagedResource: LoadingPages {}

extension Resource: LoadingPages {
  var hasMore: Bool { false }
  var isLoadingMore: Bool { false }
  var loadMoreError: (any Error)? { nil }

  func loadMore() async {}
}
