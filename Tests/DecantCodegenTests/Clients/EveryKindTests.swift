import DecantImporting
import DecantSources
import Foundation
import TestServer
import TestTools
import Testing

/// What the client of a spec with one operation of each kind puts on the wire, and makes of replies.
@Suite(.enabled(if: Run.startsCompilers), .timeLimit(.minutes(10)))
struct EveryKindTests {
  private struct Session {
    let said: [String]
    let requests: [ServerRequest]
    let upload: ServerRequest?
    let files: [String]

    func request(_ method: String, _ path: String) throws -> ServerRequest {
      try #require(requests.first { $0.method == method && $0.path == path })
    }
  }

  private static let doc = #"""
    {"id":1,"title":"Old","owner":null,"kind":null,"serial":9007199254740993,
     "filing":{"folder":"a","filed_at":"2024-02-29T10:30:00Z"}}
    """#

  private static func reply(to request: ServerRequest) -> ServerReply {
    func typed(_ text: String, _ type: String, status: Int = 200) -> ServerReply {
      ServerReply(status: status, headers: ["Content-Type": type], body: Data(text.utf8))
    }
    return switch (request.method, request.path) {
    case (_, "/login"): request.bodyText.contains("right") ? .json(#"{"token":"t"}"#) : .status(401)
    case ("GET", "/docs"): .json(#"{"items":[]}"#)
    case ("POST", "/docs") where request.bodyText.contains("Taken"):
      .json(#"{"existing":4}"#, status: 409)
    case ("POST", "/docs"): .json(#"{"fields":["title"]}"#, status: 422)
    case ("PATCH", _): typed("{}", "application/vnd.library+json")
    case ("DELETE", _), ("PUT", "/docs/1/file"): .status(204)
    case (_, "/docs/1"), (_, "/uploads"): .json(doc)
    case ("GET", "/docs/1/text"): typed("words", "text/plain")
    case (_, "/docs/1/text"): typed("job", "text/plain", status: 202)
    case (_, "/docs/1/file"): typed("%PDF", "application/pdf")
    case (_, "/speech"): typed("ID3", "audio/mpeg")
    case (_, "/chat") where request.bodyText.contains("true"):
      typed(
        ": hi\n\ndata: {\"text\":\"Hel\"}\n\ndata: {\"text\":\"lo\"}\n\ndata: [DONE]\n\n",
        "text/event-stream")
    case (_, "/chat"): .json(#"{"text":"Hello"}"#)
    case (_, "/changes"): typed("{\"folder\":\"b\"}\n", "application/x-ndjson")
    default: typed("dusty", "text/html")
    }
  }

  private static let session = Task {
    let spec = Places.project.appending(path: "Samples/library.openapi.yaml")
    let program = try ClientProgram()
    try program.add(Dataset(schema: Import(Input(path: spec.path)).stored, inputs: []))
    let (server, uploads) = (try TestServer { reply(to: $0) }, try TestServer { reply(to: $0) })
    let folder = try Scratch()
    let said = try await program.run(
      String(
        contentsOf: ModelProgram.fixtures.appending(path: "LibraryUses.swift"), encoding: .utf8),
      arguments: [server.url("").absoluteString, uploads.url("").absoluteString, folder.url.path])
    return Session(
      said: said, requests: server.requests, upload: uploads.requests.first, files: folder.contents)
  }

  @Test func eachKindOfReplyAndFailureArrives() async throws {
    #expect(
      try await Self.session.value.said == [
        "https://us.example.com/v1", "dusty", "4 []", #"0 ["title"]"#, "Hello %PDF", "words job",
        "3 Hello", "b", "Bearer t", "Tax",
      ])
  }

  @Test func eachCallGetsItsOwnCredentials() async throws {
    let session = try await Self.session.value
    func credentials(_ request: ServerRequest) -> [String?] {
      [request.headers["authorization"], request.headers["x-app-key"], request.query("key")]
    }
    #expect(
      session.requests.filter { $0.path == "/login" }.map(credentials) == [
        [nil, nil, nil], [nil, nil, nil],
      ])
    #expect(try credentials(session.request("GET", "/docs")) == ["Bearer t", nil, nil])
    #expect(try credentials(session.request("DELETE", "/docs/1")) == ["Bearer t", "app", nil])
    #expect(try credentials(session.request("GET", "/changes")) == [nil, "app", nil])
    #expect(
      try credentials(session.request("GET", "/shelves/3,4/.a/;floor=5")) == [
        "Basic YW5uOnB3", nil, nil,
      ])
  }

  @Test func parametersHaveTheirStyles() async throws {
    let session = try await Self.session.value
    let list = try session.request("GET", "/docs")
    #expect(list.target == "/docs?ids=1,2&kinds=book%7Cletter&tags=a%2Cb,c&size%5Bmin%5D=1")
    #expect(list.headers["x-api-version"] == "2" && list.headers["cookie"] == "shelf=x")
    #expect(try session.request("POST", "/login").bodyText == "name=ann&password=wrong&scopes=a,b")
    #expect(try session.request("PUT", "/docs/1").headers["if-match"] == "v1")
  }

  @Test(arguments: [
    (
      "PUT", "/docs/1",
      #"{"title":"Tax","owner":null,"kind":null,"serial":9007199254740993,"filing":{"folder":"a"}}"#
    ),
    ("PATCH", "/docs/1", #"{"folder":null}"#),
    ("POST", "/chat", #"{"prompt":["Hi"],"stream":true}"#),
  ])
  func aBodyHasWhatTheServerTakes(method: String, path: String, body: String) async throws {
    #expect(try await json(Self.session.value.request(method, path).body) == json(body))
  }

  @Test func aNewRecordHasItsNullsAndAnAbsentBodyIsNone() async throws {
    let session = try await Self.session.value
    let created = try json(session.request("POST", "/docs").body)
    #expect(created["owner"] == .null && created["id"] == nil && created["kind"] == nil)
    #expect(try session.request("DELETE", "/docs/1").body.isEmpty)
  }

  @Test(arguments: [
    ("PATCH", "/docs/1", "application/merge-patch+json", "application/vnd.library+json"),
    ("PUT", "/docs/1/text", "text/plain", "text/plain"),
    ("PUT", "/docs/1/file", "application/pdf", ""),
    ("POST", "/speech", "application/json", "audio/mpeg"),
    ("POST", "/chat", "application/json", "text/event-stream"),
  ])
  func mediaTypesAreTheSpecs(method: String, path: String, sent: String, accepted: String)
    async throws
  {
    let headers = try await Self.session.value.request(method, path).headers
    #expect(headers["content-type"]?.hasPrefix(sent) == true)
    #expect(headers["accept"]?.hasPrefix(accepted) == true)
  }

  @Test func anUploadGoesToItsOwnServerWithItsLengthAndItsProgress() async throws {
    let session = try await Self.session.value
    let upload = try #require(session.upload)
    #expect(
      upload.bodyText.contains(
        "filename=\"tax.pdf\"\r\nContent-Type: application/pdf\r\n\r\n%PDF\r\n"))
    #expect(upload.headers["content-length"] == String(upload.body.count))
    #expect(session.files.contains("sent"))
  }
}
