import Foundation
import TestServer
import Testing

@testable import DecantLoading

@Suite(.timeLimit(.minutes(10)))
struct ErrorTests {
  @Test(arguments: [
    ("https:/example.com/a", "it has no host. Did you mean https://example.com/a?"),
    ("http:example.com", "it has no host. Did you mean http://example.com?"),
    ("https:///example.com", "it has no host. Did you mean https://example.com?"),
    (
      "example.com/a", "it must start with https:// or http://. Did you mean https://example.com/a?"
    ),
    (
      "https//example.com",
      "it must start with https:// or http://. Did you mean https://example.com?"
    ),
    (
      "htps://example.com",
      "it must start with https:// or http://. Did you mean https://example.com?"
    ),
    (
      "localhost:8080/a",
      "it must start with https:// or http://. Did you mean http://localhost:8080/a?"
    ),
    ("ftp://example.com/a", "it must start with https:// or http://."),
    ("https://", "it has no host."),
    ("https://exa mple.com", "its host or port is malformed."),
    ("https://example.com:99999/", "its port is not between 1 and 65535."),
    ("", "it is empty."),
  ])
  func badURL(text: String, cause: String) async throws {
    let loader = Loader.forTests { $0.transport = { _ in Loader.Reply() } }
    let error = try await loader.failure(text)
    #expect(error.reason == .invalidURL)
    #expect(error.localizedDescription == "\"\(text)\" is not a valid URL: \(cause)")
  }

  @Test func requestThatCannotBeSent() async throws {
    let server = try TestServer(Bird.wren.reply())
    let errors = [
      try await Loader.forTests { $0.headers["X-A"] = "1\r\nX-B: 2" }.failure(server.url()),
      try await Loader.forTests { $0.headers["X A"] = "1" }.failure(server.url()),
      try await Loader.forTests().failure(URLRequest(server.url(), body: "{}")),
      try await Loader.forTests().failure(URLRequest(server.url(), method: "GET /x")),
    ]
    #expect(errors.allSatisfy { $0.reason == .invalidRequest })
    #expect(server.requestCount == 0)
  }

  @Test func refusedConnection() async throws {
    let reserved = try ReservedPort()
    let clock = TestClock()
    let error = try await Loader.forTests(clock: clock).failure(
      "http://127.0.0.1:\(reserved.port)/")
    #expect(error.reason == .noConnection)
    #expect(error.localizedDescription == "Could not connect to 127.0.0.1.")
    #expect(clock.sleeps.count == 2)
    withExtendedLifetime(reserved) {}
  }

  @Test func statusKeepsTheResponse() async throws {
    let server = try TestServer(
      .json(#"{"reason":"postcode too short"}"#, status: 422, headers: ["X-Field": "postcode"]))
    let error = try await Loader.forTests().failure(server.url("/order"))
    #expect(error.reason == .status)
    #expect(error.statusCode == 422)
    #expect(error.url == server.url("/order"))
    #expect(error.headers["x-field"] == "postcode")
    #expect(try error.decodeBody([String: String].self) == ["reason": "postcode too short"])
    #expect(
      error.localizedDescription
        == "The request to 127.0.0.1 failed with status 422 (Unprocessable Content).")
    #expect(server.requestCount == 1)
  }

  #if canImport(FoundationNetworking) && compiler(<6.1)
    // This URLSession traps on a challenge that ends in a bare word.
    static let bearer = #"Bearer realm="hide""#
  #else
    static let bearer = "Bearer"
  #endif

  @Test(arguments: [#"Basic realm="hide""#, bearer, #"Digest realm="hide", nonce="1""#])
  func challengeIsAStatus(challenge: String) async throws {
    let server = try TestServer(
      .json("[401]", status: 401, headers: ["WWW-Authenticate": challenge]))
    let error = try await Loader.forTests().failure(server.url())
    #expect(error.statusCode == 401)
    // Elsewhere a challenge comes before its body.
    #if canImport(FoundationNetworking)
      #expect(try error.decodeBody([Int].self) == [401])
    #endif
    #expect(server.requestCount == 1)
  }

  @Test func htmlIsNamedAndShown() async throws {
    let server = try TestServer(.json("\n<html>down\n  \u{1B}[2J</html>"))
    let error = try await Loader.forTests().failure(server.url())
    #expect(error.reason == .invalidJSON)
    #expect(
      error.localizedDescription.hasPrefix(
        "The response from 127.0.0.1 is HTML, not JSON. It begins: <html>down "))
    #expect(!error.localizedDescription.contains("\u{1B}"))
  }

  @Test func badJSONHasItsPlace() async throws {
    let server = try TestServer(.json("{\n  \"name\": [1]\n}"))
    let error = try await Loader.forTests().failure(server.url("/bird"))
    #expect(error.reason == .invalidJSON)
    #expect((error.underlyingError as? DecantError)?.line == 2)
    #expect(error.description.hasPrefix("\(server.url("/bird")):2:11: error: name "))
    #expect(
      error.localizedDescription.hasPrefix("The response from 127.0.0.1 could not be read: name "))
  }

  @Test(arguments: [
    ServerReply(steps: [.text("HTTP/1.1 200 OK\r\nContent-Length: 1001\r\n\r\n"), .hang]),
    ServerReply(steps: [
      .text("HTTP/1.1 200 OK\r\n\r\n" + String(repeating: " ", count: 1001)), .hang,
    ]),
  ])
  func oversizeBodyEndsTheTransfer(reply: ServerReply) async throws {
    let server = try TestServer(reply)
    let loader = Loader.forTests { $0.maximumBodySize = 1000 }
    let error = try await loader.failure(server.url())
    #expect(error.reason == .bodyTooLarge)
    #expect(
      error.localizedDescription
        == "The response from 127.0.0.1 is larger than the limit of 1000 bytes.")
    #expect(server.requestCount == 1)
  }

  @Test func bodyAtTheLimitIsAccepted() async throws {
    let server = try TestServer(Bird.wren.reply())
    let loader = Loader.forTests { $0.maximumBodySize = Bird.wren.json.utf8.count }
    #expect(try await loader.bird(server.url()).value == .wren)
  }

  @Test func largeErrorPageIsStillItsStatusAndIsCut() async throws {
    let server = try TestServer(ServerReply(status: 404, body: Data(count: 2 << 20)))
    let error = try await Loader.forTests { $0.maximumBodySize = 1 << 20 }.failure(server.url())
    #expect(error.reason == .status)
    #expect(error.body.count == 256 << 10)
  }

  @Test(arguments: ["SSH-2.0-Test\r\n", "HTTP/1.1 abc\r\n\r\n"])
  func answerThatIsNotHTTP(text: String) async throws {
    let server = try TestServer(.raw(text))
    #expect(try await Loader.forTests().failure(server.url()).reason == .invalidResponse)
  }

  @Test(arguments: [
    ServerReply.status(403, headers: ["Set-Cookie": "id=SECRET5"]), .dropped, .json("{"), .json(""),
    .json("<p>No /a?key=SECRET2&SECRET3 for SECRET4</p>"),
    .redirect(to: "ftp://ann:SECRET@example.com/?key=SECRET"), .redirect(to: "/b?key=SECRET"),
  ])
  func nothingPrintedShowsASecret(reply: ServerReply) async throws {
    let server = try TestServer(reply)
    let loader = Loader.forTests { $0.headers["X-Api-Key"] = "SECRET4" }
    let error = try await loader.failure(
      "http://SECRET0:SECRET1@127.0.0.1:\(server.port)/a?key=SECRET2&SECRET3#SECRET")
    #expect(!everyRendering(of: error).contains("SECRET"))
    #expect(error.description.contains("?key=…"))
  }

  @Test(arguments: [
    "https:/ann:SECRET@example.com/?k=SECRET", "ann:SECRET@example.com", "example.com?SECRET==",
    "https://ann:SEC/RET@example.com/", "https://ann:SEC#RET@example.com/",
    "https://ann:SEC?RET@exa mple.com/?k=SECRET", "https://SECRET@exa mple.com",
  ])
  func badURLShowsNoSecret(text: String) async throws {
    let loader = Loader.forTests { $0.transport = { _ in Loader.Reply() } }
    let printed = everyRendering(of: try await loader.failure(text))
    #expect(!printed.contains("SEC") && !printed.contains("RET"))
  }

  @Test func printedResponseShowsNoSecret() async throws {
    let server = try TestServer(Bird.wren.reply(["Set-Cookie": "id=SECRET"]))
    var printed = ""
    dump(try await Loader.forTests().bird(server.url("/?key=SECRET")), to: &printed)
    #expect(printed.contains("wren") && !printed.contains("SECRET"))
  }

  private func everyRendering(of error: LoadError) -> String {
    var text = "\(error) \(String(reflecting: error)) \(error.localizedDescription)"
    text += "\(error as NSError) \(error.headers) \(String(describing: error.underlyingError))"
    dump(error, to: &text)
    return text
  }
}
