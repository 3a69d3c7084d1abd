import DecantChecking
import DecantInference
import DecantJSON
import DecantSchema
import DecantSources
import Foundation
import TestTools
import Testing

/// Whenever `check` says that data fits and has nothing new, an update changes no type.
struct WhatFitsTests {
  private static let scalars = [
    "Int", "Int64", "Double", "Decimal", "Bool", "String", "URL", "UUID", "Date", "CalendarDay",
  ]
  private static let types =
    scalars + [
      "Data", "JSONValue", "Int?", "URL?", "Date?", "Kind", "Tea", "Tea?", "[Int]", "[Int]?",
      "[String]", "[Tea]", "[[Int]]", "Set<Int>", "[String: Int]", "[String: Tea]",
    ]
  private static let texts = [
    "", "N/A", "7", "007", "-3", "1", "9.90", "1e3", "5000000000", "True", "yes", "hot", "1,2",
    "mailto:ann@example.com", "https://example.com/a", "2024-02-29", "2024-02-29T10:00:00.000Z",
    "2024-02-29 10:00:00", "3F2504E0-4F89-41D3-9A0C-0305E82C3301",
  ]
  private static let values =
    texts.map { "\"\($0)\"" } + [
      "null", "0", "7", "1.0", "2.5", "1700000000", "true", "false", "[]", "{}", "[1]", "[null]",
      "[null,1]", "[[1]]", #"{"0":1,"2":5}"#, #"{"a":1}"#, #"{"id":1}"#, #"[{"id":1}]"#,
      #"{"0":{"id":1}}"#, #"[null,{"id":1}]"#, #""[1]""#, #""{\"id\":1}""#,
    ]

  /// The settings of an endpoint with `TYPE` at one place, and a call with `VALUE` there.
  private static let jsonPlaces = [
    (#""returns":"Box""#, #"GET /teas > {"item":VALUE}"#),
    (#""returns":"TYPE""#, "GET /teas > 200 VALUE"),
    (#""method":"POST","body":"Box""#, #"POST /teas < {"item":VALUE} > {}"#),
    (
      #""method":"POST","jsonRPC":"brew","arguments":{"item":"TYPE"}"#,
      #"POST /teas < {"jsonrpc":"2.0","id":1,"method":"brew","params":{"item":VALUE}} > {"result":1}"#
    ),
  ]

  private func schema(_ endpoint: String, type: String = "Int", path: String = "/teas") throws
    -> Schema
  {
    let text = #"""
      {"decant":2,"api":{"name":"Shop","baseURL":"https://api.example.com","error":"Fault",
        "endpoints":{"teas":{"path":"\#(path)",\#(endpoint)}}},
      "types":{"Box":{"properties":{"item":"TYPE"}},"Tea":{"properties":{"id":"Int"}},
        "Kind":{"cases":{"hot":"hot"}},"Fault":{"properties":{"code":"Int"}}}}
      """#
    return try Schema(text: text.replacing("TYPE", with: type))
  }

  /// Whether `check` had nothing to say. Then it expects the same of an update.
  private func holds(_ schema: Schema, _ calls: String, _ label: String = "") throws -> Bool {
    let recording = try Traffic(calls).recording()
    let dataset = Dataset(schema: schema, inputs: [], recording: recording)
    let check = try Check(findingEndpoints: dataset)
    guard check.fits, check.drift.isEmpty else { return false }
    let update = try? Update(schema, inputs: [], recording: recording)
    #expect(update?.changes == [], "\(label): \(calls)")
    return true
  }

  @Test(arguments: jsonPlaces) func inJSON(endpoint: String, call: String) throws {
    var fitting = 0
    for type in Self.types {
      let schema = try schema(endpoint, type: type)
      for value in Self.values
      where try holds(schema, call.replacing("VALUE", with: value), type) {
        fitting += 1
      }
    }
    #expect((150..<Self.types.count * Self.values.count / 2).contains(fitting))
  }

  @Test(arguments: [
    ("/teas", #""query":{"item":"TYPE?"}"#, "GET /teas?item=VALUE > {}"),
    ("/teas", #""query":{"item":"[TYPE]?"}"#, "GET /teas?item=VALUE&item=VALUE > {}"),
    ("/teas/{item}", #""parameters":{"item":"TYPE"}"#, "GET /teas/VALUE > {}"),
    ("/teas", #""method":"POST","body":"Box","encoding":"form""#, "POST /teas < item=VALUE > {}"),
  ])
  func inText(path: String, endpoint: String, call: String) throws {
    var fitting = 0
    for type in Self.scalars {
      let schema = try schema(endpoint, type: type, path: path)
      for text in Self.texts {
        let value = try #require(text.addingPercentEncoding(withAllowedCharacters: .alphanumerics))
        if try holds(schema, call.replacing("VALUE", with: value), type) { fitting += 1 }
      }
    }
    #expect(fitting > 30)
  }

  @Test func inRandomDocuments() throws {
    var fitting = 0
    for seed in 0..<40 {
      var documents = RandomDocuments(seed: seed)
      let options = Inference.Options(isLiteral: seed % 4 == 0, trustsSamples: seed % 2 == 0)
      let schema = try Schema(inferring: (0..<6).map { _ in documents.next() }, options: options)
      for value in (0..<4).map({ _ in documents.next() }) {
        let (findings, drift) = try schema.check(Data(value.description.utf8))
        guard findings.count(of: .failed) + findings.count(of: .lost) == 0, drift.isEmpty
        else { continue }
        fitting += 1
        #expect(schema.widened(with: [value]).changes == [], "seed \(seed): \(value)")
      }
    }
    #expect(fitting > 30)
  }

  @Test(arguments: [("URL?", "false"), ("Tea?", "{}")])
  func whatIsReadAsNilIsNotTightened(type: String, value: String) throws {
    let schema = try Schema(
      properties: #""item":{"type":"\#(type)","presence":"always"}"#,
      types: #""Tea":{"properties":{"id":"Int"}}"#)
    let samples = try (0..<30).map { _ in try json(#"{"item":\#(value)}"#) }
    #expect(schema.widened(with: samples, options: .init(tightens: true)).changes == [])
  }

  @Test func aRefusedCallTeachesNothing() throws {
    let schema = try schema(#""query":{"page":"Int?"}"#)
    #expect(try holds(schema, #"GET /teas?page=last > 400 {"code":3}"#))
  }

  @Test(arguments: [
    (#""query":{"n":"Int?"}"#, "GET /teas?n=2.50 > {}", "teas(n:) is now Double?"),
    (#""query":{"n":"Int?"}"#, "GET /teas?n=007 > {}", "teas(n:) is now String?"),
    (#""query":{"n":"Bool?"}"#, "GET /teas?n=maybe > {}", "teas(n:) is now String?"),
    (#""query":{"n":"UUID?"}"#, "GET /teas?n=7 > {}", "teas(n:) is now String?"),
    (
      #""query":{"n":"CalendarDay?"}"#, "GET /teas?n=2024-02-29T10:30:00Z > {}",
      "teas(n:) is now Date?"
    ),
    (
      #""method":"POST","jsonRPC":"brew","arguments":{"n":"[Int]"}"#,
      #"POST /teas < {"jsonrpc":"2.0","id":1,"method":"brew","params":{}} > {"result":1}"#,
      "teas(n:) is now [Int]?"
    ),
    (#""returns":"[Int]""#, "GET /teas > 204 ", "teas now returns [Int]?, was [Int]"),
    (#""returns":"Tea""#, #"GET /teas > 404 {"code":"gone"}"#, "Fault.code is now String, was Int"),
  ])
  func checkNamesWhatAnUpdateChanges(endpoint: String, call: String, change: String) throws {
    let schema = try schema(endpoint)
    #expect(try !holds(schema, call))
    let update = try Update(schema, inputs: [], recording: Traffic(call).recording())
    #expect(update.changes == [change])
    #expect(update.check.drift == [])
  }
}
