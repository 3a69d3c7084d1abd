import DecantJSON
import Foundation
import Testing

struct DatePatternTests {
  private func read(_ json: String, as pattern: String) throws -> Decoded<Date> {
    try DecantDecoder().read(from: Data(json.utf8)) { try $0.date(pattern: pattern) }
  }

  @Test(arguments: [
    ("dd/MM/yyyy", "03/04/1986", "1986-04-03T00:00:00Z"),
    ("M/d/yyyy h:mm:ss a", "3/4/1986 12:05:09 PM", "1986-03-04T12:05:09Z"),
    ("EEEE, MMMM d, yyyy", "Monday, December 29, 1969", "1969-12-29T00:00:00Z"),
    ("yyyyMMddHHmmssSSS", "20240229235958120", "2024-02-29T23:59:58.120Z"),
    ("yyyy年M月d日 H時", "2024年1月2日 3時", "2024-01-02T03:00:00Z"),
    ("d MMM yyyy HH 'o''clock' XXX", "11 Apr 1986 07 o'clock Z", "1986-04-11T07:00:00Z"),
    ("dd/MMM/yyyy:HH:mm Z", "10/Oct/2000:13:55 +0000", "2000-10-10T13:55:00Z"),
  ])
  func aPatternReadsAndWritesTheSameText(pattern: String, text: String, instant: String) throws {
    let decoded = try read("\"\(text)\"", as: pattern)
    #expect(DateText.string(from: decoded.value) == instant && decoded.report.findings.isEmpty)
    #expect(Wire.value(decoded.value, pattern: pattern) == .string(text))
  }

  @Test(arguments: [
    ("dd/MM/yyyy", "04/13/1986"), ("dd/MM/yyyy", "29/02/1900"), ("dd/MM/yyyy", "03/04/86"),
    ("dd/MM/yyyy", "03/04/1986 10:00"), ("dd/MM/yyyy", "1986-04-03"), ("dd/MM/yyyy", "٠٣/04/1986"),
    ("EEE dd/MM/yyyy", "Tue 03/04/1986"), ("d/M/yyyy h a", "3/4/1986 13 PM"),
    ("d/M/yyyy HH", "3/4/1986 24"), ("d MMM yyyy", "3 Avr 1986"),
  ])
  func whatIsNotInThePatternIsAnError(pattern: String, text: String) {
    do {
      Issue.record("It was read as \(try read("\"\(text)\"", as: pattern).value).")
    } catch {
      let remedy = "Correct the pattern \"\(pattern)\" in the schema file."
      #expect((error as? DecantError)?.remedy == remedy)
    }
  }

  @Test func anOffsetIsReadAndDigitsWithoutQuotesAreARepair() throws {
    let zoned = try read(#""1/1/1970 02:00+01:30""#, as: "d/M/yyyy HH:mmxxx")
    #expect(zoned.value.timeIntervalSince1970 == 1800)
    let bare = try read("19700102", as: "yyyyMMdd")
    #expect(bare.value.timeIntervalSince1970 == 86400)
    #expect(bare.report.findings.map(\.kind) == [.repaired])
  }

  @Test func aTimeIsNeverCutDownToADay() throws {
    let date = Date(timeIntervalSince1970: 54_030)
    #expect(Wire.value(date, pattern: "d/M/yyyy HH:mm") == "1/1/1970 15:00")
    #expect(Wire.value(date, pattern: "d/M/yyyy") == "1970-01-01T15:00:30Z")
    #expect(try read(#""1970-01-01T15:00:30Z""#, as: "d/M/yyyy").value == date)
  }

  @Test func fiveZsAreAnOffsetWithAColon() throws {
    let decoder = DecantDecoder()
    decoder.tolerance = .strict
    decoder.dateDecodingStrategy = .pattern("dd.MM.yyyy HH:mmZZZZZ")
    let dates = try decoder.decode(
      [Date].self, from: #"["01.01.1970 02:00+01:00","01.01.1970 00:01Z"]"#)
    #expect(dates.map(\.timeIntervalSince1970) == [3600, 60])
  }
}
