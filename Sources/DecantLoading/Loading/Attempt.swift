import Foundation

/// One try at a request: each step of its redirects, answered by the cache or by the server.
struct Attempt {
  /// How the cache takes part.
  enum Mode: Equatable {
    case standard
    case revalidate
    case reload
    case preferStored
    case storedOnly
    /// The server has failed; a response that expired at most this long ago will do.
    case standIn(limit: TimeInterval)

    init(_ policy: URLRequest.CachePolicy) {
      switch policy {
      case .reloadIgnoringLocalCacheData, .reloadIgnoringLocalAndRemoteCacheData: self = .reload
      case .reloadRevalidatingCacheData: self = .revalidate
      case .returnCacheDataElseLoad: self = .preferStored
      case .returnCacheDataDontLoad: self = .storedOnly
      default: self = .standard
      }
    }
  }

  /// The current step's request.
  var request: Request
  private(set) var source = Loader.Source.network
  private(set) var age: TimeInterval = 0
  /// To be applied once the final body has decoded.
  private(set) var cacheUpdates: [ResponseCache.Update] = []

  private let loader: Loader
  private let mode: Mode
  private let deadline: Deadline

  init(_ request: Request, by loader: Loader, mode: Mode, until deadline: Deadline) {
    self.request = request
    self.loader = loader
    self.mode = mode
    self.deadline = deadline
  }

  mutating func run() async throws -> Loader.Reply {
    if request.url.isFileURL {
      source = .file
      return Loader.Reply(body: try LocalFile.contents(of: request.url))
    }
    var redirectCount = 0
    while true {
      let reply = try await step()
      guard reply.isRedirect else { return reply }
      guard redirectCount < loader.configuration.maximumRedirects else {
        throw LoadFailure.refusedRedirect("too often (the limit is \(redirectCount))")
      }
      redirectCount += 1
      request = try request.redirected(by: reply)
    }
  }

  private mutating func step() async throws -> Loader.Reply {
    (source, age) = (.network, 0)
    var request = request
    cookies?.addCookies(to: &request)

    let key = loader.cache.key(for: request)
    let revision = loader.cache.revision(of: request.url.absoluteString)
    let entry =
      mode == .reload ? nil : key.flatMap { loader.cache.entry(for: $0, matching: request) }
    let wishes = CacheControl(request.headers)
    let requestTime = loader.configuration.clock.now()
    if let entry, accepts(entry, wishes: wishes, at: requestTime) {
      source = entry.staleness(at: requestTime) < 0 ? .cache : .staleCache
      age = entry.age(at: requestTime)
      return entry.reply
    }
    guard mayUseNetwork, !wishes.contains("only-if-cached") else { throw LoadFailure.notInCache }

    let reply = try await fetch(request, validating: entry, revision: revision)
    if let key {
      let entry = CacheEntry(
        reply, to: request, requestTime: requestTime, responseTime: loader.configuration.clock.now()
      )
      let update = ResponseCache.Update(key: key, entry: entry, revision: revision)
      // What the server says is gone must not come back as a stale response.
      if [404, 410].contains(reply.statusCode) { loader.cache.apply(update) }
      cacheUpdates.append(update)
    }
    return reply
  }

  private var mayUseNetwork: Bool {
    switch mode {
    case .storedOnly, .standIn: false
    default: true
    }
  }

  private func accepts(_ entry: CacheEntry, wishes: CacheControl, at now: Date) -> Bool {
    switch mode {
    case .standard:
      entry.satisfies(wishes, at: now)
    case .revalidate, .reload:
      false
    case .preferStored, .storedOnly:
      true
    case .standIn(let limit):
      entry.satisfies(CacheControl([:]), at: now)
        || (!CacheControl(entry.reply.headers).forbidsStaleUse && entry.staleness(at: now) <= limit)
    }
  }

  private mutating func fetch(
    _ request: Request, validating entry: CacheEntry?, revision: Int
  ) async throws -> Loader.Reply {
    var conditional = request
    entry?.addValidators(to: &conditional)
    let reply = try await transfer(conditional, revision: revision)
    guard reply.statusCode == 304, let entry else { return reply }
    guard let confirmed = entry.reply(confirmedBy: reply) else {
      return try await transfer(request, revision: revision)
    }
    source = .revalidatedCache
    return confirmed
  }

  private func transfer(_ request: Request, revision: Int) async throws -> Loader.Reply {
    let timeout = (request.timeout ?? loader.configuration.timeout).schedulable
    let start = { (completion: @escaping Completion<Loader.Reply>) in
      loader.transport.start(request, timeout: timeout, completion: completion)
    }
    do {
      let reply = try await awaitCallback(until: deadline) { completion in
        guard request.method == "GET" else { return start(completion) }
        let key = SharedTransfers.Key(
          url: request.url.absoluteString, headers: request.headers, timeout: timeout,
          allowsCellularAccess: request.original.allowsCellularAccess, revision: revision)
        return loader.sharedTransfers.join(key, completion: completion, orStart: start)
      }
      loader.cache.invalidate(after: request, reply: reply)
      cookies?.storeCookies(from: reply, to: request)
      return reply
    } catch LoadFailure.unreachable(let code) {
      // Nothing was sent, and being offline is when the cache is needed most.
      throw LoadFailure.unreachable(code)
    } catch {
      loader.cache.invalidate(after: request, reply: nil)
      throw error
    }
  }

  private var cookies: CookieJar? {
    loader.configuration.cookieStorage.map(CookieJar.init)
  }
}
