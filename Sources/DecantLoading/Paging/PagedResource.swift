import Foundation
import Observation

/// A list that a view loads page by page, and can refresh.
///
/// ```swift
/// @State private var products = PagedResource(shop.allProducts())
///
/// var body: some View {
///   List {
///     ForEach(products.items) { Text($0.name) }
///     if products.hasMore { ProgressView().task(id: products.items.count) { await products.loadMore() } }
///   }
///   .task { await products.load() }
///   .refreshable { await products.refresh() }
/// }
/// ```
///
/// If the items are `Identifiable`, one that an earlier page already had is left out. Two items that
/// share an id, and differ in their case or their text, both stay.
@MainActor @Observable
public final class PagedResource<Element: Sendable> {
  /// The items of the pages so far.
  public private(set) var items: [Element] = []
  /// How far the loading of the first page has come.
  public private(set) var state = ResourceState.idle
  /// Why the first page last failed, until it is tried again. A failed refresh keeps the items.
  public private(set) var error: (any Error)?
  /// Whether a later page is on its way.
  public private(set) var isLoadingMore = false
  /// Why the last ``loadMore()`` failed. The next one tries the same page again.
  public private(set) var loadMoreError: (any Error)?

  /// Whether there is a page after the last one loaded.
  public var hasMore: Bool { rest != nil }

  private var rest: PagedSequence<Element>?
  private let list: PagedSequence<Element>
  @ObservationIgnored private var known: Set<ItemIdentity> = []
  /// After a refresh, a later page from the cache would not go with the new first one.
  @ObservationIgnored private var asksServer = false
  @ObservationIgnored private var task: Task<Void, Never>?

  /// Creates a resource that has loaded nothing yet.
  public init(_ list: PagedSequence<Element>) { self.list = list }

  /// Loads the first page, unless that has been done or tried. Returns when no load is under way.
  public func load() async {
    if state == .idle { start() }
    await settle()
  }

  /// Adds the next page, unless there is none or a load is under way.
  public func loadMore() async {
    if task == nil, let rest {
      isLoadingMore = true
      loadMoreError = nil
      task = Task { await add(from: rest, replacing: false) }
    }
    await settle()
  }

  /// Asks the server for the first page again. The items stay until it replaces them.
  public func refresh() async {
    asksServer = true
    start()
    await settle()
  }

  private func start() {
    task?.cancel()
    state = items.isEmpty ? .loading : .refreshing
    error = nil
    isLoadingMore = false
    loadMoreError = nil
    task = Task { await add(from: list, replacing: true) }
  }

  private func add(from pages: PagedSequence<Element>, replacing: Bool) async {
    do {
      let page = try await firstPageWithNews(of: pages, beside: replacing ? [] : known)
      guard !Task.isCancelled else { return }
      if replacing {
        items = []
        known = []
        state = .loaded
      }
      items += page.items
      known.formUnion(page.items.compactMap { ItemIdentity($0) })
      rest = page.rest
    } catch {
      guard !Task.isCancelled else { return }
      if replacing {
        self.error = error
        state = .failed
      } else {
        loadMoreError = error
      }
    }
    isLoadingMore = false
    task = nil
  }

  /// A view asks for more when the list grows, so a page with nothing new must not stop it.
  private func firstPageWithNews(of pages: PagedSequence<Element>, beside known: Set<ItemIdentity>)
    async throws -> PagedSequence<Element>.PageAndRest
  {
    var pending = pages
    for _ in 0...PagePosition.mostPagesWithoutNews {
      let page = try await Loader.$isRefreshing.withValue(asksServer) { [pending] in
        try await pending.loadPage()
      }
      try Task.checkCancellation()
      let fresh = page.items.filter { ItemIdentity($0).map(known.contains) != true }
      guard fresh.isEmpty, let rest = page.rest else { return (fresh, page.rest) }
      pending = rest
    }
    throw LoadError(LoadFailure.incompleteList("page after page has nothing new"))
  }

  private func settle() async {
    while let task, !Task.isCancelled { await task.value }
  }
}
