/// Says how a ``Feed`` loads: at once or page by page, and whether the server can search.
public struct FeedSource<Value: Sendable> {
  typealias Search = (_ query: String, _ unsearched: Value?) -> FeedSource?

  private(set) var makeLoad: (@MainActor () -> FeedLoad<Value>)?
  private(set) var search: Search?
  private(set) var filtersResults = false

  /// Has nothing to load until something is searched for.
  public init() {}

  /// Loads all at once. A closure that gives nil has not found it.
  public init(_ load: @escaping @Sendable () async throws -> Value?) {
    @Sendable func find() async throws -> Value {
      guard let value = try await load() else { throw LoadProblem.notFound }
      return value
    }
    makeLoad = {
      let resource = Resource(operation: find)
      return FeedLoad(resource, first: find) { resource.value }
    }
  }

  /// Loads a page at a time.
  public init<Item>(_ pages: PagedSequence<Item>) where Value == [Item] {
    self.init(pages) { $0 }
  }

  /// Loads a page at a time, and makes the value of the items so far.
  public init<Item>(_ pages: PagedSequence<Item>, _ shape: @escaping @Sendable ([Item]) -> Value) {
    @Sendable func firstPage() async throws -> Value? {
      var iterator = pages.pages.makeAsyncIterator()
      return try await iterator.next().map(shape)
    }
    makeLoad = {
      let resource = PagedResource(pages)
      return FeedLoad(resource, first: firstPage) {
        resource.items.isEmpty && resource.state != .loaded ? nil : shape(resource.items)
      }
    }
  }

  /// The same source, with a search that asks the server.
  ///
  /// - Parameters:
  ///   - filteringResults: Whether the query is still to be matched against what the server finds.
  ///   - search: Gives the source of a query's results, or nil to look through what is loaded.
  public func searching(
    filteringResults: Bool = false,
    _ search: @escaping (_ query: String, _ unsearched: Value?) -> FeedSource?
  ) -> FeedSource {
    var source = self
    source.search = search
    source.filtersResults = filteringResults
    return source
  }
}
