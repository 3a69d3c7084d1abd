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
/// If the items are `Identifiable`, one that an earlier page already had is left out. Five pages
/// in a row with nothing else end the list.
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
  @ObservationIgnored private var ids: Set<AnyHashable> = []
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
      (isLoadingMore, loadMoreError) = (true, nil)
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
    (state, error) = (items.isEmpty ? .loading : .refreshing, nil)
    (isLoadingMore, loadMoreError) = (false, nil)
    task = Task { await add(from: list, replacing: true) }
  }

  private func add(from pages: PagedSequence<Element>, replacing: Bool) async {
    var (fresh, next) = ([Element](), Optional(pages))
    var repeats = 0
    do {
      // A view asks for more when the list grows, so a page with nothing new must not stop it.
      while fresh.isEmpty, let pending = next {
        (fresh, next) = try await Loader.$isRefreshing.withValue(asksServer) {
          try await pending.loadPage()
        }
        guard !Task.isCancelled else { return }
        guard !replacing, !fresh.isEmpty else { continue }
        fresh.removeAll { Self.id(of: $0).map(ids.contains) == true }
        // Some servers answer every page past the end with their last one.
        repeats += 1
        if fresh.isEmpty, repeats == 5 { next = nil }
      }
      if replacing { (items, ids, state) = ([], [], .loaded) }
      items += fresh
      ids.formUnion(fresh.compactMap(Self.id))
      rest = next
    } catch {
      guard !Task.isCancelled else { return }
      if replacing { (self.error, state) = (error, .failed) } else { loadMoreError = error }
    }
    (isLoadingMore, task) = (false, nil)
  }

  private func settle() async {
    while let task, !Task.isCancelled { await task.value }
  }

  private nonisolated static func id(of item: Element) -> AnyHashable? {
    func id(of item: some Identifiable) -> AnyHashable? {
      (item.id as? any OptionalValue)?.isAbsent == true ? nil : AnyHashable(item.id)
    }
    guard let item = item as? any Identifiable else { return nil }
    return id(of: item)
  }
}
