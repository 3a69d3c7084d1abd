import Foundation

/// One try at a request: each step of its redirects, answered by the cache or by the server.
struct Attempt {
  /// How the cache takes part.
  enum Mode: Hashable {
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

  private var cacheUpdates: [ResponseCache.Update] = []
  private var cookies: CookieJar?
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
      return try readFile()
    }
    // A redirect may drop the credential, but its cookies still answer it.
    cookies = loader.cookies.jar(for: request)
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

  /// Tells the cache what came, once the final body has decoded. It is asynchronous so that no
  /// file is written on the caller's actor.
  func updateCache() async {
    for update in cacheUpdates { loader.cache.apply(update, at: now) }
  }

  private func readFile() throws -> Loader.Reply {
    let contents = try LocalFile.contents(of: request.url)
    guard let sink = request.delivery.sink else { return Loader.Reply(body: contents) }
    try sink.begin(Loader.Reply(), answering: request)
    try sink.append(contents)
    return Loader.Reply()
  }

  private mutating func step() async throws -> Loader.Reply {
    (source, age) = (.network, 0)
    var request = request
    cookies?.addCookies(to: &request)

    let key =
      loader.challenges.proof(for: request.url) == nil ? loader.cache.key(for: request) : nil
    let entry =
      mode == .reload ? nil : key.flatMap { loader.cache.entry(for: $0, matching: request) }
    let wishes = CacheControl(request.headers)
    let time = now
    if let entry, accepts(entry, wishes: wishes, at: time) {
      source = entry.staleness(at: time) < 0 ? .cache : .staleCache
      age = entry.age(at: time)
      return entry.reply
    }
    guard mayUseNetwork, !wishes.contains("only-if-cached") else { throw LoadFailure.notInCache }

    let timeline = loader.cache.timelines[request.url.absoluteString]
    let (reply, departure) = try await fetch(request, validating: entry, on: timeline)
    if let key, loader.challenges.proof(for: request.url) == nil {
      let entry = CacheEntry(reply, to: request, requestTime: departure.time, responseTime: now)
      let update = ResponseCache.Update(
        key: key, entry: entry, timeline: timeline, departure: departure)
      // What the server says is gone must not come back as a stale response.
      if [404, 410].contains(reply.statusCode) { loader.cache.apply(update, at: now) }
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
      entry.mayStandIn(within: limit, at: now)
    }
  }

  private mutating func fetch(
    _ request: Request, validating entry: CacheEntry?, on timeline: Timeline
  ) async throws -> SharedTransfers.Arrival {
    var conditional = request
    entry?.addValidators(to: &conditional)
    let arrival = try await transfer(conditional, on: timeline)
    guard arrival.reply.statusCode == 304, let entry else { return arrival }
    guard let confirmed = entry.reply(confirmedBy: arrival.reply) else {
      return try await transfer(request, on: timeline)
    }
    source = .revalidatedCache
    return (confirmed, arrival.departure)
  }

  private func transfer(
    _ request: Request, on timeline: Timeline
  ) async throws -> SharedTransfers.Arrival {
    let timeouts = Timeouts(for: request, loader.configuration)
    func start(completion: @escaping Completion<SharedTransfers.Arrival>) -> Stop {
      let departure = timeline.depart(at: now)
      return loader.transport.start(request, timeouts: timeouts) {
        completion($0.map { ($0, departure) })
      }
    }
    do {
      let arrival = try await awaitCallback(until: deadline) { completion in
        guard isShareable(request) else { return start(completion: completion) }
        let key = SharedTransfers.Key(
          url: request.url.absoluteString, headers: request.headers, timeouts: timeouts,
          access: .init(request.original), mode: mode, revision: timeline.revision)
        return loader.sharedTransfers.join(key, completion: completion, orStart: start)
      }
      loader.cache.invalidate(after: request, reply: arrival.reply, at: now)
      let mixesUsers =
        loader.configuration.separatesCookies
        && loader.challenges.proof(for: request.url) == .password
      if let cookies, !mixesUsers {
        loader.cookies.store(from: arrival.reply, to: request, in: cookies)
      }
      return arrival
    } catch {
      // A write that never left has changed nothing, and offline the cache is needed most.
      if (error as? LoadFailure)?.isBeforeSending != true {
        loader.cache.invalidate(after: request, reply: nil, at: now)
      }
      throw error
    }
  }

  private func isShareable(_ request: Request) -> Bool {
    let isWatched = request.delivery.sink != nil || request.call?.settings.onProgress != nil
    // Whoever answers a challenge may do so for another user by the time that it comes.
    return request.method == "GET" && !isWatched && loader.configuration.answerChallenge == nil
  }

  private var now: Date { loader.configuration.clock.now() }
}
