import DecantJSON
import Foundation
import Testing

struct ReportTests {
  @Test func aFindingHasItsPlace() throws {
    let decoded = try makeDecoder().reported(
      [Box<Int>].self, "[{\"value\":14},\n {\"value\":\"15\"}]")
    let finding = try #require(decoded.report.findings.first)
    #expect(decoded.value.map(\.value) == [14, 15] && decoded.report.findings.count == 1)
    #expect("\(finding)" == #"2:11: repaired: [1].value is "15"; read as an Int"#)
  }

  @Test func aReportPrintsAsAShortSummary() throws {
    let json = #"[{"value":"1"},{"value":"2"},{"value":"x"},{"Value":4},{"value":"y"}]"#
    #expect(
      try makeDecoder(.salvage).reported([OptionalBox<Int>].self, json).report.description == """
        2 lost, 2 repaired, 1 hint:
          1:39: lost: [2].value is "x", but OptionalBox<Int>.value is an Int; read as nil (2 times; also at [4].value)
          1:11: repaired: [0].value is "1"; read as an Int (2 times)
          1:53: hint: [3].Value is not read, and "value" is absent; if they are one key, correct it or use .anySpelling
        """)
    #expect(Report().description == "No findings.")
  }

  @Test func oneTypeInTwoPlacesGivesTwoFindings() throws {
    struct Match: Decodable { let home, away: Box<Int> }
    let decoded = try makeDecoder().reported(
      Match.self, #"{"home":{"value":"1"},"away":{"value":"2"}}"#)
    #expect(decoded.report.outline == ["repaired home.value", "repaired away.value"])
  }

  @Test func aFailureListsEveryFaultThatItCanReach() throws {
    let json = #"[{"value":"x"},{"value":"1"},{"value":"y"},{}]"#
    let error = try makeDecoder().failure([Box<Int>].self, json)
    #expect(error.path.description == "[0].value")
    #expect(error.report.outline == ["failed [0].value ×2", "repaired [1].value", "failed [3]"])
    #expect(error.report.description.contains("also at [2].value"))
  }

  @Test func listingFaultsGivesAModelNoShortenedPair() throws {
    struct Point: Decodable {
      let latitude: Double
      init(from decoder: any Decoder) throws {
        latitude = try Box<[Double]>(from: decoder).value[1]
      }
    }
    let error = try makeDecoder().failure([Point].self, #"[{"value":[null,2]},{"value":[1,true]}]"#)
    #expect(error.report.outline == ["failed [0].value[0] ×2"])
  }

  @Test func aReportIsBounded() throws {
    let json = "{" + (0..<250).map { "\"k\($0)\":\"\\q\"" }.joined(separator: ",") + "}"
    let report = try makeDecoder(.salvage).reported(JSONValue.self, json).report
    #expect(report.findings.count == 100 && report.omittedCount == 150)
    #expect(report.description.hasSuffix("and 230 more"))
  }

  @Test func theCallbackServesCodeThatOnlyKnowsJSONDecoder() async throws {
    try await confirmation { confirm in
      let decoder: JSONDecoder = makeDecoder {
        $0.onFinding = { if $0.kind == .repaired, $0.count == 2 { confirm() } }
      }
      let numbers = try decoder.decode([Int].self, from: Data(#"["1","2"]"#.utf8))
      #expect(numbers == [1, 2])
    }
  }
}
