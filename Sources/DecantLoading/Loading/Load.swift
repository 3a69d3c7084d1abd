import Foundation

/// One call of a loader: attempts until one succeeds or there is no point in another, and then,
/// if allowed, a stale response.
struct Load {
  typealias Decode<Value> = (Loader.Reply, URL) throws -> (value: Value, report: Report)

  private(set) var request: Request

  private let source: any RequestConvertible
  private let loader: Loader
  private let deadline: Deadline
  private let storesResponses: Bool
  private let isAnonymous: Bool
  /// Whether the request goes where the loader's hooks, and so its credentials, may follow.
  private let usesHooks: Bool

  var call: Loader.Call? { request.call }

  private var configuration: Loader.Configuration { loader.configuration }

  /// A transfer may take any time, but the user's hooks may not.
  private var deadlineOfHook: Deadline {
    deadline.span < .year ? deadline : Deadline(after: configuration.totalTimeout)
  }

  /// - Parameters:
  ///   - isAnonymous: Leaves out all that the loader adds, since it may be a credential.
  ///   - sendsDocument: Whether a persisted query goes with its document.
  init(
    _ source: some RequestConvertible, by loader: Loader, for delivery: Delivery = .json,
    storesResponses: Bool = true, isAnonymous: Bool = false, sendsDocument: Bool = false
  ) throws {
    self.source = source
    self.loader = loader
    self.storesResponses = storesResponses
    self.isAnonymous = isAnonymous

    let witness = CallWitness(wantsDocument: sendsDocument)
    let made = try witness.request(from: source)
    let call = witness.call
    usesHooks = !isAnonymous && loader.configuration.trusts(made.url, from: call?.homeURL)
    var defaults = loader.defaultHeaders
    if !usesHooks { defaults = defaults.filter(Request.portableHeaders.contains) }
    for (name, value) in delivery.defaultHeaders(for: call).fields where defaults[name] == nil {
      defaults[name] = value
    }
    request = try Request(
      checking: made, call: call, pieces: witness.pieces, defaultHeaders: defaults)
    request.delivery = delivery
    if isAnonymous { request.dropCredentials() }

    let limit = max(loader.configuration.totalTimeout, call?.settings.timeout ?? 0)
    deadline = Deadline(after: delivery.isLengthy || request.isUpload ? .infinity : limit)
  }

  /// Calls `decode` on the caller's actor.
  func run<Value>(
    isolation: isolated (any Actor)? = #isolation, _ decode: Decode<Value>
  ) async throws -> Loader.Response<Value> {
    let onResponse = call?.settings.onResponse
    do {
      let response = try await exchange(decode)
      // A stream has told of its head long ago.
      if !request.delivery.isStream { onResponse?(response.statusCode, response.headers) }
      return response
    } catch let error as LoadError {
      if let statusCode = error.statusCode { onResponse?(statusCode, error.headers) }
      throw error
    }
  }

  /// The request as it would be sent now, for somebody else to send.
  func authorizedRequest() async throws -> URLRequest {
    do {
      var request = try await adjustedRequest()
      loader.cookies.jar(for: request)?.addCookies(to: &request)
      var urlRequest = request.urlRequest
      if !request.pieces.isEmpty { urlRequest.httpBody = try BodyPiece.joined(request.pieces) }
      return urlRequest
    } catch let failure as LoadFailure {
      throw LoadError(failure, request: request)
    }
  }

  private func exchange<Value>(
    isolation: isolated (any Actor)? = #isolation, _ decode: Decode<Value>
  ) async throws -> Loader.Response<Value> {
    var load = self
    do {
      if !request.pieces.isEmpty {
        load.request.bodyFile = try await BodyFile(joining: request.pieces)
      }
      return try await load.makeAttempts(decode)
    } catch let failure as LoadFailure {
      throw LoadError(failure, request: request)
    } catch let error as LoadError where call?.body?.isDocumentWanted(by: error) == true {
      load = try Load(
        source, by: loader, for: request.delivery, storesResponses: storesResponses,
        isAnonymous: isAnonymous, sendsDocument: true)
      return try await load.makeAttempts(decode)
    }
  }

  private func makeAttempts<Value>(
    isolation: isolated (any Actor)? = #isolation, _ decode: Decode<Value>
  ) async throws -> Loader.Response<Value> {
    var mode = Loader.isRefreshing ? .revalidate : Attempt.Mode(request.original.cachePolicy)
    if Loader.readsOnlyCache {
      guard !request.url.isFileURL else { throw LoadFailure.notInCache }
      mode = .standIn(limit: .infinity)
    }
    var retryCount = 0
    // As last adjusted. Until the hook has run, nobody knows whose cached response would be right.
    var adjusted: Request?
    let mayRenew = usesHooks && !Renewal.isUnderWay && call?.credentials.isEmpty != true
    var renew = mayRenew ? configuration.renewCredentials : nil
    var refusedIdentity: String?
    while true {
      var attempt = Attempt(request, by: loader, mode: mode, until: deadline)
      let round = loader.renewal.round
      do {
        attempt.request = try await adjustedRequest()
        adjusted = attempt.request
        if let refusedIdentity {
          loader.cookies.handOn(from: refusedIdentity, to: attempt.request.identity)
        }
        refusedIdentity = nil
        return try await complete(&attempt, decode)
      } catch let failure as LoadFailure {
        try Task.checkCancellation()
        if attempt.source == .cache, !failure.isOutage, mode == .standard {
          // What one type could read, another may not; the server may have something better.
          mode = .reload
        } else if let renewal = renew, failure.reply?.statusCode == 401, let adjusted,
          Address.origin(of: adjusted.url) == Address.origin(of: attempt.request.url)
        {
          renew = nil
          refusedIdentity = adjusted.identity
          do {
            try await loader.renewal.end(round, by: renewal, until: deadlineOfHook)
          } catch let failure as LoadFailure {
            throw LoadError(failure, request: attempt.request)
          }
        } else if let delay = retryDelay(after: failure, of: adjusted, retryCount: retryCount) {
          retryCount += 1
          try await configuration.clock.sleep(delay)
        } else {
          let error = LoadError(failure, request: attempt.request, decoder: configuration.decoder)
          guard failure.isOutage, let adjusted,
            let stale = await staleResponse(to: adjusted, insteadOf: error, decode)
          else { throw error }
          return stale
        }
      }
    }
  }

  private func complete<Value>(
    _ attempt: inout Attempt, staleReason: LoadError? = nil,
    isolation: isolated (any Actor)? = #isolation, _ decode: Decode<Value>
  ) async throws -> Loader.Response<Value> {
    try Task.checkCancellation()
    let reply = try await attempt.run()
    guard reply.isSuccess else { throw LoadFailure.status(reply) }
    guard call?.body?.isRefused(by: reply) != true else { throw LoadFailure.errorReply(reply) }
    let (value, report) = try decode(reply, attempt.request.url)
    // A model whose properties are all optional takes an error reply, which must not replace data.
    if storesResponses, !report.isErrorReply { await attempt.updateCache() }
    return Loader.Response(
      value: value, report: report, url: attempt.request.url, statusCode: reply.statusCode,
      headers: reply.headers, source: staleReason == nil ? attempt.source : .staleCache,
      age: attempt.age, staleReason: staleReason)
  }

  private func adjustedRequest() async throws -> Request {
    guard let adjust = configuration.adjustRequest, !request.url.isFileURL, usesHooks else {
      return request
    }
    let adjusted = try await awaitCallback(until: deadlineOfHook) { [request] completion in
      startTask(completion: completion) {
        var urlRequest = request.urlRequest
        try await adjust(&urlRequest)
        return urlRequest
      }
    }
    return try request.adjusted(to: adjusted)
  }

  private func retryDelay(
    after failure: LoadFailure, of request: Request?, retryCount: Int
  ) -> TimeInterval? {
    guard let request, request.isIdempotent, !request.url.isFileURL,
      request.delivery.sink?.canStartOver != false,
      let delay = Backoff(configuration: configuration)
        .delay(after: failure, retryCount: retryCount)
    else { return nil }
    return delay < deadline.remaining ? delay : nil
  }

  private func staleResponse<Value>(
    to request: Request, insteadOf error: LoadError,
    isolation: isolated (any Actor)? = #isolation, _ decode: Decode<Value>
  ) async -> Loader.Response<Value>? {
    let asked = CacheControl(request.headers).seconds("stale-if-error")
    guard let limit = asked ?? (configuration.usesStaleOnFailure ? .infinity : nil) else {
      return nil
    }
    var attempt = Attempt(request, by: loader, mode: .standIn(limit: limit), until: deadline)
    return try? await complete(&attempt, staleReason: error, decode)
  }
}
