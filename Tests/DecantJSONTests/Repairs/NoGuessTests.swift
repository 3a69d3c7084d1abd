import DecantJSON
import Foundation
import Testing

/// Values that have a second reading, where a repair would give a plausible wrong one.
struct NoGuessTests {
  let int = Properties.int
  let text = Properties.text

  @Test(arguments: [
    #"{"message":"Bad credentials"}"#, #"{"title":"Not Found","status":404,"detail":"No such id"}"#,
    #"{"title":"a"}"#,
  ])
  func aRootObjectIsNoListOfARecordThatTakesAnything(json: String) throws {
    for tolerance in [Tolerance.repair, .salvage] {
      let decoder = makeDecoder(tolerance)
      _ = try decoder.failure([Note].self, json)
      _ = try decoder.failure([Failable<Item>].self, json)
      _ = try decoder.failure([Item?].self, json)
      #expect(throws: DecantError.self) {
        try decoder.read(from: Data(json.utf8), Properties.note.array.read)
      }
    }
  }

  @Test func anObjectIsAListOfOneIfItsKeysAreRead() throws {
    #expect(try makeDecoder().decode([Item].self, from: #"{"id":1}"#) == [Item(id: 1)])
    let wrapped = try makeDecoder().decode([Failable<Item>].self, from: #"{"id":1}"#)
    #expect(wrapped.map(\.value) == [Item(id: 1)])
    Properties.note.array.repairs(#"{"title":"a"}"#, to: [Note(title: "a")])
    Properties.note.array.refuses(#"{"message":"Bad credentials"}"#)
  }

  @Test(arguments: ["false", #""N/A""#, #"" ""#, #""none""#])
  func aFlagOrAPlaceholderIsNoElement(json: String) {
    text.array.optional.repairs(json, to: nil)
    int.array.optional.repairs(json, to: nil)
  }

  @Test func whatIsAnElement() {
    text.array.refuses("true", #""N/A""#)
    int.array.repairs(#""15""#, to: [15], findings: ["repaired value", "repaired value"])
  }

  @Test func aPointMayMarkThousands() throws {
    int.refuses(#""1.000""#, #""-12.000""#, #"" 250.000""#)
    int.array.refuses(#""1.000""#)
    for (json, value) in [("1.0", 1), ("0.000", 0), ("1000.000", 1000), ("1.0000", 1)] {
      int.repairs("\"\(json)\"", to: value)
    }
    Properties.double.repairs(#""1.000""#, to: 1)
    try expectRepair(#""1.000""#, to: Decimal(1))
  }

  @Test(arguments: ["America/Santiago", "America/New_York", "Europe/London", "Pacific/Auckland"])
  func localTimesAroundAChangeOfTheClocksAreCalendars(name: String) throws {
    var calendar = Calendar(identifier: .gregorian)
    calendar.timeZone = try #require(TimeZone(identifier: name))
    var date = Properties.date
    date.configure = { [zone = calendar.timeZone] in $0.timeZone = zone }
    let days = [(3, 10), (3, 31), (4, 6), (4, 7), (9, 8), (9, 29), (10, 27), (11, 3)]
    for (month, day) in days {
      for hour in [0, 1, 2, 3, 23] {
        let parts = [month, day, hour].map { String(100 + $0).dropFirst() }
        let json = "\"2024-\(parts[0])-\(parts[1])\(hour == 0 ? "" : " \(parts[2]):30:00")\""
        let expected = calendar.date(
          from: DateComponents(
            year: 2024, month: month, day: day, hour: hour, minute: hour == 0 ? 0 : 30))
        #expect(date.results(json, .repair).map { $0?.value } == [expected, expected], "\(json)")
      }
    }
  }

  @Test func aZonesNameMayMeanSeveral() {
    Properties.date.refuses(#""2008-06-03 11:05:30 CST""#, #""Tue Jun 03 11:05:30 CST 2008""#)
    for result in Properties.date.results(#""Tue, 3 Jun 2008 11:05:30 CST""#, .repair) {
      #expect(result?.value.timeIntervalSince1970 == 1_212_512_730)
      #expect(result?.report.outline.contains("hint value") == false)
    }
    for result in Properties.date.results(#""2008-06-03 11:05:30 PDT""#, .repair) {
      #expect(result?.value.timeIntervalSince1970 == 1_212_516_330)
      #expect(result?.report.outline.contains("hint value") == true)
    }
  }

  @Test(arguments: [
    ("1700000000123", Wire.DateForm.epochSeconds, "milliseconds"),
    ("1700000000", .epochMilliseconds, "seconds"),
  ])
  func aCountInAnotherUnit(json: String, form: Wire.DateForm, unit: String) throws {
    let (ours, theirs) = (makeDecoder(), JSONDecoder())
    for decoder in [ours, theirs] {
      decoder.dateDecodingStrategy =
        form == .epochSeconds ? .secondsSince1970 : .millisecondsSince1970
    }
    let decoded = try ours.reported(Date.self, json)
    #expect(try decoded.value == theirs.decode(Date.self, from: Data(json.utf8)))
    #expect(decoded.report.findings.map(\.kind) == [.hint])
    let failures = [
      try caught(DecantError.self) { try ours.read(from: Data(json.utf8)) { try $0.date(form) } },
      try ours.failure(Date.self, "\"\(json)\""),
    ]
    for message in failures.map(\.message) + decoded.report.findings.map(\.message) {
      #expect(message.contains("looks like \(unit) since 1970"))
    }
  }

  @Test func aQuotedDayIsNoCountOfSeconds() { Properties.seconds.refuses(#""20200102""#) }
}
