import DecantSchema
import TestTools
import Testing

struct DisguiseRuleTests {
  @Test(arguments: [
    (#"{"id":1},false"#, "Part?"), (#""https://example.com",false"#, "URL?"),
    (#""2020-01-31T10:00:00Z",false"#, "Date?"), ("[1],false", "[Int]"),
    (#"[1],{"0":2,"3":4}"#, "[Int]"), (#"{"1":"a","7":"b"},[null,"c"]"#, "[String: String]"),
    (#"{"id":1,"name":"a"},{}"#, "Part?"),
    (#""mk_1",{"id":"mk_2","name":"a"}"#, "Reference<Part>"), (#"4,{"id":5}"#, "Reference<Part>"),
  ])
  func besideTheOrdinaryFormItIsThat(values: String, expected: String) throws {
    #expect(try verdict(on: "part", values) == expected)
    let records = try json("[\(values)]").arrayValue?.map { #"{"part":\#($0)}"# } ?? []
    let sample = "[\(records.joined(separator: ","))]"
    let findings = try Schema(inferring: sample).check(.init(sample.utf8)).findings
    #expect(findings.allSatisfy { $0.kind == .repaired })
  }

  @Test(arguments: [
    #"{"id":1},true"#, #""text",false"#, "5,false", #"[1],{"2019":2}"#,
    #"{"1":"a","7":"b"},["c"]"#, #""no such maker",{"id":"mk_2"}"#, #"4,{"id":"mk_2"}"#,
  ])
  func whatMayMeanSomethingElseStaysUntyped(values: String) throws {
    #expect(try verdict(on: "part", values) == "JSONValue")
  }
}
