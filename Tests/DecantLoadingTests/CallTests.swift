import Foundation
import TestServer
import Testing

@testable import DecantLoading

@Suite(.timeLimit(.minutes(10)))
struct CallTests {
  private let loader = Loader.forTests()

  private func sent(_ make: (URL) -> Loader.Call) async throws -> ServerRequest {
    let server = try TestServer(.status(204))
    try await loader.send(make(server.url("/v1/")))
    return try #require(server.requests.first)
  }

  @Test(arguments: [
    ("a/b", "a%2Fb"), ("...", "..."), ("a&b+c d", "a%26b%2Bc%20d"),
    ("?x#y", "%3Fx%23y"), ("50%25", "50%2525"), ("é", "%C3%A9"),
  ])
  func aValueInAPathIsOneSegment(value: String, escaped: String) async throws {
    let request = try await sent { .init("GET", "/birds/\(value)/songs", at: $0) }
    #expect(request.target == "/v1/birds/\(escaped)/songs")
  }

  @Test func aQueryKeepsItsTextAndLeavesOutNil() async throws {
    let none: Int? = nil
    let request = try await sent {
      .init(
        "GET", "/birds?view=all", at: $0,
        query: [
          "q": "a&b+c=d", "limit": none, "tag": ["x", "y"], "new": true,
          "since": Date(timeIntervalSince1970: 0),
        ])
    }
    #expect(
      request.target
        == "/v1/birds?view=all&q=a%26b%2Bc%3Dd&tag=x&tag=y&new=true&since=1970-01-01T00%3A00%3A00Z")
  }

  @Test(arguments: ["", ".", ".."]) func anIDNeverNamesTheCollection(id: String) async throws {
    let server = try TestServer(.status(204))
    let error = try await loader.failure(Loader.Call("DELETE", "/birds/\(id)", at: server.url()))
    #expect(error.reason == .invalidRequest)
    #expect(server.requestCount == 0)
  }

  @Test func eachKindOfBodyIsSentAsItsServerExpects() async throws {
    let (name, none): (String, Int?) = (#"a") { x"#, nil)
    let bodies: [(Loader.Call.Body, String)] = [
      (.json(Bird.wren), #"{"name":"wren"}"#),
      (.form(Bird(name: "a b&c")), "name=a%20b%26c"),
      (.data(Data("raw".utf8), contentType: "text/plain"), "raw"),
      (
        .graphQL(
          "{ bird(name: \(name), kind: \(enum: "SMALL")) }", variables: ["n": 1, "m": none]),
        #"{"query":"{ bird(name: \"a\\\") { x\", kind: SMALL) }","variables":{"n":1}}"#
      ),
      (
        .jsonRPC("sing", [none, 2, none]),
        #"{"jsonrpc":"2.0","id":1,"method":"sing","params":[null,2]}"#
      ),
    ]
    for (body, expected) in bodies {
      let request = try await sent { .init("POST", "/birds", at: $0, body: body) }
      #expect(request.bodyText == expected)
      #expect(request.headers["content-type"] == body.contentType)
    }
  }

  @Test func aFailureHasTheServersMessageAndItsBody() async throws {
    let server = try TestServer(.json(#"{"name":"x","message":"No such bird."}"#, status: 404))
    let error = try await loader.failure(Loader.Call("GET", "/birds/7", at: server.url()))
    #expect(error.localizedDescription.contains("No such bird."))
    #expect(try error.decodeBody(Bird.self).name == "x")
  }

  @Test(arguments: [
    #"{"data":{"name":"wren"},"errors":[{"message":"Not allowed."}]}"#,
    #"{"error_message":"Not allowed.","error_data":{"id":7},"account":3}"#,
  ])
  func anErrorUnderStatus200IsAFailure(reply: String) async throws {
    let server = try TestServer(.json(reply))
    let error = try await loader.failure(
      Loader.Call("POST", "", at: server.url(), body: .graphQL("{ name }"), resultAt: "data"))
    #expect(error.reason == .errorReply)
    #expect(error.localizedDescription.contains("Not allowed."))
  }

  @Test func aReplayAnswersWithTheClosestRecordedReply() async throws {
    let loader = Loader(replaying: [
      .init("GET", "/birds?name=kite&size=2", reply: Bird.kite.json),
      .init("GET", "/birds", reply: Bird.wren.json),
    ]).patient
    let base = try #require(URL(string: "http://127.0.0.1:1"))
    #expect(try await loader.bird(Loader.Call("GET", "/birds", at: base)).value == .wren)
    let named = Loader.Call("GET", "/birds", at: base, query: ["name": "kite"])
    #expect(try await loader.bird(named).value == .kite)
    let other = Loader.Call("GET", "/birds", at: base, query: ["name": "owl"])
    #expect(try await loader.failure(other).statusCode == 404)
  }

  @Test(arguments: [
    #"{"id":7,"status":"transferred","message":"Done"}"#,
    #"{"status":"deferred","message":"Queued"}"#,
    #"{"success":true,"code":1000,"message":"Saved"}"#,
    #"{"id":7,"status":2,"message":"Order placed"}"#,
  ])
  func aConfirmationIsNoFailure(reply: String) async throws {
    let server = try TestServer(.json(reply))
    try await loader.send(Loader.Call("POST", "/orders", at: server.url()))
    #expect(server.requestCount == 1)
  }

  @Test func aMessageRepeatsNoSecretOfTheBody() async throws {
    let server = try TestServer { _ in
      .json(#"{"message":"Unknown token wren/7 kite"}"#, status: 400)
    }
    let fields = ["refresh_token": "wren/7 kite"]
    for body in [Loader.Call.Body.form(fields), .json(fields)] {
      let error = try await loader.failure(
        Loader.Call("POST", "/token", at: server.url(), body: body))
      #expect(error.localizedDescription.contains("Unknown token …"))
    }
  }

  @Test func aLargeBodyIsNotRepeatedEither() async throws {
    let server = try TestServer(.json(#"{"message":"Unknown token wren-7-kite"}"#, status: 400))
    let fields = ["token": "wren-7-kite", "picture": String(repeating: "x", count: 100_000)]
    let error = try await loader.failure(
      Loader.Call("POST", "/token", at: server.url(), body: .json(fields)))
    #expect(error.localizedDescription.hasSuffix("Unknown token …"))
  }

  @Test func aDateHasTheFewestDigits() throws {
    for units in 1...999 {
      let digits = String(String(1000 + units).dropFirst())
      for fraction in [digits, digits + "457"] {
        let date = Date(timeIntervalSince1970: try #require(Double("1700000000.\(fraction)")))
        #expect(try JSONValue(sending: date) == .string("2023-11-14T22:13:20.\(fraction)Z"))
      }
    }
  }

  @Test func aValueIsSpelledOneWayAndWhole() async throws {
    let id = UUID()
    let request = try await sent {
      .init(
        "GET", "/", at: $0, query: ["a": id, "b": [id], "at": Date(timeIntervalSince1970: 1.75)])
    }
    #expect(
      request.query("a") == id.uuidString.lowercased() && request.query("b") == request.query("a"))
    #expect(request.target.hasSuffix("01.750Z"))
  }
}
