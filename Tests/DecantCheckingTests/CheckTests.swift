import DecantChecking
import DecantSchema
import DecantSources
import Foundation
import TestTools
import Testing

struct CheckTests {
  private let schema: Schema

  init() throws {
    let sample = repeated(30) {
      #"{"id":\#($0),"size":1,"owner_name":"a","old":1,"mode":"\#($0 % 2 == 0 ? "tram" : "bus")"}"#
    }
    schema = try Schema(inferring: sample, name: "Trips")
  }

  @Test func everyFaultIsFoundAndRepeatsAreGrouped() throws {
    let data = repeated(3) { _ in #"{"id":"x","size":"2","owner_name":[],"old":1,"mode":"bus"}"# }
    let findings = try schema.check(Data(data.utf8)).findings
    #expect(
      findings.map { "\($0.kind) \($0.path) \($0.count)" } == [
        "failed [0].id 3", "repaired [0].size 3", "failed [0].owner_name 3",
      ])
  }

  @Test func driftIsNamed() throws {
    let data = repeated(2) {
      #"{"id":1,"size":1,"owner_full_name":"a","mode":"ferry","wifi":\#($0 == 0 ? "null" : "true")}"#
    }
    #expect(
      try schema.check(Data(data.utf8)).drift.map { "\($0.message) (\($0.count))" } == [
        #"in Trip, "owner_name" seems to have become "owner_full_name" (2)"#,
        #"Trip has a new key "wifi", such as true (2)"#, #"no Trip has the key "old" (2)"#,
        #"Trip.Mode has a new case "ferry" (2)"#,
      ])
  }

  @Test(arguments: [
    (#"{"total":12}"#, [#"no Page has the key "items""#]),
    (#"{"total":1,"items":null}"#, []),
    (#"{"total":1,"results":[{"id":2}]}"#, [#"in Page, "items" seems to have become "results""#]),
    (#"{"total":0,"results":[]}"#, [#"in Page, "items" seems to have become "results""#]),
    (
      #"{"total":0,"errors":[{"code":2}]}"#,
      [#"Page has a new key "errors""#, #"no Page has the key "items""#]
    ),
  ])
  func oneResponseShowsThatItsListHasGone(response: String, changes: [String]) throws {
    let sample = #"{"total":1,"items":[{"id":1}]}"#
    let inferred = try Schema(inferring: sample, sample, name: "Page")
    // Earlier releases noted no presence for a collection.
    let older = try Schema(
      text: SchemaFile.text(of: inferred).replacing(#"[], "presence": "always""#, with: "[]"))
    #expect(older != inferred)
    for schema in [inferred, older] {
      #expect(try schema.check(Data(response.utf8)).drift.map(\.message) == changes)
    }
  }

  @Test func onlyAListThatWasAlwaysThereIsMissed() throws {
    let schema = try Schema(inferring: #"{"tags":["a"],"flags":[1]}"#, #"{"tags":null}"#)
    #expect(try schema.check(Data(#"{"tags":[]}"#.utf8)).drift == [])
    #expect(try schema.check(Data(#"{"flags":[]}"#.utf8)).drift.map(\.name) == ["tags"])
  }

  @Test func cleanGivesTheModelsView() throws {
    let sample =
      #"{"str_at":"2024-01-31T10:00:00+01:00","born":"1968-12-21","gone":null,"by":{"9":"1","2":"x"}}"#
    #expect(
      try Schema(inferring: sample).clean(sample).value.description
        == #"{"strAt":"2024-01-31T09:00:00Z","born":"1968-12-21","by":{"9":"1","2":"x"}}"#)
  }

  @Test func aNewKeysExampleIsNoSecret() throws {
    let input = Input(text: #"{"id":1,"access_token":"493817zq","name":"Oda"}"#)
    let drift = try Check(Dataset(Schema(properties: #""id":"Int""#), inputs: [input])).drift
    #expect(drift.map(\.example) == ["redacted1", "Oda"])
  }

  @Test func aFindingQuotesNoSecretOfARecording() throws {
    let schema = try Schema(
      text: #"""
        {"decant":3,"api":{"name":"A","baseURL":"https://api.example.com","endpoints":{
          "a":{"path":"/a","returns":"[String: Int?]"}}}}
        """#)
    let reply = #"{"token":"x493817zq","n493817@tea.test":"b","size":"large"}"#
    let recording = try Traffic("GET /a > \(reply)").recording()
    let check = try Check(Dataset(schema: schema, inputs: [], recording: recording))
    #expect(check.findings.count >= 1 && !check.json.description.contains("493817"))
  }
}
