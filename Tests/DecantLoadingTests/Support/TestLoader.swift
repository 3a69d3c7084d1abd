import Foundation
import TestServer
import Testing

@testable import DecantLoading

struct Bird: Codable, Equatable, Sendable {
  var name: String

  static let wren = Bird(name: "wren")
  static let kite = Bird(name: "kite")

  var json: String { #"{"name":"\#(name)"}"# }

  func reply(_ headers: KeyValuePairs<String, String> = [:]) -> ServerReply {
    .json(json, headers: headers)
  }
}

/// A clock that stands still until it is moved or slept on.
final class TestClock: Sendable {
  /// Sun, 09 Sep 2001 01:46:40 GMT
  static let start = Date(timeIntervalSince1970: 1_000_000_000)

  private let time = Shared(start)
  private let slept = Shared<[TimeInterval]>([])

  var sleeps: [TimeInterval] { slept.value }

  func advance(by interval: TimeInterval) {
    time.withLock { $0 += interval }
  }

  var loaderClock: LoaderClock {
    LoaderClock(
      now: { self.time.value },
      sleep: { interval in
        self.slept.withLock { $0.append(interval) }
        self.advance(by: interval)
      })
  }
}

extension Loader {
  /// A loader that never sleeps, shares no cookies, and does not time out on a busy machine.
  static func forTests(
    clock: TestClock = TestClock(), _ configure: (inout Configuration) -> Void = { _ in }
  ) -> Loader {
    Loader {
      $0.clock = clock.loaderClock
      $0.timeout = 600
      $0.totalTimeout = 1200
      $0.cookieStorage = URLSessionConfiguration.ephemeral.httpCookieStorage
      configure(&$0)
    }
  }

  /// This loader's settings, with limits that a busy machine does not reach.
  var patient: Loader {
    var configuration = configuration
    (configuration.timeout, configuration.totalTimeout) = (1200, 1200)
    return Loader(configuration: configuration)
  }

  @discardableResult
  func bird(_ request: some RequestConvertible) async throws -> Response<Bird> {
    try await loadResponse(Bird.self, from: request)
  }

  @discardableResult
  func failure(
    _ request: some RequestConvertible, sourceLocation: SourceLocation = #_sourceLocation
  ) async throws -> LoadError {
    var failure: LoadError?
    do {
      try await bird(request)
    } catch let error as LoadError {
      failure = error
    }
    return try #require(failure, "The load should have failed.", sourceLocation: sourceLocation)
  }
}

extension URLRequest {
  init(_ url: URL, method: String = "GET", headers: [String: String] = [:], body: String? = nil) {
    self.init(url: url)
    httpMethod = method
    httpBody = body.map { Data($0.utf8) }
    for (name, value) in headers { setValue(value, forHTTPHeaderField: name) }
  }
}
