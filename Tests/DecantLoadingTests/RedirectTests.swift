import Foundation
import TestServer
import Testing

@testable import DecantLoading

@Suite(.timeLimit(.minutes(10)))
struct RedirectTests {
  @Test(arguments: [
    ("next", "/v1/x/next"), ("?page=2", "/v1/x/start?page=2"), ("/dir/", "/dir/"),
    ("/a%2Fb", "/a%2Fb"), ("../y", "/v1/y"), ("./", "/v1/x/"), ("/a#part", "/a"),
    ("/a b?c[]=%20", "/a%20b?c%5B%5D=%20"), ("/鳥", "/%E9%B3%A5"), ("../../../../z", "/z"),
  ])
  func resolvesRelativeLocations(location: String, target: String) async throws {
    let server = try TestServer(.redirect(to: location), Bird.wren.reply())
    try await Loader.forTests().bird(server.url("/v1/x/start?page=1"))
    #expect(server.requests.map(\.target) == ["/v1/x/start?page=1", target])
  }

  @Test(arguments: [
    (301, "POST", "GET"), (302, "POST", "GET"), (303, "POST", "GET"), (303, "PUT", "GET"),
    (301, "PUT", "PUT"), (302, "PATCH", "PATCH"), (307, "POST", "POST"), (308, "POST", "POST"),
  ])
  func keepsOrDropsMethodAndBody(status: Int, method: String, nextMethod: String) async throws {
    let server = try TestServer(.redirect(status, to: "/b"), Bird.wren.reply())
    let response = try await Loader.forTests().bird(
      URLRequest(server.url("/a"), method: method, headers: ["Content-Type": "text/x"], body: "hi"))
    let next = try #require(server.requests.last)
    #expect(next.method == nextMethod)
    #expect(next.bodyText == (nextMethod == "GET" ? "" : "hi"))
    #expect(next.headers["content-type"] == (nextMethod == "GET" ? nil : "text/x"))
    #expect(response.url == server.url("/b"))
  }

  @Test func headStaysHead() async throws {
    let server = try TestServer(.redirect(303, to: "/b"), Bird.wren.reply())
    let request = URLRequest(server.url(), method: "HEAD")
    #expect(try await Loader.forTests().load(Bird?.self, from: request) == nil)
    #expect(server.requests.map(\.method) == ["HEAD", "HEAD"])
  }

  @Test func credentialsAndCustomHeadersStayAtTheirOrigin() async throws {
    let other = try TestServer(Bird.wren.reply())
    let home = try TestServer(
      .redirect(to: "/b"), .redirect(to: "//ann:pw@127.0.0.1:\(other.port)/c"))
    let loader = Loader.forTests {
      $0.headers = ["X-Api-Key": "1", "Accept-Language": "nl"]
      $0.adjustRequest = { $0.setValue("Bearer 2", forHTTPHeaderField: "Authorization") }
    }
    try await loader.bird(URLRequest(home.url(), headers: ["Cookie": "a=3", "X-Own": "4"]))

    let personal = ["x-api-key", "authorization", "cookie", "x-own"]
    #expect(personal.map { home.requests.last?.headers[$0] } == ["1", "Bearer 2", "a=3", "4"])
    #expect(personal.compactMap { other.requests.first?.headers[$0] } == [])
    #expect(other.requests.first?.headers["accept-language"] == "nl")
  }

  @Test func loopEndsAtTheLimit() async throws {
    let server = try TestServer(.redirect(to: "/again"))
    let error = try await Loader.forTests().failure(server.url())
    #expect(error.reason == .refusedRedirect)
    #expect(server.requestCount == 11)
  }

  @Test(arguments: [
    "ftp://127.0.0.1/a", "data:application/json,1", "mailto:a@example.com", "http://", "http:b",
    "http://a b/", "//", "http://127.0.0.1:99999/",
  ])
  func followsOnlyHTTP(location: String) async throws {
    let server = try TestServer(.redirect(to: location))
    #expect(try await Loader.forTests().failure(server.url()).reason == .refusedRedirect)
    #expect(server.requestCount == 1)
  }

  @Test func neverReadsALocalFile() async throws {
    let folder = try TemporaryFolder()
    let file = try folder.write(Bird.wren.json, to: "bird.json")
    let server = try TestServer(.redirect(to: file.absoluteString))
    #expect(try await Loader.forTests().failure(server.url()).reason == .refusedRedirect)
    withExtendedLifetime(folder) {}
  }

  /// The transport is replaced, since no certificate that a test makes is trusted.
  @Test func neverGoesFromHTTPSToHTTP() async throws {
    let asked = Shared<[String?]>([])
    let loader = Loader.forTests {
      $0.transport = { request in
        asked.withLock { $0.append(request.url?.scheme) }
        let scheme = request.url?.scheme == "http" ? "https" : "HTTP"
        return Loader.Reply(statusCode: 301, headers: ["Location": "\(scheme)://example.com/"])
      }
    }
    let error = try await loader.failure("http://example.com/")
    #expect(asked.value == ["http", "https"])
    #expect(
      error.localizedDescription
        == "The request to example.com was redirected from https to http, which is not secure.")
  }

  @Test func redirectWithoutALocationIsAStatus() async throws {
    let server = try TestServer(.status(302))
    #expect(try await Loader.forTests().failure(server.url()).statusCode == 302)
  }

  @Test func followsARedirectAfterEarlyHints() async throws {
    let server = try TestServer(
      .raw("HTTP/1.1 103 Early Hints\r\n\r\nHTTP/1.1 302 Found\r\nLocation: /b\r\n\r\nMoved"),
      Bird.wren.reply())
    #expect(try await Loader.forTests().bird(server.url()).url == server.url("/b"))
  }
}
