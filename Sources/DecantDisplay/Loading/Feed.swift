import Foundation
import Observation

/// What one screen or section has loaded: a `Resource` or a `PagedResource`, and another for the
/// results of a search.
///
/// ```swift
/// @State private var feed = Feed<[Product]>()
///
/// List(feed.value ?? []) { Text($0.name) }
///   .task(id: query) { await feed.load(.products(from: shop), matching: query) }
///   .refreshable { await feed.refresh() }
/// ```
@MainActor @Observable
public final class Feed<Value: Sendable> {
  /// A failure to mention in passing. The view sets it to nil again.
  public var toast: LoadProblem?
  /// Goes up with each page and each refresh, so that the end of a list knows when to ask again.
  public private(set) var revision = 0

  /// Longer than the time between two keys of someone who types on.
  private static var typingPause: Duration { .milliseconds(300) }

  private var source: FeedSource<Value>?
  private var query = ""
  private var whole: FeedLoad<Value>?
  /// Each query has its own, so a late answer changes nothing.
  private var found: FeedLoad<Value>?
  /// What was shown before the query changed.
  private var earlier: Value?
  /// Samples have few searches or none, so a query looks through all their pages instead.
  private var searchesSamples = false

  public init() {}

  private var shown: FeedLoad<Value>? { found ?? whole }

  /// What is loaded. Until the server answers, it is what the cache or the last search had.
  public var value: Value? { shown?.value ?? (found?.isPending == true ? earlier : nil) }
  /// Why the last load failed. There may be a value all the same.
  public var problem: LoadProblem? { shown?.problem }
  /// Whether there is only a search, and nothing has been typed.
  public var awaitsQuery: Bool { source != nil && shown == nil }
  public var hasMore: Bool { shown?.pages.hasMore == true }
  public var loadMoreProblem: LoadProblem? { shown?.pages.loadMoreError.map(LoadProblem.init) }

  public var search: FeedSearch {
    let isLocal = found == nil || source?.filtersResults == true
    return FeedSearch(
      query: query, filter: isLocal ? query : "", isPending: found?.isPending == true)
  }

  /// Loads what a query asks for, unless that has been done or tried. Cancel it when the query
  /// changes. A feed stays with the first source that it is given.
  public func load(_ source: FeedSource<Value>?, matching query: String = "") async {
    if self.source == nil {
      self.source = source
      whole = source?.makeLoad?()
    }
    aim(at: query.trimmingCharacters(in: .whitespaces))
    guard let load = shown else { return }
    let isNew = load.pages.state == .idle
    if isNew, load === found { try? await Task.sleep(for: Self.typingPause) }
    guard !Task.isCancelled, load === shown else { return }
    await load.load()
    guard load === shown else { return }
    if load === found, load.problem == .notRecorded, let whole {
      searchesSamples = true
      found = nil
      await whole.load()
    } else if isNew {
      finish()
    }
    while searchesSamples, hasMore, loadMoreProblem == nil, !Task.isCancelled { await loadMore() }
  }

  /// Adds the next page, or tries it again.
  public func loadMore() async {
    await shown?.loadMore()
    revision += 1
  }

  /// Asks the server again for what is shown, unless that has never been asked for.
  public func refresh() async {
    guard let load = shown else { return }
    await load.refresh()
    if load === shown { finish() }
  }

  /// Makes a call that changes the data, and loads again as far as before. A failure is the toast.
  public func change(_ call: @MainActor () async throws -> Void) async {
    do {
      try await call()
      if found != nil { await whole?.refresh() }
      let furtherPages = shown?.furtherPages ?? 0
      await refresh()
      for _ in 0..<furtherPages where problem == nil && loadMoreProblem == nil { await loadMore() }
    } catch {
      toast = error is CancellationError ? nil : LoadProblem(error)
    }
  }

  private func aim(at query: String) {
    guard query != self.query else { return }
    self.query = query
    earlier = value
    let asksServer = !query.isEmpty && !searchesSamples
    found = asksServer ? source?.search?(query, whole?.value)?.makeLoad?() : nil
  }

  private func finish() {
    revision += 1
    toast = problem == .notRecorded ? nil : problem
  }
}

/// How far a ``Feed`` has come with a query.
public struct FeedSearch: Sendable {
  /// What was typed.
  public let query: String
  /// What the records are still to be matched against: the query, unless the server has done that.
  public let filter: String
  /// Whether the server has yet to answer, so that no match does not mean that there is none.
  public let isPending: Bool
}
