import Foundation

/// The network, through URLSession.
struct SessionTransport: Transport {
  /// The session's `httpAdditionalHeaders`. URLSession would add them out of sight, so that they
  /// would follow redirects to other hosts, and the cache could not tell their senders apart.
  let additionalHeaders: Loader.Headers

  private let makeSession: @Sendable (OperationQueue?) -> Session
  private let shared: Session
  private let admission = Admission()

  init(_ settings: Loader.Configuration) {
    let configuration = URLSessionConfiguration.ephemeral
    configuration.urlCredentialStorage = nil
    configuration.httpMaximumConnectionsPerHost = Admission.transfersPerOrigin
    settings.configureSession?(configuration)

    additionalHeaders = Loader.Headers(
      (configuration.httpAdditionalHeaders ?? [:]).map { ("\($0.key.base)", "\($0.value)") })
    configuration.httpAdditionalHeaders = nil
    configuration.urlCache = nil
    configuration.httpCookieStorage = nil
    configuration.httpCookieAcceptPolicy = .never
    configuration.httpShouldSetCookies = false
    makeSession = { Session(configuration, delegate: SessionDelegate(settings), queue: $0) }
    shared = makeSession(nil)
  }

  func start(
    _ request: Request, timeouts: Timeouts, completion: @escaping Completion<Loader.Reply>
  ) -> Stop {
    // A stream may never end, so nothing can wait in line behind it.
    if request.delivery.isStream {
      return session(for: request).send(request, timeouts: timeouts, completion: completion)
    }
    // Files have a line of their own, so that they hold up no other call.
    let line = Address.origin(of: request.url) + (request.isBulky ? " files" : "")
    return admission.enter(origin: line) { leave in
      session(for: request).send(request, timeouts: timeouts) { result in
        completion(result)
        leave()
      }
    }
  }

  private func session(for request: Request) -> Session {
    #if canImport(FoundationNetworking)
      if request.delivery.sink != nil { return makeSession(BrakingQueue()) }
      // When a connection that it has used before dies, libcurl silently sends the request again:
      // a POST would take effect twice, and a body is left out the second time. Only a new session
      // is sure to use a new connection.
      if !request.isIdempotent || request.body?.isEmpty == false { return makeSession(nil) }
    #endif
    return request.isBulky ? makeSession(nil) : shared
  }
}

extension Request {
  /// Whether it would keep the shared session's connections or its delegate busy for long.
  fileprivate var isBulky: Bool { bodyFile != nil || delivery.sink != nil }
}

/// A URLSession that goes, with its connections, when this object does.
private final class Session: Sendable {
  /// Keeps URLSession's own timer out of the way. Infinity traps on Linux.
  private static let unreachableTimeout: TimeInterval = 7 * 24 * 3600

  private let session: URLSession
  private let delegate: SessionDelegate

  init(_ configuration: URLSessionConfiguration, delegate: SessionDelegate, queue: OperationQueue?)
  {
    self.delegate = delegate
    session = URLSession(configuration: configuration, delegate: delegate, delegateQueue: queue)
  }

  deinit {
    // Not `invalidateAndCancel`, which cancels from this thread and so races with completion.
    session.finishTasksAndInvalidate()
  }

  func send(
    _ request: Request, timeouts: Timeouts, completion: @escaping Completion<Loader.Reply>
  ) -> Stop {
    var urlRequest = request.urlRequest
    urlRequest.timeoutInterval = Self.unreachableTimeout
    urlRequest.cachePolicy = .reloadIgnoringLocalCacheData

    // A task with a completion handler, or `data(for:)`, can deadlock on Linux when cancelled.
    let task =
      request.bodyFile.map { session.uploadTask(with: urlRequest, fromFile: $0.url) }
      ?? session.dataTask(with: urlRequest)
    delegate.begin(
      task, for: request, on: session.delegateQueue, timeouts: timeouts, completion: completion)
    return {
      self.session.delegateQueue.enqueue {
        self.delegate.abandon(task, with: .failure(CancellationError()))
      }
    }
  }
}
