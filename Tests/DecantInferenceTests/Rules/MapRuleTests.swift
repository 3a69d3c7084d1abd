import DecantJSON
import DecantSchema
import TestTools
import Testing

struct MapRuleTests {
  private static let birds = "auk crow dove egret finch gull heron ibis jay kite lark martin".split(
    separator: " ")

  private static func object(_ count: Int, _ value: String) -> String {
    "{" + birds.prefix(count).map { #""\#($0)":\#(value)"# }.joined(separator: ",") + "}"
  }

  private func property(_ object: String) throws -> Property {
    try Schema(inferring: #"{"things":\#(object)}"#).properties[0]
  }

  @Test(arguments: [
    (#"{"17":1,"42":2}"#, "the keys are numbers"), (#"{"2024-01-31":1}"#, "the keys are dates"),
    (#"{"/a":1,"/b":2}"#, "the keys are paths"),
    (#"{"a@example.com":1}"#, "the keys are addresses"),
    (#"{"f50e8400-e29b-41d4-a716-446655440000":1}"#, "the keys are ids"),
    (#"{"USD":1,"EUR":2,"JPY":3}"#, "the keys are codes"),
    (#"{"en":1,"fr":2}"#, "the keys are languages"),
    (#"{"17":1,"42":2,"other":3}"#, "many of the keys are ids"),
    (#"{"otter":{"id":"otter","legs":4}}"#, "each key is its entry's id"),
    (#"{"sea-otter":"Sea Otter","heron":"Heron"}"#, "each key is its value's slug"),
    (
      #"{"otter":"https://example.com/otter","heron":"https://example.com/heron"}"#,
      "each key is part of its address"
    ),
    (object(12, #"{"wings":2,"call":"caw"}"#), "every value is the same kind of record"),
    (object(5, #"[{"wings":2,"call":"caw"}]"#), "every value is the same kind of record"),
  ])
  func keysThatAreDataMakeADictionary(object: String, reason: String) throws {
    let property = try property(object)
    #expect(property.type.emptyValue == [:] && property.reason == reason)
  }

  @Test(arguments: [
    #"{"USD":1.5,"EUR":2}"#, #"{"USD":1,"EUR":"a","JPY":[]}"#, #"{"ID":1,"URL":2,"API":3}"#,
    #"{"fr":1}"#,
    #"{"otter":{"home":"otter"}}"#,
    #"{"small":"https://example.com/a","large":"https://example.com/b"}"#,
    object(12, #""text""#), object(11, #"{"wings":2,"call":"caw"}"#), object(12, #"{"wings":2}"#),
  ])
  func leavesAStruct(object: String) throws {
    #expect(try property(object).type.element == nil)
  }

  @Test func sizeAloneMakesNoDictionary() throws {
    let letters = Array("abcdefghijklmnopqrstuvwxyz")
    let members = (0..<53).map { #""field_\#(letters[$0 % 26])\#(letters[$0 / 26])x":"text""# }
    let schema = try Schema(inferring: "{\(members.joined(separator: ","))}")
    #expect(schema.record(named: "Root")?.properties.count == 53)
  }

  @Test(arguments: [
    (
      #"[{"n":{"nno":"a"}},{"n":{"spa":"b"}},{"n":{"jpn":"c"}},{"n":{"fra":"d"}}]"#,
      ["Item(n: [String: String])"]
    ),
    (
      #"{"areaNames":{"1":"a"},"rowNames":{"2":"b"},"hallNames":{"MAIN_HALL":"c"},"boxNames":{}}"#,
      [
        "Root(areaNames: [String: String], rowNames: [String: String], hallNames: [String: String], boxNames: [String: String])"
      ]
    ),
  ])
  func otherRecordsAndNeighboursAreEvidence(sample: String, expected: [String]) throws {
    #expect(try outline(of: sample) == expected)
  }
}
