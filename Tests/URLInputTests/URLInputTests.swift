import Foundation
import TestServer
import TestTools
import Testing

/// Runs the built tool against a server.
@Suite(.timeLimit(.minutes(10)))
struct URLInputTests {
  static let birds = ServerReply.json(#"[{"id":1,"common_name":"wren"}]"#)

  @Test func everyCommandTakesAURLWithHeaders() async throws {
    let server = try TestServer(Self.birds)
    let call = [
      "\(server.url("/v1/birds.json?key=SECRET"))", "--header", "X-Key:  SECRET:1", "-H", "B:2",
    ]
    let schema = FileManager.default.temporaryDirectory
      .appendingPathComponent("\(UUID().uuidString).decant.json")
    defer { try? FileManager.default.removeItem(at: schema) }

    let runs = try await [
      Run(tool: ["generate"] + call), Run(tool: ["clean"] + call),
      Run(tool: ["infer", "-o", schema.path] + call),
      Run(tool: ["check", schema.path] + call),
    ]
    #expect(runs.map(\.status) == [0, 0, 0, 0])
    #expect(runs[0].text.contains("typealias Birds = [Bird]"))
    #expect(runs[1].text.contains(#""commonName""#))
    let everything = try runs.map(\.text).joined() + String(contentsOf: schema, encoding: .utf8)
    #expect(!everything.contains("SECRET"))
    #expect(server.requestCount == 4)
    #expect(
      server.requests.allSatisfy { $0.headers["x-key"] == "SECRET:1" && $0.headers["b"] == "2" })
  }

  @Test func namesADocumentAndKeepsHeadersAtTheirOrigin() async throws {
    let other = try TestServer(Self.birds)
    let home = try TestServer(.redirect(to: "\(other.url("/blob"))"))
    let run = try await Run(tool: ["generate", "Flock=\(home.url("/?a=1"))", "-H", "X-Key: 1"])
    #expect(run.status == 0 && run.text.contains("typealias Flock"))
    #expect(other.requests.map { $0.headers["x-key"] } == [nil])
  }

  @Test(arguments: [("; charset=ISO-8859-1", true), ("", false)])
  func readsTheDeclaredCharsetAndDetectsNone(parameter: String, isRead: Bool) async throws {
    let body = try #require(#"[{"name":"Gélinotte"}]"#.data(using: .isoLatin1))
    let server = try TestServer(
      ServerReply(headers: ["Content-Type": "application/json" + parameter], body: body))
    let run = try await Run(tool: ["clean", "\(server.url("/birds"))"])
    #expect(run.status == (isRead ? 0 : 1) && run.output.contains("Gélinotte") == isRead)
    #expect(server.requestCount == 1)
  }

  @Test(arguments: [
    (ServerReply.status(404), 2, "failed with status 404"), (.json("<html>down</html>"), 1, "HTML"),
    (.json("[1,\n}"), 1, "/a?key=…:2:1: error: "),
  ])
  func tellsAFailedLoadFromBadData(reply: ServerReply, exitCode: Int32, words: String) async throws
  {
    let server = try TestServer(reply)
    let run = try await Run(tool: ["clean", "\(server.url("/a?key=SECRET"))"])
    #expect(run.status == exitCode)
    #expect(run.text.contains(words) && !run.text.contains("SECRET"))
    withExtendedLifetime(server) {}
  }

  @Test(arguments: [
    (["https:/example.com/a?k=SECRET"], "Did you mean https://example.com/a?k=…?"),
    (["example.com/a?k=SECRET"], "Did you mean https://example.com/a?k=…?"),
    (["ftp://example.com/a"], "must start with https://"),
    (["-H", "Authorization:", "Bearer", "SECRET"], "--header needs a name, a colon and a value"),
    (["-H", "Bearer SECRET", "a.json"], "--header needs a name, a colon and a value"),
    (["-H", "A: SECRET", Places.recipes.path], "--header has no effect without a URL"),
    (["missing.json"], "cannot read missing.json"),
  ])
  func explainsAWrongCall(arguments: [String], words: String) async throws {
    let run = try await Run(tool: ["generate"] + arguments)
    #expect(run.status == 2)
    #expect(run.text.contains(words) && !run.text.contains("SECRET"))
  }

  @Test func addressesAndCurlCommandsMakeAClient() async throws {
    let server = try TestServer { .json($0.path == "/teas" ? #"[{"id":1}]"# : #"{"id":1}"#) }
    let run = try await Run.decant(
      "generate", "--as", "traffic", "--name", "Shop", server.url("/teas").absoluteString,
      "curl '\(server.url("/teas/1"))' -H 'X-Token: hidden123456'",
      "curl -X DELETE \(server.url("/teas/1"))")
    for method in ["teas() async throws -> [Tea]", "tea(id: Int) async", "deleteTea(id: Int)"] {
      #expect(run.output.contains("func \(method)"), "\(run.errors)")
    }
    #expect(server.requests.map(\.method) == ["GET", "GET"])
    #expect(server.requests[1].headers["x-token"] == "hidden123456")
    #expect(!(run.output + run.errors).contains("hidden123456"))
  }
}

extension Run {
  fileprivate var text: String { output + errors }

  fileprivate init(tool arguments: [String]) async throws {
    try await self.init([Places.tool.path] + arguments)
  }
}
