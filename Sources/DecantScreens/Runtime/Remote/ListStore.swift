import DecantLoading
import Foundation
import Observation

/// The state of one list: its pages, its search, and their failures.
@MainActor @Observable
public final class ListStore: Identifiable {
  public enum Phase: Equatable, Sendable {
    /// There is nothing to load until something is searched for.
    case awaitingQuery
    case loading
    case failed(LoadFailure)
    case empty
    case loaded
  }

  /// The next page is asked for when one of this many last rows appears.
  private static let lookAhead = 5

  public let title: String
  /// For a tab, the name of its SF Symbol.
  public let symbol: String
  public let isGrid: Bool
  public var query = ""
  /// A passing message about a failure that has left the records in place.
  public var toast: String?

  private let whole: RemoteList.Feed?
  private let search: ((String) -> RemoteList)?
  /// What the server was last asked for. Each query has its own, so a late answer changes nothing.
  private var found: (words: String, feed: RemoteList.Feed)?

  /// Without `search`, a query looks through the pages that are loaded.
  init(
    _ title: String, symbol: String = "list.bullet", isGrid: Bool = false, list: RemoteList? = nil,
    search: ((String) -> RemoteList)? = nil
  ) {
    (self.title, self.symbol, self.isGrid) = (title, symbol, isGrid)
    (whole, self.search) = (list?.makeFeed(), search)
  }

  public var records: [AnyRecord] {
    let records = shown?.records() ?? []
    return asksServer ? records : records.matching(query)
  }

  public var phase: Phase {
    guard let feed = shown else { return asksServer ? .loading : .awaitingQuery }
    guard feed.records().isEmpty else { return records.isEmpty ? .empty : .loaded }
    if let error = feed.pages.error { return .failed(LoadFailure(error)) }
    return feed.pages.state == .loaded ? .empty : .loading
  }

  /// The points of the records, if they are figures over time.
  public var chartPoints: [ChartPoint] {
    records.flatMap { ($0.base as? any ChartedRecord)?.chartPoints ?? [] }
  }

  public var hasMore: Bool { shown?.pages.hasMore == true }
  public var isLoadingMore: Bool { shown?.pages.isLoadingMore == true }
  public var loadMoreFailure: LoadFailure? { shown?.pages.loadMoreError.map(LoadFailure.init) }

  /// Loads what the query asks for, unless that has been done or tried. Cancel this when the query
  /// changes.
  public func load() async {
    let words = words
    if shown == nil, asksServer, let search {
      try? await Task.sleep(for: .milliseconds(300))
      guard !Task.isCancelled, words == self.words else { return }
      found = (words, search(words).makeFeed())
    }
    await shown?.pages.load()
  }

  /// Loads the next page if a record is near the end. After a failure it waits for `loadMore()`.
  public func didShow(_ record: AnyRecord) async {
    guard hasMore, loadMoreFailure == nil,
      records.suffix(Self.lookAhead).contains(where: { $0.id == record.id })
    else { return }
    await loadMore()
  }

  public func loadMore() async { await shown?.pages.loadMore() }

  /// Asks again for what is shown: the results of the search, or else the whole list.
  public func refresh() async {
    guard let feed = shown else { return }
    await feed.pages.refresh()
    toast = phase == .loaded ? shown?.pages.error.map { LoadFailure($0).message } : nil
  }

  private var words: String { query.trimmingCharacters(in: .whitespaces) }
  private var asksServer: Bool { search != nil && !words.isEmpty }

  private var shown: RemoteList.Feed? {
    guard asksServer else { return whole }
    return found?.words == words ? found?.feed : nil
  }
}
