import DecantCodegen
import DecantSchema
import DecantSources
import Foundation
import TestServer
import TestTools
import Testing

@Suite(.enabled(if: Run.startsCompilers), .timeLimit(.minutes(10)))
struct ClientTests {
  /// Names that hide what a client uses, and every way of sending and paging.
  private static let awkward = #"""
    {"decant":2,"api":{"name":"Odd","baseURL":"https://api.example.com/\u0061",
      "authentication":[{"query":"k\"ey"}],"headers":{"X-Version":"\"2\""},"error":"Reason","endpoints":{
      "default":{"method":"POST","path":"/a\"b/{loader}/{call}","summary":"One.\n*/ \"Two\"",
        "parameters":{"call":"Kind"},"body":"Data?","headers":{"X-Own":"1"},
        "query":{"makeCall":"Bool?","in":{"type":"Date?","form":"epochSeconds"},
          "body":{"type":"Int","default":3}}},
      "upload":{"method":"PUT","path":"/file","encoding":"data"},
      "change":{"method":"PATCH","path":"/c","body":"Loader"},
      "byOffset":{"path":"/o","query":{"skip":"Int"},"returns":"Shell?",
        "paging":{"style":"offset","items":"inner.items","parameter":"skip","total":"inner.total"}},
      "byLast":{"path":"/l","returns":"[Row]","at":["a.b"],
        "paging":{"style":"after","next":"id","parameter":"after"}},
      "byCursor":{"method":"POST","path":"/g","arguments":{"after":"String?","kind":"Kind"},
        "graphQL":"query ($after: String) { aRatherLongNameOfAField(kind: $kind, after: $after) { inner { items { id } total more next } } }",
        "returns":"Shell","at":["data"],"paging":{"style":"cursor","items":"inner.items",
          "next":"inner.next","parameter":"after","hasMore":"inner.more"}}}},
     "types":{"Data":{"properties":{"a":"Int"}},"Kind":{"cases":{"big":"BIG"}},
      "Row":{"properties":{"id":"Int"}},"Reason":{"properties":{"text":"String"}},
      "Shell":{"properties":{"inner":"Inner?"}},
      "Inner":{"properties":{"items":"[Row]","total":"Int?","more":"Bool?","next":"JSONValue?"}},
      "Loader":{"properties":{"json":"[Int]","own":"Loader?",
        "deep":{"key":["a","b"],"type":"Int?"}}}}}
    """#

  #if compiler(>=6.2)
    private static let flags = [[], ["-default-isolation", "MainActor"]]
  #else
    private static let flags: [[String]] = [[]]
  #endif

  @Test(arguments: flags)
  func clientsDoWhatTheirSchemasSay(flags: [String]) async throws {
    let program = try ClientProgram()
    try program.add(Dataset(inferring: Recording(Input(path: Places.shop.path))), hasSamples: true)
    try program.add(
      Dataset(schema: Schema(text: Self.awkward), inputs: []),
      options: .init(access: .public, namespace: "Odd"))
    let server = try TestServer { request in
      switch request.path {
      case "/o": .json(#"{"inner":{"items":[{"id":\#(request.index)}],"total":2}}"#)
      case "/l": .json(request.query("after") == nil ? #"{"a.b":[{"id":4}]}"# : #"{"a.b":null}"#)
      case "/g":
        .json(
          #"{"data":{"inner":{"items":[],"next":\#(request.index),"more":\#(request.index == 9)}}}"#
        )
      case "/products/7":
        .json(#"{"error":{"code":"locked","message":"It is on sale."}}"#, status: 409)
      default: .status(204)
      }
    }
    let said = try await program.run(
      String(
        contentsOf: ModelProgram.fixtures.appending(path: "ClientUses.swift"), encoding: .utf8),
      flags: flags, arguments: [server.url("").absoluteString])

    #expect(
      said == [
        "Sencha Assam Rooibos Gyokuro Keemun Peppermint Longjing", "1 Longjing",
        "shows its token: false", "locked true",
        "true", "2 1 0",
      ])
    let document =
      #"query($after: String) { aRatherLongNameOfAField(kind: BIG, after: $after) { inner { items { id } total more next } } }"#
    #expect(
      server.requests.map { "\($0.method) \($0.target) \($0.bodyText)" } == [
        "PATCH /products/7 {}", #"PATCH /products/7 {"name":"Matcha","note":null}"#,
        #"POST /a%22b/..%2F/BIG?in=60&body=3&k%22ey=s%26 {"a":1}"#, "PUT /file ab",
        #"PATCH /c {"a":{"b":null},"own":{"json":[]}}"#, "GET /o?skip=0 ", "GET /o?skip=1 ",
        "GET /l ", "GET /l?after=4 ", #"POST /g {"query":"\#(document)","variables":{}}"#,
        #"POST /g {"query":"\#(document)","variables":{"after":9}}"#,
      ])
    #expect(server.requests.first?.headers["authorization"] == "Bearer abc")
  }
}
