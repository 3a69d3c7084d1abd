import Foundation
import TestServer
import Testing

@testable import DecantLoading

@Suite(.timeLimit(.minutes(10)))
struct StaleTests {
  let clock = TestClock()

  private var loader: Loader { .forTests(clock: clock) { $0.usesStaleOnFailure = true } }

  @Test(arguments: [(ServerReply.dropped, LoadError.Reason.noConnection), (.status(503), .status)])
  func standsInWithItsAgeAndTheFailure(reply: ServerReply, reason: LoadError.Reason) async throws {
    let server = try TestServer(Bird.wren.reply(), reply)
    let loader = loader
    try await loader.bird(server.url())
    clock.advance(by: 300)
    let stale = try await loader.bird(server.url())
    #expect(stale.value == .wren && stale.source == .staleCache)
    #expect((300...302).contains(stale.age))
    #expect(stale.staleReason?.reason == reason)
    #expect(clock.sleeps.count == 2)
  }

  @Test func standsInBehindARedirect() async throws {
    let server = try TestServer(.redirect(to: "/b"), Bird.wren.reply(), .dropped)
    let loader = loader
    try await loader.bird(server.url("/a"))
    #expect(try await loader.bird(server.url("/a")).source == .staleCache)
  }

  @Test func onlyOnRequest() async throws {
    let server = try TestServer(Bird.wren.reply(), .dropped)
    let loader = Loader.forTests(clock: clock)
    let request = URLRequest(server.url(), headers: ["Cache-Control": "stale-if-error=60"])
    try await loader.bird(server.url())
    try await loader.failure(server.url())
    #expect(try await loader.bird(request).source == .staleCache)
    clock.advance(by: 60)
    try await loader.failure(request)
  }

  @Test(arguments: ["no-store", "no-cache", "max-age=0, must-revalidate"])
  func notWhenTheServerForbadeIt(directive: String) async throws {
    let server = try TestServer(Bird.wren.reply(["Cache-Control": directive]), .dropped)
    let loader = loader
    try await loader.bird(server.url())
    #expect(try await loader.failure(server.url()).reason == .noConnection)
  }

  @Test(arguments: [(ServerReply.status(401), true), (.json("{]"), true), (.status(410), false)])
  func notWhenTheServerAnswered(reply: ServerReply, staysCached: Bool) async throws {
    let server = try TestServer(Bird.wren.reply(), reply, .dropped)
    let loader = loader
    try await loader.bird(server.url())
    try await loader.failure(server.url())
    #expect((try? await loader.bird(server.url()))?.value == (staysCached ? .wren : nil))
  }

  @Test(arguments: [
    (URLError.Code.notConnectedToInternet, true), (.networkConnectionLost, false),
    (.timedOut, false),
  ])
  func afterAWriteOnlyIfThatWasNeverSent(fault: URLError.Code, standsIn: Bool) async throws {
    let isOnline = Shared(true)
    let loader = Loader.forTests {
      $0.usesStaleOnFailure = true
      $0.transport = { _ in
        guard isOnline.value else { throw URLError(fault) }
        return Loader.Reply(body: Data(Bird.wren.json.utf8))
      }
    }
    let url = try await loader.bird("https://example.com/bird").url
    isOnline.withLock { $0 = false }
    try await loader.failure(URLRequest(url, method: "POST"))
    #expect((try? await loader.bird(url))?.value == (standsIn ? .wren : nil))
  }

  @Test func notForSomeoneElse() async throws {
    let server = try TestServer(Bird.wren.reply(), .dropped)
    let loader = loader
    try await loader.bird(URLRequest(server.url(), headers: ["Authorization": "ann"]))
    try await loader.failure(URLRequest(server.url(), headers: ["Authorization": "bob"]))
    try await loader.failure(server.url())
  }

  @Test(arguments: [(nil, 600), (300, 300), (900, 600)] as [(Int?, Int)])
  func theServerCanLimitTheAge(asked: Int?, limit: Int) async throws {
    let server = try TestServer(
      Bird.wren.reply(["Cache-Control": "max-age=60, stale-if-error=600"]), .status(503))
    let loader = Loader.forTests(clock: clock) {
      ($0.usesStaleOnFailure, $0.maximumRetries) = (true, 0)
    }
    let request = URLRequest(
      server.url(), headers: asked.map { ["Cache-Control": "stale-if-error=\($0)"] } ?? [:])
    try await loader.bird(request)
    clock.advance(by: TimeInterval(60 + limit))
    #expect(try await loader.bird(request).source == .staleCache)
    clock.advance(by: 1)
    #expect(try await loader.failure(request).statusCode == 503)
  }

  @Test func theServersLeaveIsNotEnough() async throws {
    let server = try TestServer(Bird.wren.reply(["Cache-Control": "stale-if-error=600"]), .dropped)
    let loader = Loader.forTests(clock: clock)
    try await loader.bird(server.url())
    try await loader.failure(server.url())
  }
}
