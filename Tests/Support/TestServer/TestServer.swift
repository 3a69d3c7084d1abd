import Foundation

/// An HTTP/1.1 server on 127.0.0.1 that can misbehave on demand. It stops when it is released.
///
/// ```swift
/// let server = try TestServer { request in .json(#"{"path":"\(request.path)"}"#) }
/// let url = server.url("/birds")
/// ```
///
/// Each connection has a thread of its own, so a handler may block. A ``Watchdog`` guards each
/// server for as long as it runs, which gives its test a time limit.
public final class TestServer: Sendable {
  public let port: UInt16

  private let listener: Listener
  private let watchdog: Watchdog

  /// - Parameter keepsRequests: Pass false for a long run, which need not remember them all.
  public init(
    keepsRequests: Bool = true, timeLimit: TimeInterval = Watchdog.standardLimit,
    file: String = #fileID, line: Int = #line,
    handler: @escaping @Sendable (ServerRequest) -> ServerReply
  ) throws {
    watchdog = Watchdog(limit: timeLimit, file: file, line: line)
    // Keeps a proxy in the environment from taking requests meant for this machine.
    _ = Self.bypassProxies
    listener = try Listener(keepsRequests: keepsRequests, handler: handler)
    port = listener.port
  }

  /// Gives these replies in turn, and then the last one again and again.
  public convenience init(
    _ first: ServerReply, _ others: ServerReply..., file: String = #fileID, line: Int = #line
  ) throws {
    let replies = [first] + others
    try self.init(file: file, line: line) { replies[min($0.index, replies.count - 1)] }
  }

  deinit {
    stop()
  }

  /// The requests so far, in order of arrival.
  public var requests: [ServerRequest] { listener.log.withLock { $0.requests } }

  /// How many requests have arrived.
  public var requestCount: Int { listener.log.withLock { $0.requestCount } }

  /// How many connections the clients have not closed yet.
  public var openConnectionCount: Int { listener.log.withLock { $0.connections.count } }

  public func url(_ target: String = "/") -> URL {
    guard let url = URL(string: "http://127.0.0.1:\(port)\(target)") else {
      preconditionFailure("\(target) is not a valid request target")
    }
    return url
  }

  /// Closes every connection and the port.
  public func stop() {
    listener.stop()
    watchdog.callOff()
  }

  private static let bypassProxies = setenv("no_proxy", "127.0.0.1,localhost", 1)
}
