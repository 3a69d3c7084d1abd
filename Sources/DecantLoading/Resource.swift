import Foundation
import Observation

/// A value that a view loads once, shows, and can refresh.
///
/// ```swift
/// @State private var birds = Resource<[Bird]>("https://example.com/birds")
///
/// var body: some View {
///   List(birds.value ?? []) { Text($0.name) }
///     .task { await birds.load() }
///     .refreshable { await birds.refresh() }
/// }
/// ```
///
/// A load goes on when the view that asked for it disappears, so the value is there on return.
@MainActor @Observable
public final class Resource<Value: Sendable>: MainActorDecoding {
  /// How far loading has come.
  public private(set) var state = ResourceState.idle
  /// The value last loaded.
  public private(set) var value: Value?
  /// Why the last load failed, until the next one starts.
  public private(set) var error: (any Error)?
  /// The report, headers and source of ``value``. Nil if a closure made the value.
  public private(set) var response: Loader.Response<Value>?

  /// Whether a load or a refresh is under way.
  public var isLoading: Bool { state == .loading || state == .refreshing }

  private typealias Operation = @MainActor () async throws -> (Value, Loader.Response<Value>?)

  private let loader: Loader
  @ObservationIgnored private var operation: Operation?
  /// What `operation` loads, when that is known.
  @ObservationIgnored private var request: Request?
  /// Whether `value` belongs to an earlier request, and only fills in until the new one is there.
  @ObservationIgnored private var isValueOutdated = false
  @ObservationIgnored private var task: Task<Void, Never>?

  /// Creates a resource that loads from a URL, a string or a request.
  public convenience init(_ request: some RequestConvertible, loader: Loader = .shared)
  where Value: Decodable {
    self.init(request, loader: loader) { try await $0.loadResponse(from: $1) }
  }

  @_documentation(visibility: internal)
  public init(
    _ request: (any RequestConvertible)?, loader: Loader,
    fetch:
      @escaping @MainActor (Loader, any RequestConvertible) async throws -> Loader.Response<Value>
  ) {
    self.loader = loader
    if let request { aim(at: request, by: fetch) }
  }

  /// Creates a resource that has nothing to load until ``load(from:)``, as for a search.
  public init(loader: Loader = .shared) where Value: Decodable {
    self.loader = loader
  }

  /// Creates a resource whose value a closure makes, off the main actor: from a bundle, from
  /// several requests, or for a preview. During a refresh, its loads ask the server.
  public init(operation: @escaping @Sendable () async throws -> Value) {
    loader = .shared
    self.operation = { (try await operation(), nil) }
  }

  /// Loads the value, unless that has been done or tried. Returns when no load is under way.
  public func load() async {
    if state == .idle { start(refreshing: false) }
    await settle()
  }

  /// Loads from somewhere else, and ignores any answer still to come for the earlier request.
  ///
  /// The earlier value stays until the new one or a failure replaces it. Given the same request
  /// again, this does what ``load()`` does.
  public func load(from request: some RequestConvertible) async where Value: Decodable {
    await load(from: request) { try await $0.loadResponse(from: $1) }
  }

  /// Asks the server again, even if the cache is fresh, and keeps the value meanwhile.
  public func refresh() async {
    start(refreshing: true)
    await settle()
  }

  /// Tries again if the last load failed.
  public func retry() async {
    if state == .failed { start(refreshing: true) }
    await settle()
  }

  @_documentation(visibility: internal)
  public func load(
    from request: some RequestConvertible,
    fetch:
      @escaping @MainActor (Loader, any RequestConvertible) async throws -> Loader.Response<Value>
  ) async {
    let previous = self.request
    aim(at: request, by: fetch)
    if let previous, self.request?.isEquivalent(to: previous) == true { return await load() }
    isValueOutdated = true
    start(refreshing: false)
    await settle()
  }

  private func aim(
    at source: some RequestConvertible,
    by fetch:
      @escaping @MainActor (Loader, any RequestConvertible) async throws -> Loader.Response<Value>
  ) {
    request = try? Request(from: source)
    // A body stream can be read only once, so its bytes stand in for it from here on.
    let readOut: (any RequestConvertible)? = request?.original.httpBodyStream == nil ? nil : request
    operation = { [loader] in
      let response = try await fetch(loader, readOut ?? source)
      return (response.value, response)
    }
  }

  private func start(refreshing: Bool) {
    guard let operation else { return }
    task?.cancel()
    state = value == nil ? .loading : .refreshing
    error = nil
    task = Task {
      do {
        let loaded = try await Loader.$isRefreshing.withValue(refreshing) { try await operation() }
        guard !Task.isCancelled else { return }
        (value, response) = loaded
        state = .loaded
      } catch {
        guard !Task.isCancelled else { return }
        if isValueOutdated { (value, response) = (nil, nil) }
        self.error = error
        state = .failed
      }
      isValueOutdated = false
      task = nil
    }
  }

  /// Waits for the current load, and for any that takes its place meanwhile.
  private func settle() async {
    while let task, !Task.isCancelled { await task.value }
  }
}
