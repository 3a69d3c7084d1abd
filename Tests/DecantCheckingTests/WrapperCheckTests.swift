import DecantChecking
import DecantSchema
import Foundation
import TestTools
import Testing

struct WrapperCheckTests {
  @Test(arguments: [
    (#"{"a":{"track":[1],"total":2}}"#, [#"Root has a new key "a.total", such as 2"#]),
    (#"{"a":{"trak":[1]}}"#, [#"in Root, "a.track" seems to have become "a.trak""#]),
    (
      #"{"a":{"track":[]},"b":[{"node":1,"cursor":"c"}]}"#,
      [#"Root has a new key "b.cursor", such as "c""#]
    ),
  ])
  func aKeyInAWrapperGoesByItsPath(text: String, messages: [String]) throws {
    let schema = try Schema(
      properties:
        #""a":{"key":["a","track"],"type":"[Int]?"},"b":{"elementKey":"node","type":"[Int]?"}"#)
    #expect(try schema.check(Data(text.utf8)).drift.map(\.message) == messages)
  }

  @Test(arguments: [
    ("{\n\"a\":[1]}", #"If it has no wrapper, remove "track" from its keys in the schema file."#),
    (
      "{\n\"a\":{\"x\":1}}",
      "Correct the wrapper's key in the schema file, or make the property optional."
    ),
    ("{\n\"a\":{\"tracks\":1}}", #"Did you mean "tracks"? If not, make the property optional."#),
  ])
  func aWrapperThatIsNotThereGetsItsLineAndARemedy(text: String, remedy: String) throws {
    let schema = try Schema(properties: #""a":{"key":["a","track"],"type":"[Int]"}"#)
    let findings = try schema.check(Data(text.utf8)).findings
    #expect(findings.map(\.kind) == [.failed] && findings.map(\.line) == [2])
    #expect(findings.first?.remedy == remedy)
  }

  @Test func aWrappersKeyInAnotherSpellingIsTreatedAsAStructsIs() throws {
    let schema = try Schema(
      properties: #""a":{"key":["a","topTrack"],"type":"Int"},"b":{"key":["b","id"],"type":"Int?"}"#
    )
    let cleaned = try schema.clean(#"{"a":{"top_track":1,"x":0},"b":{"ID":2}}"#)
    #expect(cleaned.value == ["a": 1])
    #expect(cleaned.report.findings.map(\.kind) == [.repaired, .hint])
  }

  @Test func driftNamesTheUseOfAGenericStruct() throws {
    let schema = try Schema(
      properties: #""a":"Box<Int>","b":"Box<Bool>""#, types: #""Box<V>":{"properties":{"v":"V"}}"#)
    let drift = try schema.check(Data(#"{"a":{"v":1},"b":{"v":true,"w":[]}}"#.utf8)).drift
    #expect(drift.map(\.message) == [#"Box<Bool> has a new key "w""#])
  }
}
