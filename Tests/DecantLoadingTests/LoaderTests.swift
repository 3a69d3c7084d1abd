import Foundation
import TestServer
import Testing

@testable import DecantLoading

@Suite(.timeLimit(.minutes(10)))
struct LoaderTests {
  @Test func takesAURLAStringOrARequest() async throws {
    let server = try TestServer(Bird.wren.reply())
    let loader = Loader.forTests()
    #expect(try await loader.load(Bird.self, from: server.url()) == .wren)
    #expect(try await loader.load(Bird.self, from: "\(server.url())") == .wren)
    #expect(try await loader.load(Bird.self, from: URLRequest(url: server.url())) == .wren)
    #expect(try await Loader.shared.load(Bird.self, from: server.url()) == .wren)
    #expect(server.requests.allSatisfy { $0.headers["accept"] == "application/json" })
  }

  @Test func responseHasReportStatusHeadersAndSource() async throws {
    let server = try TestServer(.json(#"[1,"2"]"#, status: 201, headers: ["X-Page": "3"]))
    let response = try await Loader.forTests().loadResponse([Int].self, from: server.url("/a"))
    #expect(response.value == [1, 2])
    #expect(response.report.findings.count == 1)
    #expect(response.statusCode == 201)
    #expect(response.headers["x-PAGE"] == "3")
    #expect(response.source == .network)
    #expect(response.url == server.url("/a"))
  }

  @Test(arguments: ["text/html", "text/plain", "application/octet-stream"])
  func decodesJSONUnderAnyLabel(label: String) async throws {
    let server = try TestServer(Bird.wren.reply(["Content-Type": label]))
    #expect(try await Loader.forTests().bird(server.url()).value == .wren)
  }

  @Test(arguments: [(200, ""), (204, ""), (200, " \r\n"), (200, "\u{FEFF}")])
  func emptyBodyIsNilOrAnError(status: Int, body: String) async throws {
    let server = try TestServer(.json(body, status: status))
    let loader = Loader.forTests()
    #expect(try await loader.load(Bird?.self, from: server.url()) == nil)
    let error = try await loader.failure(server.url())
    #expect(error.reason == .emptyBody)
    #expect(
      error.localizedDescription == "The response from 127.0.0.1 was empty (status \(status)).")
  }

  @Test func requestHeadersOutrankDefaultOnes() async throws {
    let server = try TestServer(Bird.wren.reply())
    let loader = Loader.forTests { $0.headers = ["X-App": "hide", "X-Zone": "north"] }
    try await loader.bird(URLRequest(server.url(), headers: ["x-zone": "south"]))
    #expect(server.requests.first?.headers["x-app"] == "hide")
    #expect(server.requests.first?.headers["x-zone"] == "south")
  }

  @Test func usesTheCallersDecoder() async throws {
    struct Nest: Decodable { var eggCount: Int }
    let server = try TestServer(.json(#"{"egg_count":4}"#), .json(#"{"egg_count":"4"}"#))
    let decoder = JSONDecoder()
    decoder.keyDecodingStrategy = .convertFromSnakeCase
    let loader = Loader.forTests { $0.decoder = decoder }
    #expect(try await loader.load(Nest.self, from: server.url()).eggCount == 4)
    await #expect {
      try await loader.load(Nest.self, from: server.url())
    } throws: { error in
      (error as? LoadError)?.underlyingError is DecodingError
        && error.localizedDescription.contains("eggCount: Expected")
    }
  }

  @Test func hookRunsBeforeEachAttempt() async throws {
    let server = try TestServer(.status(503), Bird.wren.reply())
    let loader = Loader.forTests {
      $0.adjustRequest = {
        $0.setValue("Bearer \(server.requestCount)", forHTTPHeaderField: "Authorization")
      }
    }
    try await loader.bird(server.url())
    #expect(server.requests.map { $0.headers["authorization"] } == ["Bearer 0", "Bearer 1"])
  }

  @Test func hookErrorReachesTheCaller() async throws {
    struct SignedOut: Error {}
    let server = try TestServer(Bird.wren.reply())
    let loader = Loader.forTests { $0.adjustRequest = { _ in throw SignedOut() } }
    await #expect(throws: SignedOut.self) { try await loader.bird(server.url()) }
    #expect(server.requestCount == 0)
  }

  @Test func transportCanBeReplaced() async throws {
    let calls = Shared(0)
    let loader = Loader.forTests {
      $0.transport = { request in
        let call = calls.withLock { count in
          count += 1
          return count
        }
        if call == 1 { throw URLError(.notConnectedToInternet) }
        return Loader.Reply(body: Data(Bird(name: request.url?.path ?? "").json.utf8))
      }
    }
    #expect(try await loader.bird("https://example.com/tern").value.name == "/tern")
    #expect(calls.value == 2)
  }

  @Test func sendsBodiesAndLabelsJSON() async throws {
    let server = try TestServer(.status(503), Bird.wren.reply())
    var request = URLRequest(server.url(), method: "PUT")
    request.httpBodyStream = InputStream(data: Data(Bird.kite.json.utf8))
    try await Loader.forTests().bird(request)
    #expect(server.requests.map(\.bodyText) == [Bird.kite.json, Bird.kite.json])
    #expect(server.requests.last?.headers["content-type"] == "application/json")
  }

  @Test func userInfoBecomesBasicCredentials() async throws {
    let server = try TestServer(Bird.wren.reply())
    let response = try await Loader.forTests().bird(
      "HTTP://ann:p%40ss@127.0.0.1:\(server.port)#top")
    #expect(server.requests.first?.headers["authorization"] == "Basic YW5uOnBAc3M=")
    #expect(response.url == server.url("/"))
  }

  @Test func escapesAStringOnlyOnce() async throws {
    let server = try TestServer(Bird.wren.reply())
    try await Loader.forTests().bird(" \(server.url())鳥 b?a[]=1&b=%20&c=5%\n")
    #expect(server.requests.first?.target == "/%E9%B3%A5%20b?a%5B%5D=1&b=%20&c=5%25")
  }

  @Test @MainActor func completionHandlerGetsTheValue() async throws {
    let server = try TestServer(Bird.wren.reply())
    var results: [Bird?] = []
    await Loader.forTests().load(Bird.self, from: server.url()) { results.append(try? $0.get()) }
      .value
    #expect(results == [.wren])
  }

  @Test @MainActor func completionHandlerCanBeCancelled() async throws {
    let server = try TestServer(.silence)
    var results: [Result<Bird, any Error>] = []
    let task = Loader.forTests().load(Bird.self, from: server.url()) { results.append($0) }
    try await eventually { server.requestCount == 1 }
    task.cancel()
    await task.value
    #expect(results.count == 1)
    #expect(throws: CancellationError.self) { try results.first?.get() }
  }

  @Test func loaderClosesItsConnectionsWhenItGoes() async throws {
    let server = try TestServer(Bird.wren.reply())
    var loader: Loader? = .forTests()
    try await loader?.bird(server.url())
    #expect(server.openConnectionCount == 1)
    loader = nil
    try await eventually { server.openConnectionCount == 0 }
  }
}
