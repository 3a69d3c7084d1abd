import DecantJSON
import DecantSchema
import Foundation
import TestTools
import Testing

@testable import DecantSources

struct RecordingTests {
  private func entry(_ content: JSONValue, to path: String = "/teas") -> JSONValue {
    [
      "request": ["method": "GET", "url": .string("https://api.example.com" + path)],
      "response": ["status": 200, "content": content],
    ]
  }

  @Test func noiseIsLeftOutAndCounted() throws {
    let recording = try Recording(Input(path: Places.shop.path))
    #expect(recording.calls.count == 20)
    #expect(
      recording.notes.dropFirst() == [
        "left out 2 pages, scripts and pictures; 1 preflight; 1 reply from the cache",
        "left out the calls to analytics.example.net (1); choose a host with --host",
      ])
    let other = try Recording(Input(path: Places.shop.path), host: "analytics.example.net")
    #expect(other.calls.map(\.location.path) == ["/collect"])
  }

  @Test func aBodyIsReadWhetherOrNotItIsReallyBase64() throws {
    let text = #"{"id":7}"#
    let recording = try Recording(
      text: Traffic.text(of: [
        entry(["text": .string(Data(text.utf8).base64EncodedString()), "encoding": "base64"]),
        entry(["text": .string(text), "encoding": "base64"]),
        entry(["text": .string(text), "mimeType": "text/plain"]),
      ]))
    #expect(recording.calls.map(\.reply) == Array(repeating: Data(text.utf8), count: 3))
  }

  @Test func aBrokenEntryIsSkipped() throws {
    let cut = entry(["text": #"{"id":"#, "mimeType": "application/json"])
    let recording = try Recording(
      text: Traffic.text(of: [entry(["text": "[1]"]), 7, ["request": .null], cut]))
    #expect(recording.calls.count == 1)
    #expect(
      recording.notes.last
        == "left out 3 broken entries (call 2 of input lacks its method, address or status)")
  }

  @Test func anExportWithoutBodiesSaysHowToRecordThem() throws {
    let text = Traffic.text(of: [entry(["size": 120, "mimeType": "application/json"])])
    let failure = try caught(Failure.self) { try Recording(text: text) }
    #expect("\(failure)".contains("HAR with content"))
  }

  @Test func aCollectionGivesItsSavedExamples() throws {
    let recording = try Recording(
      text: #"""
        {"info":{"name":"Shop","schema":"https://schema.getpostman.com/json/collection/v2.1.0/"},
         "variable":[{"key":"base","value":"https://api.example.com/v1"}],
         "item":[{"name":"Teas","item":[{"name":"One tea","request":{"method":"GET","url":{
           "raw":"{{base}}/teas/:code","host":["{{base}}"],"path":["teas",":code"],
           "variable":[{"key":"code","value":"sencha"}]}},
           "response":[{"code":200,"body":"{\"id\":7}"},{"code":404,"body":"{\"error\":\"gone\"}"}]}]}]}
        """#)
    #expect(recording.calls.map(\.location.path) == ["/v1/teas/sencha", "/v1/teas/sencha"])
    #expect(recording.calls.map(\.hasFailed) == [false, true])
    #expect(recording.calls[0].entry.parameterNames == [2: "code"])
  }

  @Test(arguments: [
    (#"curl 'http://h/a?b=1' -H 'X: y' --compressed"#, "GET http://h/a?b=1 "),
    ("curl http://h/a \\\n  --data-raw $'{\"n\":\"\\u00e9\\'\"}'", #"POST http://h/a {"n":"é'"}"#),
    (#"curl -sSXPUT h/a -d a=1 -d b=2"#, "PUT http://h/a a=1&b=2"),
    (#"curl -G http://h/a --data-urlencode "q=x y""#, "GET http://h/a?q=x%20y "),
    ("curl ^\"http://h/a?b=1^&c=2^\" ^\r\n  -H ^\"X: y^\"", "GET http://h/a?b=1&c=2 "),
    (#"curl -o out.json http://h/a | jq ."#, "GET http://h/a "),
  ])
  func aCurlCommandIsReadAsAShellWould(command: String, request: String) throws {
    let entries = try CurlCommand.entries(in: command)
    #expect(entries.map { "\($0.method) \($0.address) \($0.body ?? "")" } == [request])
  }

  @Test(arguments: ["curl http://h -d @secrets", "curl -K options", "curl -v", "curl 'http://h"])
  func aCurlCommandThatCannotBeReadIsRefused(command: String) {
    #expect(throws: Failure.self) { try CurlCommand.entries(in: command) }
  }

  @Test func aNotificationInABatchGetsNoReply() throws {
    let calls = try Traffic(
      #"POST /rpc < [{"jsonrpc":"2.0","method":"ping"},{"jsonrpc":"2.0","id":1,"method":"sum"}] > [{"id":1,"result":5}]"#
    ).recording().calls
    #expect(calls.map { $0.reply != nil } == [false, true])
  }

  @Test func aStatusMayHaveAPoint() throws {
    let text = Traffic("GET /teas > [1]").text.replacing("200", with: "200.0")
    #expect(try Recording(text: text).calls.map(\.entry.status) == [200])
  }

  @Test func aSchemaInAMarkdownFenceIsNoYAML() throws {
    #expect(try !Spec.isYAML(Input(text: "```json\n{\n\"$schema\": 1}\n```")))
  }
}
