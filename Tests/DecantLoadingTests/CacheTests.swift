import Foundation
import TestServer
import Testing

@testable import DecantLoading

/// Each test runs against both stores.
@Suite(.timeLimit(.minutes(10)))
struct CacheTests {
  enum Store: CaseIterable { case memory, disk }

  let clock = TestClock()
  let folder: TemporaryFolder

  init() throws {
    folder = try TemporaryFolder()
  }

  private func loader(_ store: Store) -> Loader {
    .forTests(clock: clock) { if store == .disk { $0.cache = .disk(in: folder.url) } }
  }

  @Test(
    arguments: Store.allCases,
    [
      Bird.wren.reply(["Cache-Control": "max-age=60"]),
      Bird.wren.reply(["Cache-Control": #"private="a,max-age=1", MAX-AGE="60", s-maxage=1"#]),
      Bird.wren.reply(["Cache-Control": "max-age=100", "Age": "40"]),
      Bird.wren.reply(["Cache-Control": "max-age=100", "Date": "Sun, 09 Sep 2001 01:46:00 GMT"]),
      Bird.wren.reply(["Cache-Control": "max-age=60", "Expires": "0"]),
      Bird.wren.reply(["Expires": "Sun, 09 Sep 2001 01:47:40 GMT"]),
      Bird.wren.reply(["Date": "Mon Jan  1 00:00:00 2024", "Expires": "Mon Jan  1 00:01:00 2024"]),
    ])
  func isFreshForSixtySeconds(store: Store, reply: ServerReply) async throws {
    let server = try TestServer(reply, Bird.kite.reply())
    let loader = loader(store)
    try await loader.bird(server.url())
    clock.advance(by: 59)
    let cached = try await loader.bird(server.url("/#part"))
    #expect(cached.value == .wren && cached.source == .cache && cached.age >= 59)
    clock.advance(by: 1)
    #expect(try await loader.bird(server.url()).value == .kite)
  }

  @Test(
    arguments: Store.allCases,
    [
      Bird.wren.reply(), Bird.wren.reply(["Cache-Control": "max-age=60, no-store"]),
      Bird.wren.reply(["Cache-Control": "max-age=60", "Cache-Control": "no-cache"]),
      Bird.wren.reply(["Cache-Control": "max-age=soon"]), Bird.wren.reply(["Expires": "0"]),
      Bird.wren.reply(["Cache-Control": "max-age=60", "Vary": "Accept, *"]),
      Bird.wren.reply(["Pragma": "no-cache", "Expires": "Fri, 01 Jan 2100 00:00:00 GMT"]),
      Bird.wren.reply(["Last-Modified": "Thu, 01 Jan 1970 00:00:00 GMT"]),
    ])
  func asksAgain(store: Store, reply: ServerReply) async throws {
    let server = try TestServer(reply, Bird.kite.reply())
    let loader = loader(store)
    try await loader.bird(server.url())
    #expect(try await loader.bird(server.url()).value == .kite)
  }

  @Test(arguments: Store.allCases)
  func revalidates(store: Store) async throws {
    let date = "Sat, 08 Sep 2001 00:00:00 GMT"
    let server = try TestServer(
      Bird.wren.reply(["ETag": #"W/"1""#, "Last-Modified": date, "Age": "500", "X-Old": "a"]),
      .status(304, headers: ["ETag": #""1""#, "Cache-Control": "max-age=60"]))
    let loader = loader(store)
    try await loader.bird(server.url())
    let confirmed = try await loader.bird(server.url())
    #expect(confirmed.value == .wren && confirmed.source == .revalidatedCache)
    #expect(confirmed.statusCode == 200 && confirmed.headers["x-old"] == "a")
    #expect(server.requests.last?.headers["if-none-match"] == #"W/"1""#)
    #expect(server.requests.last?.headers["if-modified-since"] == date)
    #expect(try await loader.bird(server.url()).source == .cache)
  }

  @Test(arguments: Store.allCases)
  func notModifiedForAnotherBodyIsNotBelieved(store: Store) async throws {
    let server = try TestServer(
      Bird.wren.reply(["ETag": #""1""#]), .status(304, headers: ["ETag": #""2""#]),
      Bird.kite.reply())
    let loader = loader(store)
    try await loader.bird(server.url())
    #expect(try await loader.bird(server.url()).value == .kite)
    #expect(server.requests.last?.headers["if-none-match"] == nil)
  }

  @Test(arguments: Store.allCases, ["Authorization", "Cookie", "X-Api-Key", "Accept-Language"])
  func keepsCallersApart(store: Store, header: String) async throws {
    let server = try TestServer {
      Bird(name: $0.headers[header.lowercased()] ?? "").reply(["Cache-Control": "max-age=60"])
    }
    let loader = loader(store)
    for name in ["ann", "bob", "ann", "bob"] {
      #expect(
        try await loader.bird(URLRequest(server.url(), headers: [header: name])).value.name == name)
    }
    #expect(server.requestCount == 2)
    #expect(try await loader.bird(server.url()).source == .network)
  }

  @Test(arguments: Store.allCases)
  func storedCookiesAndHookTokensKeepCallersApart(store: Store) async throws {
    let server = try TestServer {
      Bird.wren.reply(
        $0.path == "/login" ? ["Set-Cookie": "id=1"] : ["Cache-Control": "max-age=60"])
    }
    let token = Shared("ann")
    var configuration = loader(store).configuration
    configuration.adjustRequest = { $0.setValue(token.value, forHTTPHeaderField: "Authorization") }
    let loader = Loader(configuration: configuration)
    try await loader.bird(server.url())
    token.withLock { $0 = "bob" }
    #expect(try await loader.bird(server.url()).source == .network)
    try await loader.bird(server.url("/login"))
    #expect(try await loader.bird(server.url()).source == .network)
    #expect(try await loader.bird(server.url()).source == .cache)
  }

  @Test(arguments: Store.allCases)
  func obeysVary(store: Store) async throws {
    let server = try TestServer(
      Bird.wren.reply(["Cache-Control": "max-age=60", "Vary": "user-agent"]))
    let loader = loader(store)
    var sources: [Loader.Source] = []
    for (agent, trace) in [("a", "1"), ("a", "2"), ("b", "2")] {
      let request = URLRequest(server.url(), headers: ["User-Agent": agent, "X-Request-ID": trace])
      sources.append(try await loader.bird(request).source)
    }
    #expect(sources == [.network, .cache, .network])
  }

  @Test(arguments: Store.allCases, [200, 409, 502])
  func aWriteOutdatesWhatIsAboveAndBelowIt(store: Store, status: Int) async throws {
    let loader = Loader.forTests(clock: clock) {
      if store == .disk { $0.cache = .disk(in: folder.url) }
      $0.transport = { request in
        Loader.Reply(
          statusCode: request.httpMethod == "GET" ? 200 : status,
          headers: ["Cache-Control": "max-age=60"], body: Data(Bird.wren.json.utf8))
      }
    }
    let related = ["/a/1", "/a/1?x=1", "/a", "/a/?page=2", "/a/1/parts"]
    func fetched() async throws -> [String] {
      clock.advance(by: 1)
      var targets: [String] = []
      for target in related + ["/a/12", "/b"] {
        let response = try await loader.bird("http://127.0.0.1" + target)
        if response.source == .network { targets.append(target) }
      }
      return targets
    }
    _ = try await fetched()
    let url = try #require(URL(string: "http://127.0.0.1/a/1"))
    _ = try? await loader.bird(URLRequest(url, method: "PATCH"))
    #expect(try await fetched() == related)
    #expect(try await fetched() == [])
  }

  @Test(arguments: Store.allCases, [200, 422])
  func writeThatSucceedsInvalidates(store: Store, status: Int) async throws {
    let server = try TestServer {
      $0.method == "GET"
        ? Bird.wren.reply(["Cache-Control": "max-age=60"])
        : .status(status, headers: ["Location": "/b", "Content-Location": "c"])
    }
    let loader = loader(store)
    let requests = ["/a", "/b", "/c", "/d"].map {
      URLRequest(server.url($0), headers: ["X-User": "1"])
    }
    for request in requests { try await loader.bird(request) }
    _ = try? await loader.bird(URLRequest(server.url("/a"), method: "DELETE"))
    var areCached: [Bool] = []
    for request in requests { areCached.append(try await loader.bird(request).source == .cache) }
    #expect(areCached == (status == 200 ? [false, false, false, true] : [true, true, true, true]))
  }

  @Test(arguments: Store.allCases, ["{\"name\":", "<html>", "", "[1]"])
  func badBodyNeverReplacesAGoodOne(store: Store, body: String) async throws {
    let server = try TestServer(
      Bird.wren.reply(["ETag": #""1""#]), .json(body, headers: ["Cache-Control": "max-age=60"]),
      .status(304))
    let loader = loader(store)
    try await loader.bird(server.url())
    try await loader.failure(server.url())
    #expect(try await loader.bird(server.url()).value == .wren)
  }

  @Test(arguments: Store.allCases)
  func entryThatDoesNotFitTheTypeIsFetchedAgain(store: Store) async throws {
    let server = try TestServer(
      .json("[1]", headers: ["Cache-Control": "max-age=60"]), Bird.wren.reply())
    let loader = loader(store)
    _ = try await loader.load([Int].self, from: server.url())
    #expect(try await loader.bird(server.url()).value == .wren)
  }

  @Test(arguments: [
    ("no-cache", false), ("no-store", false), ("max-age=5", false), ("min-fresh=55", false),
    ("max-age=20", true), ("min-fresh=20", true), ("only-if-cached", true),
  ])
  func obeysTheRequestsDirectives(directive: String, isCached: Bool) async throws {
    let server = try TestServer(Bird.wren.reply(["Cache-Control": "max-age=60"]))
    let loader = loader(.memory)
    try await loader.bird(server.url())
    clock.advance(by: 10)
    let request = URLRequest(server.url(), headers: ["Cache-Control": directive])
    #expect(try await loader.bird(request).source == (isCached ? .cache : .network))
  }

  @Test func obeysTheRequestsCachePolicy() async throws {
    let server = try TestServer {
      $0.headers["if-none-match"] == nil
        ? Bird.wren.reply(["Cache-Control": "max-age=60", "ETag": #""1""#]) : .status(304)
    }
    let loader = loader(.memory)
    let source = { (policy: URLRequest.CachePolicy) in
      try? await loader.bird(URLRequest(url: server.url(), cachePolicy: policy)).source
    }
    #expect(await source(.returnCacheDataDontLoad) == nil)
    #expect(await source(.returnCacheDataElseLoad) == .network)
    #expect(await source(.reloadIgnoringLocalCacheData) == .network)
    #expect(await source(.reloadRevalidatingCacheData) == .revalidatedCache)
    clock.advance(by: 100)
    #expect(await source(.returnCacheDataDontLoad) == .staleCache)
    #expect(server.requestCount == 3)
  }

  @Test func callersOwnConditionGoesToTheServer() async throws {
    let server = try TestServer(Bird.wren.reply(["Cache-Control": "max-age=60"]), .status(304))
    let request = URLRequest(server.url(), headers: ["If-None-Match": #""1""#])
    let loader = loader(.memory)
    try await loader.bird(request)
    #expect(try await loader.failure(request).statusCode == 304)
  }

  @Test func clockThatIsSetBackKeepsNothingFresh() async throws {
    let server = try TestServer(Bird.wren.reply(["Cache-Control": "max-age=60"]))
    let loader = loader(.memory)
    try await loader.bird(server.url())
    clock.advance(by: -86400)
    #expect(try await loader.bird(server.url()).source == .network)
  }

  @Test(arguments: Store.allCases)
  func canBeEmptiedOrTurnedOff(store: Store) async throws {
    let server = try TestServer(Bird.wren.reply(["Cache-Control": "max-age=60"]))
    let (loader, uncached) = (loader(store), Loader.forTests { $0.cache = nil })
    for _ in 1...2 {
      try await loader.bird(server.url())
      try await uncached.bird(server.url())
      loader.removeCachedResponses()
    }
    #expect(server.requestCount == 4)
  }

  @Test(arguments: Store.allCases)
  func staysWithinItsSizeLimit(store: Store) async throws {
    let server = try TestServer {
      Bird(name: String(repeating: "x", count: $0.path == "/huge" ? 60_000 : 10_000))
        .reply(["Cache-Control": "max-age=600"])
    }
    let loader = Loader.forTests(clock: clock) {
      $0.cache =
        store == .disk ? .disk(in: folder.url, sizeLimit: 50_000) : .memory(sizeLimit: 50_000)
    }
    let paths = (1...10).map { "/\($0)" } + ["/huge"]
    for path in paths {
      try await loader.bird(server.url(path))
      clock.advance(by: 1)
    }
    var kept: [String] = []
    for path in paths {
      let request = URLRequest(url: server.url(path), cachePolicy: .returnCacheDataDontLoad)
      if (try? await loader.bird(request)) != nil { kept.append(path) }
    }
    #expect((2...4).contains(kept.count))
    #expect(kept == paths.dropLast().suffix(kept.count))
  }

  @Test(arguments: Store.allCases) func anErrorReplyReplacesNoEntry(store: Store) async throws {
    struct Profile: Decodable { let name: String? }
    let server = try TestServer(
      Bird.wren.reply(["Cache-Control": "max-age=60"]),
      .json(#"{"error":"Allowance used up"}"#, headers: ["Cache-Control": "max-age=60"]))
    let loader = loader(store)
    let name = try await loader.load(Profile.self, from: server.url()).name
    let reload = URLRequest(url: server.url(), cachePolicy: .reloadIgnoringLocalCacheData)
    let refused = try await loader.loadResponse(Profile.self, from: reload)
    #expect(refused.value.name == nil && refused.report.findings.map(\.kind) == [.hint])
    #expect(try await loader.load(Profile.self, from: reload).name == nil)
    #expect(try await loader.load(Profile.self, from: server.url()).name == name && name != nil)
  }
}
