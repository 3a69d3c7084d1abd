import Foundation

/// Loads JSON from a server or a file, with timeouts, retries, safe redirects and a cache.
///
/// ```swift
/// let birds = try await Loader.shared.load([Bird].self, from: "https://example.com/birds")
/// ```
///
/// A load throws a ``LoadError``, or `CancellationError` when its task is cancelled. Keep a loader
/// for as long as you use a server: its connections and its memory cache go with it.
public final class Loader: Sendable {
  /// A loader with the default settings.
  public static let shared = Loader()

  /// The settings that the loader was created with.
  public let configuration: Configuration

  let defaultHeaders: Headers
  let transport: any Transport
  let cache: ResponseCache
  let cookies: CookieJars
  let challenges = Challenges()
  let sharedTransfers = SharedTransfers()
  let renewal = Renewal()

  /// Set during a refresh, so that every load within it asks the server.
  @TaskLocal static var isRefreshing = false
  /// Set while an app looks for something to show until the server answers.
  @TaskLocal package static var readsOnlyCache = false

  /// Creates a loader with connections and a cache of its own.
  public init(configuration: Configuration = Configuration()) {
    self.configuration = configuration
    cache = ResponseCache(store: configuration.cache?.makeStore())
    cookies = CookieJars(configuration)
    if let send = configuration.transport {
      transport = ClosureTransport(maximumBodySize: configuration.maximumBodySize, send: send)
      defaultHeaders = configuration.headers
    } else {
      let session = SessionTransport(challenges.watching(configuration))
      var headers = session.additionalHeaders
      for (name, value) in configuration.headers.fields { headers[name] = value }
      (transport, defaultHeaders) = (session, headers)
    }
  }

  /// Creates a loader from the default settings, as changed by a closure.
  ///
  /// ```swift
  /// let loader = Loader { $0.timeout = 2.5 }
  /// ```
  public convenience init(_ configure: (inout Configuration) -> Void) {
    var configuration = Configuration()
    configure(&configuration)
    self.init(configuration: configuration)
  }

  /// Loads and decodes a value. An empty body gives nil if the type is optional.
  public func load<Value: NonisolatedDecodable>(
    _ type: Value.Type = Value.self, from request: some RequestConvertible
  ) async throws -> Value {
    try await load(type, from: request, wantsReport: false).value
  }

  /// Loads and decodes a value, and adds the report, status, headers and source.
  public func loadResponse<Value: NonisolatedDecodable>(
    _ type: Value.Type = Value.self, from request: some RequestConvertible
  ) async throws -> Response<Value> {
    try await load(type, from: request, wantsReport: true)
  }

  /// Loads and decodes a value, then calls a handler once, on the main actor.
  ///
  /// - Returns: The load's task. If you cancel it, the handler gets a `CancellationError`.
  @discardableResult
  public func load<Value: Decodable & Sendable>(
    _ type: Value.Type = Value.self, from request: some RequestConvertible,
    completion: @escaping @MainActor (Result<Value, any Error>) -> Void
  ) -> Task<Void, Never> {
    Self.start({ try await self.load(type, from: request) }, completion: completion)
  }

  /// Empties the cache.
  public func removeCachedResponses() {
    cache.removeAll()
  }

  /// Empties the cache and removes all cookies, as when someone signs out. That includes those in
  /// ``Configuration/cookieStorage``, which by default is the one that the whole app shares.
  public func removeCookiesAndCachedResponses() {
    cookies.removeAll()
    cache.removeAll()
  }

  /// Loads a body, as Unicode, without decoding it. It is not cached, since nobody has vouched for it.
  package func loadBody(from request: some RequestConvertible) async throws -> Response<Data> {
    try await Load(request, by: self, storesResponses: false).run { reply, _ in
      (reply.unicodeBody, Report())
    }
  }

  /// Decodes on the given actor, or on none. Everything else happens away from it.
  func load<Value: Decodable>(
    _ type: Value.Type, from request: some RequestConvertible, wantsReport: Bool,
    isolation: isolated (any Actor)? = #isolation
  ) async throws -> Response<Value> {
    let load = try Load(request, by: self)
    let decoder = BodyDecoder(
      decoder: configuration.decoder, wantsReport: wantsReport, call: load.call)
    return try await load.run { reply, url in
      try decoder.decode(type, from: reply, at: url)
    }
  }

  static func start<Value>(
    _ load: @escaping @MainActor () async throws -> Value,
    completion: @escaping @MainActor (Result<Value, any Error>) -> Void
  ) -> Task<Void, Never> {
    Task { @MainActor in
      do {
        let value = try await load()
        try Task.checkCancellation()
        completion(.success(value))
      } catch {
        completion(.failure(Task.isCancelled ? CancellationError() : error))
      }
    }
  }
}
