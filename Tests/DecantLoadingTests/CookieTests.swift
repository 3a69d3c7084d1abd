import Foundation
import TestServer
import Testing

@testable import DecantLoading

@Suite(.timeLimit(.minutes(10)))
struct CookieTests {
  private func sentCookies(
    after headers: KeyValuePairs<String, String>, at path: String = "/shop/cart",
    _ configure: (inout Loader.Configuration) -> Void = { _ in }
  ) async throws -> String? {
    let server = try TestServer(Bird.wren.reply(headers), Bird.kite.reply())
    let loader = Loader.forTests(configure)
    try await loader.bird(server.url("/"))
    try await loader.bird(server.url(path))
    return server.requests.last?.headers["cookie"]
  }

  @Test func sendsBackEveryCookie() async throws {
    let cookies = try await sentCookies(after: [
      "Set-Cookie": "a=1; Expires=Fri, 01 Jan 2100 00:00:00 GMT; Path=/",
      "Set-Cookie": "b=2; Path=/shop; HttpOnly", "Set-Cookie": "c=x==; Max-Age=9999",
    ])
    #expect(cookies == "b=2; a=1; c=x==")
  }

  @Test(arguments: [
    "a=1; Secure", "a=1; Path=/sho", "a=1; Path=/other", "a=1; Domain=example.com",
    "a=1; Expires=Thu, 01 Jan 1970 00:00:01 GMT", "a=1; Max-Age=0", "a=1; Secure; Max-Age=9999",
  ])
  func withholdsCookiesThatDoNotApply(line: String) async throws {
    #expect(try await sentCookies(after: ["Set-Cookie": line]) == nil)
  }

  @Test func serverCanRemoveACookie() async throws {
    let server = try TestServer(
      Bird.wren.reply(["Set-Cookie": "a=1"]), Bird.wren.reply(["Set-Cookie": "a=; Max-Age=0"]))
    let loader = Loader.forTests()
    for _ in 1...3 { try await loader.bird(server.url()) }
    #expect(server.requests.map { $0.headers["cookie"] } == [nil, "a=1", nil])
  }

  @Test func canBeTurnedOff() async throws {
    #expect(try await sentCookies(after: ["Set-Cookie": "a=1"]) { $0.cookieStorage = nil } == nil)

    let server = try TestServer(Bird.wren.reply(["Set-Cookie": "a=1"]))
    let loader = Loader.forTests()
    var request = URLRequest(server.url())
    request.httpShouldHandleCookies = false
    try await loader.bird(server.url())
    try await loader.bird(request)
    #expect(server.requests.last?.headers["cookie"] == nil)
  }

  @Test func cookieFromARedirectGoesToItsTarget() async throws {
    let server = try TestServer(
      .status(302, headers: ["Location": "/home", "Set-Cookie": "id=7"]), Bird.wren.reply())
    try await Loader.forTests().bird(server.url("/login"))
    #expect(server.requests.last?.headers["cookie"] == "id=7")
  }

  @Test func defaultStorageIsThatOfTheSharedSession() {
    #expect(
      Loader.shared.configuration.cookieStorage
        === URLSession.shared.configuration.httpCookieStorage)
  }

  @Test(arguments: [("🐦=", 0), ("e\u{301}=", 0), ("a=\u{301}🐦=", 0), ("a=1; 🐦=", 1), ("a=é", 1)])
  func aNameThatIsNotASCIIIsLeftOut(line: String, keptCount: Int) throws {
    let storage = try #require(URLSessionConfiguration.ephemeral.httpCookieStorage)
    let request = try Request("https://example.com/".makeRequest())
    CookieJar(storage: storage).storeCookies(
      from: Loader.Reply(headers: ["Set-Cookie": line]), to: request)
    #expect((storage.cookies ?? []).count == keptCount)
  }

  @Test(arguments: [
    "a=1", "a=1; Path=", "a=1; Path=other", "a=1; Path=/; path=x", "a=1; Max-Age=99",
  ])
  func withoutAPathACookieStaysInTheFolderThatSetIt(line: String) async throws {
    let server = try TestServer(Bird.wren.reply(["Set-Cookie": line]), Bird.wren.reply())
    let loader = Loader.forTests()
    for path in ["/api/login?next=/a/b", "/api", "/api/a/b", "/other", "/apiary", "/"] {
      try await loader.bird(server.url(path))
    }
    #expect(
      server.requests.filter { $0.headers["cookie"] != nil }.map(\.path) == ["/api", "/api/a/b"])
  }

  @Test(arguments: [
    ("/", "/"), ("/login", "/"), ("/api/", "/api"), ("/a;v=1/b%2Fc", "/a;v=1"),
    ("/a%20b/c", "/a%20b"),
  ])
  func theDefaultPathCostsNoOtherAttribute(target: String, path: String) throws {
    let storage = try #require(URLSessionConfiguration.ephemeral.httpCookieStorage)
    CookieJar(storage: storage).storeCookies(
      from: Loader.Reply(headers: [
        "Set-Cookie": "a=1; Secure; HttpOnly; Expires=Fri, 01 Jan 2100 00:00:00 GMT"
      ]), to: try Request("https://127.0.0.1\(target)".makeRequest()))
    let cookie = try #require(storage.cookies?.first)
    #expect(cookie.path == path)
    #expect(cookie.isSecure && cookie.isHTTPOnly && cookie.expiresDate != nil)
  }
}
