import DecantJSON
import DecantSchema
import TestTools
import Testing

struct OptionalityRuleTests {
  @Test(arguments: [
    (#""id":1"#, 1), (#""uuid":"a""#, 1), (#""name":"a""#, 1), (#""title":"a""#, 1),
    (#""中文名":"a""#, 1),
    (#""bio":"a""#, 10), (#""photo":"https://example.com""#, 200),
  ])
  func enoughRecordsMakeAKeyRequired(member: String, count: Int) throws {
    let property = try Schema(inferring: repeated(count) { _ in "{\(member)}" }).properties[0]
    #expect(property.isRequired && !property.wire.isLenient)
  }

  private static let unproven: [(String, Bool)] = [
    (repeated(9) { _ in #"{"bio":"a"}"# }, false),
    (repeated(30) { $0 == 0 ? "{}" : #"{"id":1}"# }, false),
    (repeated(30) { $0 == 0 ? #"{"id":null}"# : #"{"id":1}"# }, false),
    (#"{"title":"a","name":"b"}"#, false), (#"{"name":"a","name_de":"b"}"#, false),
    (repeated(199) { _ in #"{"photo":"https://example.com"}"# }, true),
  ]

  @Test(arguments: unproven)
  func leavesOptional(sample: String, isLenient: Bool) throws {
    let property = try Schema(inferring: sample).properties[0]
    #expect(property.type.isOptional && property.wire.isLenient == isLenient)
  }

  @Test func aWrongGuessCostsOnlyItsValue() throws {
    let schema = try Schema(inferring: #"{"id":1,"photo":"https://example.com","seats":"4"}"#)
    let decoded = try schema.clean(#"{"id":2,"photo":"Instagram","seats":""}"#)
    #expect(decoded.value == ["id": 2])
    #expect(decoded.report.findings.map { "\($0.kind) \($0.path)" } == ["lost photo"])
  }

  @Test func theOptionalStandsAtTheBoundaryOfASmallValue() throws {
    let schema = try Schema(inferring: #"{"coord":{"lat":1.5,"lon":2.5}}"#)
    #expect(schema.outline == ["Root(coord: Root.Coord?)", "Root.Coord(lat: Double, lon: Double)"])
    let decoded = try schema.clean(#"{"coord":{"lat":1.5}}"#)
    #expect(decoded.value == [:] && decoded.report.findings.map(\.kind) == [.lost])
  }

  @Test(arguments: [
    (#""app":{"label":"a","website":"b"}"#, ["label"]),
    (#""icons":{"small":"a","large":"b"}"#, []), (#""shop":{"id":1,"rank":2}"#, []),
    (#""feed":{"etag":"a","posts":[{"text":"b"}]}"#, []),
    (#""shop":{"id":1,"photos":[{"url":"a","width":1},{"url":"b","width":2}]}"#, ["url"]),
    (#""shop":{"id":1,"packs":[{"shape":"a","stuff":"b"}]}"#, []),
  ])
  func aValueRequiresOnlyWhatItCannotDoWithout(member: String, required: [String]) throws {
    let inner = try Schema(inferring: "{\(member)}").properties.dropFirst()
    #expect(inner.filter { $0.isRequired && $0.name != "id" }.map(\.name) == required)
  }

  @Test(arguments: [(0, true), (1, true), (4, false)])
  func oneResponseIsWeakEvidenceWhenManyKeysComeAndGo(passing: Int, isRequired: Bool) throws {
    func citations(_ offset: Int) -> String {
      repeated(30) { index in
        let extra = ["pages", "issue", "series", "doi"].prefix(passing).dropFirst(index % 5)
        return
          #"{"id":\#(offset + index),"author":"a"\#(extra.map { ",\"\($0)\":\"x\"" }.joined())}"#
      }
    }
    #expect(try Schema(inferring: citations(0)).properties[1].isRequired == isRequired)
    #expect(try Schema(inferring: citations(0), citations(30)).properties[1].isRequired)
  }

  @Test func responsesCountForMoreThanRecordsAndRepeatsForNothing() throws {
    let samples = try (0..<4).map { try json(#"{"id":\#($0),"bio":"a"}"#) }
    #expect(try Schema(inferring: samples).properties[1].isRequired)
    #expect(try !Schema(inferring: Array(samples.prefix(3))).properties[1].isRequired)
    #expect(
      try !Schema(inferring: repeated(30) { _ in #"{"id":1,"bio":"a"}"# }).properties[1].isRequired)
  }
}
