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

  @Test(arguments: [
    (repeated(9) { _ in #"{"bio":"a"}"# }, false),
    (repeated(30) { $0 == 0 ? "{}" : #"{"id":1}"# }, false),
    (repeated(30) { $0 == 0 ? #"{"id":null}"# : #"{"id":1}"# }, false),
    (#"{"title":"a","name":"b"}"#, false), (#"{"name":"a","name_de":"b"}"#, false),
    (repeated(199) { _ in #"{"photo":"https://example.com"}"# }, true),
  ])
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
}
