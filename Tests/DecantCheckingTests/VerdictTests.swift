import DecantChecking
import DecantJSON
import DecantSchema
import DecantSources
import TestTools
import Testing

/// `Check` and `clean` over whole inputs, however those are taken apart.
struct VerdictTests {
  private let schema: Schema

  init() throws {
    schema = try Schema(
      text: """
        {"decant":1,"documents":{"Tram":"Tram","Page":"Page"},"types":{
          "Tram":{"properties":{"id":"Int","photo":{"type":"URL?","lenient":true}}},
          "Page":{"properties":{"trams":{"key":"data","type":"[Tram]"},"total":"Int"}}}}
        """)
  }

  private func check(_ texts: String..., as document: String = "Tram") throws -> Check {
    try Check(Dataset(schema, inputs: texts.map { Input(text: $0, as: document) }))
  }

  private func clean(_ text: String, as document: Int) throws -> String {
    var printed = ""
    let interpreter = Interpreter(schema, purpose: .clean)
    _ = try Input(text: text).clean(as: schema.documents[document], with: interpreter) {
      printed += $0
    }
    return printed
  }

  @Test(arguments: [
    (#"{"id":1}"#, [], true), (#"{"id":1,"wifi":true}"#, [], true),
    (#"{"id":"1"}"#, ["repaired"], true),
    (#"{"id":1,"photo":"soon"}"#, ["lost"], false), (#"{"id":[]}"#, ["failed"], false),
    (#"{"id":"#, ["failed"], false), ("", ["failed"], false),
  ])
  func onlyAFailureOrALossDoesNotFit(text: String, kinds: [String], fits: Bool) throws {
    let check = try check(text)
    #expect(check.findings.map(\.finding.kind.rawValue) == kinds && check.fits == fits)
  }

  @Test func aBrokenInputOrLineHidesNoLaterOne() throws {
    let check = try check("{", "{\"id\":1}\n{\"id\":2}\noops\n{\"id\":[]}\n")
    #expect(check.findings.map(\.finding.line) == [1, 3, 4] && check.count(of: .failed) == 3)
  }

  @Test func driftAddsUpOverInputs() throws {
    let check = try check(#"{"id":1,"wifi":null}"#, #"{"id":2,"wifi":true}"#)
    #expect(
      check.json == [
        "version": 1, "fits": true, "findings": [], "omitted": 0,
        "changes": [
          [
            "kind": "newKey", "type": "Tram", "name": "wifi", "count": 2, "example": true,
            "message": #"Tram has a new key "wifi", such as true"#,
          ]
        ],
      ])
  }

  @Test func linesAreCleanedOneByOne() throws {
    #expect(
      try clean("{\"id\":\"1\"}\r\n\n{\"id\":2,\"x\":0}", as: 0) == "{\"id\":1}\n{\"id\":2}\n")
    #expect(throws: DecantError.self) { try clean("{\"id\":1}\n{\"id\":2}\noops\n", as: 0) }
  }

  /// Five records on lines 2 to 6. With the padding, they are too large to be read in one piece.
  private func page(lastID: String, total: String, padding: Int) -> String {
    let space = String(repeating: " ", count: padding)
    let trams = repeated(5) { "\n{\"id\":\($0 < 4 ? "\($0)" : lastID)\(space)}" }
    return "{\"data\":\(trams),\n\"total\":\(total)}"
  }

  @Test func aLargeInputIsCleanedAsASmallOneIs() throws {
    let texts = try [0, 1 << 20].map {
      try clean(page(lastID: "4", total: "5", padding: $0), as: 1)
    }
    #expect(texts[0] == texts[1])
    #expect(try json(texts[1])["trams"]?[4] == ["id": 4])
  }

  @Test(arguments: [0, 1 << 20]) func findingsKeepTheirPathsAndLines(padding: Int) throws {
    let check = try check(page(lastID: "[]", total: #""x""#, padding: padding), as: "Page")
    let places = check.findings.map { "\($1.path) \($1.line):\($1.column)" }
    #expect(places.sorted() == ["data[4].id 6:7", "total 7:9"])
  }
}
