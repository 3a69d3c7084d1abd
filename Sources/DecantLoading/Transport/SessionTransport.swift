import Foundation

/// The network, through URLSession.
struct SessionTransport: Transport {
  /// The session's `httpAdditionalHeaders`. URLSession would add them out of sight, so that they
  /// would follow redirects to other hosts, and the cache could not tell their senders apart.
  let additionalHeaders: Loader.Headers

  private let makeSession: @Sendable () -> Session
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
    makeSession = { Session(configuration, delegate: SessionDelegate(settings)) }
    shared = makeSession()
  }

  func start(
    _ request: Request, timeout: TimeInterval, completion: @escaping Completion<Loader.Reply>
  ) -> Stop {
    admission.enter(origin: Address.origin(of: request.url)) { leave in
      session(for: request).send(request, timeout: timeout) { result in
        completion(result)
        leave()
      }
    }
  }

  private func session(for request: Request) -> Session {
    #if canImport(FoundationNetworking)
      // When a connection that it has used before dies, libcurl silently sends the request again:
      // a POST would take effect twice, and a body is left out the second time. Only a new session
      // is sure to use a new connection.
      if !request.isIdempotent || request.body?.isEmpty == false { return makeSession() }
    #endif
    return shared
  }
}

/// A URLSession that goes, with its connections, when this object does.
private final class Session: Sendable {
  /// Keeps URLSession's own timer out of the way. Infinity traps on Linux.
  private static let unreachableTimeout: TimeInterval = 7 * 24 * 3600

  private let session: URLSession
  private let delegate: SessionDelegate

  init(_ configuration: URLSessionConfiguration, delegate: SessionDelegate) {
    self.delegate = delegate
    session = URLSession(configuration: configuration, delegate: delegate, delegateQueue: nil)
  }

  deinit {
    // Not `invalidateAndCancel`, which cancels from this thread and so races with completion.
    session.finishTasksAndInvalidate()
  }

  func send(
    _ request: Request, timeout: TimeInterval, completion: @escaping Completion<Loader.Reply>
  ) -> Stop {
    var urlRequest = request.urlRequest
    urlRequest.timeoutInterval = Self.unreachableTimeout
    urlRequest.cachePolicy = .reloadIgnoringLocalCacheData

    // A task with a completion handler, or `data(for:)`, can deadlock on Linux when cancelled.
    let task = session.dataTask(with: urlRequest)
    delegate.begin(task, on: session.delegateQueue, timeout: timeout, completion: completion)
    return {
      self.session.delegateQueue.addOperation {
        self.delegate.abandon(task, with: .failure(CancellationError()))
      }
    }
  }
}
