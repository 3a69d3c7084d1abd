import Foundation
import TestServer
import Testing

@testable import DecantLoading

/// The parts of a call, as they go on the wire.
@Suite(.timeLimit(.minutes(10)))
struct ParameterTests {
  private typealias Call = Loader.Call

  private struct Color: Encodable {
    enum CodingKeys: String, CodingKey {
      case red = "R"
      case green = "G"
      case blue = "B"
    }

    let red = 100
    let green = 200
    let blue = 150
  }

  private let base = URL(string: "http://127.0.0.1")!
  private let names = ["blue", "black", "brown"]

  private func target(_ call: Call) throws -> String {
    let url = try #require(call.makeRequest().url)
    return String(url.absoluteString.dropFirst(base.absoluteString.count))
  }

  private func sent(by loader: Loader = .forTests(), _ make: (URL) -> Call) async throws
    -> ServerRequest
  {
    let server = try TestServer(.status(204))
    try await loader.send(make(server.url()))
    return try #require(server.requests.first)
  }

  /// The rows are those of the table in OpenAPI 3.1.1.
  @Test(arguments: [
    (Loader.Call.Style.simple, "blue blue,black,brown R,100,G,200,B,150"),
    (.simple.exploded(true), "blue blue,black,brown R=100,G=200,B=150"),
    (.label, ".blue .blue,black,brown .R,100,G,200,B,150"),
    (.label.exploded(true), ".blue .blue.black.brown .R=100.G=200.B=150"),
    (.matrix, ";color=blue ;color=blue,black,brown ;color=R,100,G,200,B,150"),
    (.matrix.exploded(true), ";color=blue ;color=blue;color=black;color=brown ;R=100;G=200;B=150"),
  ])
  func stylesOfAPath(style: Loader.Call.Style, row: String) throws {
    func text(_ value: some Encodable & Sendable) throws -> Substring {
      try target(Call("GET", "/\(value, style: style, name: "color")", at: base)).dropFirst()
    }
    #expect(try [text("blue"), text(names), text(Color())] == row.split(separator: " "))
  }

  @Test(arguments: [
    (Loader.Call.Style.form, "color=blue&color=black&color=brown R=100&G=200&B=150"),
    (.form.exploded(false), "color=blue,black,brown color=R,100,G,200,B,150"),
    (.spaceDelimited, "color=blue%20black%20brown color=R%20100%20G%20200%20B%20150"),
    (.pipeDelimited, "color=blue%7Cblack%7Cbrown color=R%7C100%7CG%7C200%7CB%7C150"),
    (
      .deepObject,
      "color%5B0%5D=blue&color%5B1%5D=black&color%5B2%5D=brown "
        + "color%5BR%5D=100&color%5BG%5D=200&color%5BB%5D=150"
    ),
  ])
  func stylesOfAQuery(style: Loader.Call.Style, row: String) throws {
    func text(_ value: some Encodable & Sendable) throws -> Substring {
      let call = Call("GET", "", at: base, query: ["color": value], styles: ["color": style])
      return try target(call).dropFirst()
    }
    #expect(try [text(names), text(Color())] == row.split(separator: " "))
    #expect(try text("blue") == "color=blue")
    #expect(try text([Int]()) == "")
  }

  @Test func textStaysTextInEveryStyle() throws {
    func query(_ value: some Encodable & Sendable, _ style: Call.Style) throws -> String {
      try target(Call("GET", "", at: base, query: ["q": value], styles: ["q": style]))
    }
    func path(_ value: String, _ style: Call.Style) throws -> String {
      try target(Call("GET", "/a/\(value, style: style)", at: base))
    }
    #expect(try query(["a,b", "c"], .form.exploded(false)) == "?q=a%2Cb,c")
    #expect(try query("a/b:c&d#e+f%20", .form.allowingReserved) == "?q=a/b:c%26d%23e%2Bf%20")
    #expect(try query(["a": "b"], .json) == "?q=%7B%22a%22%3A%22b%22%7D")
    #expect(try path("b/c d?e", .simple.allowingReserved) == "/a/b/c%20d%3Fe")
    #expect(throws: LoadError.self) { try query(["a|b"], .pipeDelimited) }
    #expect(throws: LoadError.self) { try query([[1]], .form.exploded(false)) }
    #expect(throws: LoadError.self) { try path("b/%2e%2E/c", .simple.allowingReserved) }
    #expect(throws: LoadError.self) { try path(".", .label) }
  }

  @Test func headersAndCookiesJoinThoseOfTheLoader() async throws {
    let server = try TestServer(.status(204, headers: ["Set-Cookie": "seen=1"]))
    let (loader, none): (Loader, Int?) = (.forTests(), nil)
    let call = Call(
      "GET", "/", at: server.url(),
      headers: ["X-Ids": [1, 2], "X-Color": Color(), "If-Match": #""a b""#, "X-None": none],
      cookies: ["theme": "a;b", "ids": [1, 2]],
      styles: ["X-Color": .simple.exploded(true), "ids": .form.exploded(false)], accept: "text/csv")
    for _ in 1...2 { try await loader.send(call) }
    let headers = try #require(server.requests.last?.headers)
    #expect(headers["x-ids"] == "1,2" && headers["x-color"] == "R=100,G=200,B=150")
    #expect(headers["if-match"] == #""a b""# && headers["x-none"] == nil)
    #expect(headers["cookie"] == "theme=a%3Bb; ids=1,2; seen=1" && headers["accept"] == "text/csv")
    #expect(throws: LoadError.self) {
      try Call("GET", "", at: base, headers: ["X-A": "1\r\nX-B: 2"]).makeRequest()
    }
  }

  @Test func eachFurtherKindOfBody() async throws {
    let none: Bird? = nil
    let bodies: [(Call.Body, String, String?)] = [
      (.json(none), "", nil), (.multipart(none), "", nil), (.file(nil), "", nil),
      (.text("é"), "é", "text/plain; charset=utf-8"),
      (.file(.init(Data("x".utf8), name: "a.PNG"), contentType: "image/*"), "x", "image/png"),
      (
        .json(Bird.wren, contentType: "a/b+json").setting("stream", to: true),
        #"{"name":"wren","stream":true}"#, "a/b+json"
      ),
      (
        .form(["a": [1, 2], "b": [3, 4]], styles: ["a": .form.exploded(false)]), "a=1,2&b=3&b=4",
        "application/x-www-form-urlencoded"
      ),
      (
        .jsonRPC("sing", isNotification: true), #"{"jsonrpc":"2.0","method":"sing","params":[]}"#,
        "application/json"
      ),
    ]
    for (body, text, contentType) in bodies {
      let request = try await sent { Call("POST", "/", at: $0, body: body) }
      #expect(request.bodyText == text && request.headers["content-type"] == contentType)
    }
  }

  @Test(arguments: ["GET", "POST"])
  func aPersistedQuerySendsItsDocumentWhenAsked(method: String) async throws {
    let known = Shared(false)
    let server = try TestServer { request in
      if request.query("query") != nil || request.bodyText.contains("{ name }") {
        known.withLock { $0 = true }
      }
      return known.value
        ? .json(#"{"data":{"name":"wren"}}"#)
        : .json(#"{"errors":[{"message":"PersistedQueryNotFound"}]}"#)
    }
    let body = Call.Body.persistedQuery("{ name }", variables: ["n": 1])
    let call = Call(method, "/", at: server.url(), body: body, resultAt: "data")
    for _ in 1...2 { #expect(try await Loader.forTests().bird(call).value == .wren) }
    let texts = server.requests.map { ($0.target.removingPercentEncoding ?? "") + $0.bodyText }
    #expect(texts.map { $0.contains("{ name }") } == [false, true, false])
    let hash = SHA256.hexDigest(of: "{ name }")
    #expect(texts.allSatisfy { $0.contains(hash) && $0.contains(#"{"n":1}"#) })
  }

  @Test(arguments: [false, true])
  func theLoadersSecretsGoOnlyToTrustedServers(isTrusted: Bool) async throws {
    let server = try TestServer(.status(401))
    let loader = Loader.forTests {
      $0.headers = ["X-Key": "7", "User-Agent": "mine"]
      $0.adjustRequest = { $0.setValue("t", forHTTPHeaderField: "Authorization") }
      $0.renewCredentials = {}
      if isTrusted { $0.trustedServers = [server.url("/any")] }
    }
    var call = Call("GET", "/", at: server.url())
    call.homeURL = base
    call.credentials = [[.header("X-Own", "1")]]
    try await loader.failure(call)
    let headers = try #require(server.requests.first?.headers)
    #expect(headers["x-own"] == "1" && headers["user-agent"] == "mine")
    #expect(
      [headers["x-key"], headers["authorization"]] == (isTrusted ? ["7", "t"] : [nil, nil]))
    #expect(server.requestCount == (isTrusted ? 2 : 1))
  }

  @Test func settingsChangeOneCall() async throws {
    let server = try TestServer(
      Bird.wren.reply(["Cache-Control": "max-age=60", "ETag": "1"]), .status(404), .silence)
    let loader = Loader.forTests { $0.maximumRetries = 0 }
    let seen = Shared<[String]>([])
    var call = Call("GET", "/", at: server.url())
    call.settings.headers["X-Trace"] = "7"
    call.settings.onResponse = { status, headers in
      seen.withLock { $0.append("\(status) \(headers["ETag"] ?? "-")") }
    }
    for _ in 1...2 { try await loader.bird(call) }
    call.settings.cachePolicy = .reloadIgnoringLocalCacheData
    try await loader.failure(call)
    call.settings.timeout = 0.1
    #expect(try await loader.failure(call).reason == .timedOut)
    #expect(seen.value == ["200 1", "200 1", "404 -"])
    #expect(server.requests.first?.headers["x-trace"] == "7")
  }

  @Test func aLongTimeoutRaisesTheTotalOne() async throws {
    let server = try TestServer(Bird.wren.reply())
    var call = Call("GET", "/", at: server.url())
    call.settings.timeout = 600
    #expect(try await Loader.forTests { $0.totalTimeout = 0 }.bird(call).value == .wren)
  }

  @Test func eachStatusHasItsTypeOfBody() async throws {
    let server = try TestServer(
      .json(Bird.wren.json, status: 409), .json("[1]", status: 422), .json("[1]", status: 501))
    var call = Call("POST", "/", at: server.url())
    call.errorTypes = ["409": Bird.self, "4XX": [Int].self]
    let loader = Loader.forTests()
    #expect(try await loader.failure(call).decodedBody as? Bird == .wren)
    #expect(try await loader.failure(call).decodedBody as? [Int] == [1])
    #expect(try await loader.failure(call).decodedBody == nil)
  }
}
