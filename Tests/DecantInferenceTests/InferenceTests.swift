import DecantInference
import DecantJSON
import DecantSchema
import DecantSources
import TestTools
import Testing

/// What inference does outside any one rule.
struct InferenceTests {
  @Test(arguments: [
    (#""[1,2]""#, "[Int] as embedded"), (#""{\"n\":1}""#, "Item.Extra as embedded"),
    (#""[1,2]", "[soon]""#, "String"), (#""{}""#, "String"), ("null", "JSONValue?"),
    ("[]", "[JSONValue]"), (#"true, {"a":1}"#, "JSONValue"),
  ])
  func embeddedAndUntypedValues(values: String, expected: String) throws {
    #expect(try verdict(on: "extra", values) == expected)
  }

  @Test(arguments: [
    ("seats", #""14""#, "String"), ("photo", #""https://example.com""#, "String"),
    ("price", "3", "Int"), ("created", "1700000000", "Int"), ("tags", #""a,b""#, "String"),
    ("stops", "[1], null", "[Int]?"), ("rows", #"[[1,"a"],[2,"b"]]"#, "[[JSONValue]]"),
    ("years", #"{"2020":1}"#, "[String: Int]"),
  ])
  func literalKeepsTheWire(key: String, values: String, expected: String) throws {
    #expect(try verdict(on: key, values, isLiteral: true) == expected)
  }

  @Test(arguments: [
    (#"["2024-01-31T10:00:00Z"]"#, "[String]"), (#"{"17":1}"#, "[String: Int]"),
    ("[1,null]", "[Int?]"), ("4", "Int"),
  ])
  func aDocumentIsNeverAGuess(sample: String, expected: String) throws {
    let wire = try Schema(inferring: sample).documents[0].wire
    #expect(wire == ValueType(expected).map { WireType($0) })
  }

  @Test func filesAreSortedIntoDocumentsAndTheNotesSaySo() throws {
    let folder = try Scratch([
      "trams-1.json": #"[{"id":1}]"#, "trams-2.json": #"[{"id":2}]"#, "stop.json": #"{"name":"a"}"#,
    ])
    let inputs = ["trams-1.json", "stop.json", "trams-2.json"].map { name in
      var input = Input(path: folder.path(name))
      input.label = name
      return input
    }
    let (dataset, notes) = try Inference.dataset(from: inputs)
    #expect(dataset.inputs.map(\.document.name) == ["Trams", "Stop", "Trams"])
    #expect(notes == ["merged trams-1.json and trams-2.json into Trams", "read stop.json as Stop"])
    withExtendedLifetime(folder) {}
  }

  @Test func tooManyTypesAreRefused() {
    var count = 0
    func tree(_ depth: Int) -> JSONValue {
      .members(
        (0..<(depth == 0 ? 1 : 22)).map { _ in
          count += 1
          let letters = String(count).utf8.map { Character(Unicode.Scalar($0 + 49)) }
          return ("the\(String(letters))Part", depth == 0 ? 1 : tree(depth - 1))
        })
    }
    #expect(throws: Failure.self) { try Inference(name: "Root", samples: [tree(3)]) }
  }
}
