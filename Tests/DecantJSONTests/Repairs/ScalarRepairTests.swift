import DecantJSON
import Foundation
import Testing

/// Checks that `json` becomes `expected` as one repair, and is refused under `.strict`.
func expectRepair<Value: Decodable & Equatable>(
  _ json: String, to expected: Value, _ configure: (DecantDecoder) -> Void = { _ in },
  sourceLocation: SourceLocation = #_sourceLocation
) throws {
  let document = #"{"value":\#(json)}"#
  let decoded = try makeDecoder(.repair, configure).reported(Box<Value>.self, document)
  #expect(decoded.value.value == expected, "\(json)", sourceLocation: sourceLocation)
  #expect(decoded.report.outline == ["repaired value"], "\(json)", sourceLocation: sourceLocation)
  #expect(throws: DecodingError.self, "\(json)", sourceLocation: sourceLocation) {
    try makeDecoder(.strict, configure).decode(Box<Value>.self, from: document)
  }
}

func expectRefusal<Value: Decodable & Equatable>(
  _ json: String, as _: Value.Type, sourceLocation: SourceLocation = #_sourceLocation
) {
  let error = try? caught(DecantError.self, "\(json)", sourceLocation: sourceLocation) {
    try makeDecoder().reported(Box<Value>.self, #"{"value":\#(json)}"#)
  }
  #expect(error?.path.components.first == .key("value"), sourceLocation: sourceLocation)
}

struct ScalarRepairTests {
  @Test func numbersInQuotes() throws {
    try expectRepair(#""15""#, to: 15)
    try expectRepair(#"" -7 ""#, to: Int8(-7))
    try expectRepair(#""2.0""#, to: 2)
    try expectRepair(#""18446744073709551615""#, to: UInt64.max)
    try expectRepair(#""2.5e-3""#, to: 0.0025)
    try expectRepair(#""0.1""#, to: Float(0.1))
    let digits = "12345678901234567890.123456789"
    try expectRepair("\"\(digits)\"", to: try #require(Decimal(string: digits)))
  }

  @Test(arguments: ["2.5", #""2.5""#, #""1,234""#, #""0x10""#, #""""#, "true", "1e30", #""1 2""#])
  func whatIsNoInteger(json: String) { expectRefusal(json, as: Int.self) }

  @Test func numbersThatWouldChange() {
    expectRefusal(#""256""#, as: UInt8.self)
    expectRefusal(#""1e400""#, as: Double.self)
    expectRefusal(#""NaN""#, as: Double.self)
    expectRefusal("\"0.\(String(repeating: "7", count: 45))\"", as: Decimal.self)
  }

  @Test func strings() throws {
    try expectRepair("1.50", to: "1.50")
    try expectRepair("false", to: "false")
    try expectRepair("\"a\nb\tc\"", to: "a\nb\tc")
    for json in ["{}", "[]", "null", #""\q""#] { expectRefusal(json, as: String.self) }
  }

  @Test func flags() throws {
    for json in ["1", #""1""#, #""TRUE""#, #""Yes""#] { try expectRepair(json, to: true) }
    for json in ["0", #""0""#, #""false""#, #""NO""#] { try expectRepair(json, to: false) }
    for json in ["2", #""y""#, #""""#] { expectRefusal(json, as: Bool.self) }
    #expect(try makeDecoder().decode(JSONValue.self, from: "[1]") == [1])
  }

  @Test(arguments: ["", "  ", "N/A", "-", "None", "null", "0000-00-00 00:00:00"])
  func placeholdersAreNilExceptInText(text: String) throws {
    enum Mode: String, Decodable { case tram }
    struct Row: Decodable {
      let count: Int?
      let when: Date?
      let mode: Mode?
      let inner: Box<Int>?
      let text: String?
    }
    let json = ["count", "when", "mode", "inner", "text"].map { "\"\($0)\":\"\(text)\"" }
    let decoded = try makeDecoder().reported(Row.self, "{\(json.joined(separator: ","))}")
    let row = decoded.value
    #expect(row.count == nil && row.when == nil && row.mode == nil && row.inner == nil)
    #expect(row.text == text)
    #expect(decoded.report.outline == ["count", "when", "mode", "inner"].map { "repaired \($0)" })
  }

  @Test func urls() throws {
    try expectRepair(#"" https://a.test/b ""#, to: try #require(URL(string: "https://a.test/b")))
    let blank = try makeDecoder().reported(OptionalBox<URL>.self, #"{"value":""}"#)
    // The Foundation of Swift 6.0 on Linux takes an empty URL, and then so must we.
    if let empty = URL(string: "") {
      return #expect(blank.value.value == empty && blank.report.outline == ["hint value"])
    }
    expectRefusal(#""""#, as: URL.self)
    #expect(blank.value.value == nil && blank.report.outline == ["repaired value"])
  }

  @Test(arguments: [
    ("2012-05-25T21:21:21Z", 1_337_980_881.0), ("2012-05-25 21:21:21", 1_337_980_881),
    ("2012-05-25T23:21:21.5+02:00", 1_337_980_881.5), ("20120525T212121Z", 1_337_980_881),
    ("Fri, 25 May 2012 17:21:21 EDT", 1_337_980_881), ("25 May 2012 21:21 GMT", 1_337_980_860),
    ("Fri May 25 21:21:21 +0000 2012", 1_337_980_881), ("2012/05/25", 1_337_904_000),
    ("1968-12-21", -32_486_400),
  ])
  func dates(text: String, seconds: Double) throws {
    try expectRepair("\"\(text)\"", to: Date(timeIntervalSince1970: seconds))
  }

  @Test(arguments: [
    "03/04/2020", "2021-02-30", "2020-01-01 25:00:00", "soon", "2020-01-01 x", "20200102",
  ])
  func whatIsNoDate(text: String) { expectRefusal("\"\(text)\"", as: Date.self) }

  @Test func aDateWithoutAZoneTakesTheDecoders() throws {
    let zone = try #require(TimeZone(identifier: "America/New_York"))
    for (text, seconds) in [
      ("2012-05-25 17:21:21", 1_337_980_881.0), ("2012-01-01", 1_325_394_000),
    ] {
      try expectRepair("\"\(text)\"", to: Date(timeIntervalSince1970: seconds)) {
        $0.timeZone = zone
      }
    }
  }

  @Test func epochSecondsInQuotes() throws {
    try expectRepair(#""86400""#, to: Date(timeIntervalSince1970: 86400)) {
      $0.dateDecodingStrategy = .secondsSince1970
    }
  }

  @Test func whatFoundationTakesIsKeptWithAHint() throws {
    let url = try makeDecoder().reported(OptionalBox<URL>.self, #"{"value":"N/A"}"#)
    #expect(url.value.value == URL(string: "N/A") && url.report.outline == ["hint value"])
    let epoch = try makeDecoder().reported(Box<Date>.self, #"{"value":1700000000}"#)
    #expect(epoch.value.value.timeIntervalSinceReferenceDate == 1_700_000_000)
    #expect(epoch.report.outline == ["hint value"])
    let february = try makeDecoder { $0.dateDecodingStrategy = .iso8601 }
      .reported(Box<Date>.self, #"{"value":"2021-02-30T00:00:00Z"}"#)
    #expect(february.report.outline == ["hint value"])
  }

  @Test func enumCasesInAnotherLetterCase() throws {
    enum Mode: String, Decodable { case tram, nightBus, ab, aB }
    enum Level: Int, Decodable { case low, high }
    try expectRepair(#""NIGHTBUS""#, to: Mode.nightBus)
    try expectRepair(#"" tram""#, to: Mode.tram)
    try expectRepair(#""1""#, to: Level.high)
    expectRefusal(#""AB""#, as: Mode.self)
  }

  @Test(arguments: [#"\ud800"#, #"\q"#, #"\udc00"#])
  func damagedTextIsALoss(escape: String) throws {
    let decoded = try makeDecoder(.salvage).reported(
      Box<String>.self, "{\"value\":\"a\(escape)b\"}")
    #expect(decoded.value.value == "a\u{FFFD}b" && decoded.report.outline == ["lost value"])
  }

  @Test func aValueThatNobodyReadsIsNotChecked() throws {
    let data = Data(#"{"value":1,"note":"caf"#.utf8 + [0xE9, 0x0A] + #""}"#.utf8)
    let decoded = try makeDecoder(.strict).decodeWithReport(Box<Int>.self, from: data)
    #expect(decoded.value.value == 1 && decoded.report.findings.isEmpty)
  }
}
