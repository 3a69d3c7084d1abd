import Foundation
import TestServer
import Testing

@testable import DecantLoading

@Suite(.timeLimit(.minutes(10)))
struct RetryTests {
  let clock = TestClock()

  @Test(arguments: [408, 429, 500, 502, 503, 504])
  func retriesPassingStatusesTwice(status: Int) async throws {
    let server = try TestServer(.status(status))
    #expect(try await Loader.forTests().failure(server.url()).statusCode == status)
    #expect(server.requestCount == 3)
  }

  @Test(arguments: [300, 304, 400, 401, 403, 404, 409, 422, 501, 505])
  func doesNotRetryOtherStatuses(status: Int) async throws {
    let server = try TestServer(.status(status))
    #expect(try await Loader.forTests().failure(server.url()).statusCode == status)
    #expect(server.requestCount == 1)
  }

  @Test(arguments: [
    ServerReply.dropped, .raw("HTTP/1.1 103 Early Hints\r\n\r\n"),
    .raw("HTTP/1.1 200 OK\r\nContent-Length: 99\r\n\r\n{\"name\":\"kite\"}"),
    .raw("HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n3\r\n{\"n\r\n"),
    .raw("HTTP/1.1 200 OK\r\n\r\n{\"name\":\"ki"),
    // A gzip stream of one stored block of 15 bytes, of which 3 arrive.
    ServerReply(
      headers: ["Content-Encoding": "gzip"],
      body: Data([0x1F, 0x8B, 8, 0, 0, 0, 0, 0, 0, 3, 1, 15, 0, 0xF0, 0xFF] + "{\"n".utf8)),
  ])
  func retriesACutOffBody(reply: ServerReply) async throws {
    let server = try TestServer(reply, Bird.wren.reply())
    #expect(try await Loader.forTests(clock: clock).bird(server.url()).value == .wren)
    #expect(clock.sleeps.count == 1)
  }

  @Test(.disabled(if: urlSessionTrapsOnCutHeaders, "URLSession traps on Linux before Swift 6.4."))
  func retriesACloseInTheHeaders() async throws {
    let server = try TestServer(.raw("HTTP/1.1 200 OK\r\nX-A: 1\r\n"), Bird.wren.reply())
    #expect(try await Loader.forTests().bird(server.url()).value == .wren)
  }

  @Test func doesNotRetryBrokenJSONThatArrivedWhole() async throws {
    let server = try TestServer(.json("{\"name\":\"ki"))
    #expect(try await Loader.forTests().failure(server.url()).reason == .invalidJSON)
    #expect(server.requestCount == 1)
  }

  @Test(arguments: [("POST", 1), ("PATCH", 1), ("PUT", 3), ("DELETE", 3), ("HEAD", 3)])
  func retriesOnlyIdempotentMethods(method: String, count: Int) async throws {
    for reply in [ServerReply.status(503), .dropped] {
      let server = try TestServer(reply)
      try await Loader.forTests().failure(URLRequest(server.url(), method: method))
      #expect(server.requestCount == count)
    }
  }

  @Test(
    arguments: [("POST", nil, 1), ("POST", "hi", 1), ("PUT", "hi", 3)] as [(String, String?, Int)])
  func connectionUsedBeforeDoesNotResendOnItsOwn(method: String, body: String?, count: Int)
    async throws
  {
    let server = try TestServer(Bird.wren.reply(), .dropped)
    let loader = Loader.forTests()
    try await loader.bird(server.url())
    let error = try await loader.failure(URLRequest(server.url(), method: method, body: body))
    #expect(error.reason == .noConnection)
    #expect(
      server.requests.dropFirst().map(\.bodyText) == .init(repeating: body ?? "", count: count))
  }

  @Test func idempotencyKeyAllowsRetryingAPost() async throws {
    let server = try TestServer(.status(503), Bird.wren.reply())
    let request = URLRequest(server.url(), method: "POST", headers: ["Idempotency-Key": "7"])
    #expect(try await Loader.forTests().bird(request).value == .wren)
  }

  @Test func backoffDoublesWithJitterUpToTheCap() async throws {
    let server = try TestServer(.status(500))
    let loader = Loader.forTests(clock: clock) {
      $0.maximumRetries = 7
      $0.maximumRetryDelay = 4
    }
    try await loader.failure(server.url())
    let shares = zip(clock.sleeps, [0.5, 1, 2, 4, 4, 4, 4]).map(/)
    #expect(clock.sleeps.count == 7)
    #expect(shares.allSatisfy { $0 >= 0.5 && $0 <= 1 })
    #expect(Set(shares).count > 1)
  }

  @Test(arguments: [
    ("7", 7.0), ("0", 0), ("30", 30), ("Sun, 09 Sep 2001 01:46:52 GMT", 12),
    ("Sunday, 09-Sep-01 01:46:43 GMT", 3), ("Sun, 09 Sep 2001 00:00:00 GMT", 0),
  ])
  func obeysRetryAfter(field: String, delay: TimeInterval) async throws {
    let server = try TestServer(.status(429, headers: ["Retry-After": field]), Bird.wren.reply())
    try await Loader.forTests(clock: clock).bird(server.url())
    #expect(clock.sleeps == [delay])
  }

  @Test func retryAfterGoesByTheServersClock() async throws {
    let headers: KeyValuePairs = [
      "Date": "Mon, 01 Jan 2024 00:00:00 GMT", "Retry-After": "Mon, 01 Jan 2024 00:00:05 GMT",
    ]
    let server = try TestServer(.status(503, headers: headers), Bird.wren.reply())
    try await Loader.forTests(clock: clock).bird(server.url())
    #expect(clock.sleeps == [5])
  }

  @Test(arguments: ["31", "99999999999999999999999"])
  func givesUpWhenRetryAfterIsOverTheCap(field: String) async throws {
    let server = try TestServer(.status(429, headers: ["Retry-After": field]))
    let error = try await Loader.forTests(clock: clock).failure(server.url())
    #expect(error.headers["retry-after"] == field)
    #expect(clock.sleeps.isEmpty)
  }

  @Test(arguments: ["soon", "-1", "1e9", "nan"])
  func malformedRetryAfterFallsBackToBackoff(field: String) async throws {
    let server = try TestServer(.status(503, headers: ["Retry-After": field]), Bird.wren.reply())
    try await Loader.forTests(clock: clock).bird(server.url())
    #expect(clock.sleeps.map((0.25...0.5).contains) == [true])
  }

  @Test func doesNotWaitPastTheDeadline() async throws {
    let server = try TestServer(.status(503, headers: ["Retry-After": "3000"]))
    let loader = Loader.forTests(clock: clock) { $0.maximumRetryDelay = .infinity }
    #expect(try await loader.failure(server.url()).statusCode == 503)
    #expect(clock.sleeps.isEmpty)
  }
}

#if canImport(FoundationNetworking) && !compiler(>=6.4)
  private let urlSessionTrapsOnCutHeaders = true
#else
  private let urlSessionTrapsOnCutHeaders = false
#endif
