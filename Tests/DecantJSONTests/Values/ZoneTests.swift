import DecantJSON
import Foundation
import Testing

struct ZoneTests {
  private let paris: TimeZone

  init() throws { paris = try #require(TimeZone(identifier: "Europe/Paris")) }

  private func formatter(_ pattern: String, in zone: TimeZone) -> DateFormatter {
    let formatter = DateFormatter()
    formatter.locale = Locale(identifier: "en_US_POSIX")
    formatter.timeZone = zone
    formatter.dateFormat = pattern
    return formatter
  }

  @Test(arguments: ["Europe/Paris", "America/St_Johns", "Pacific/Kiritimati", "America/Santiago"])
  func timesAreWrittenAsFoundationShowsThem(name: String) throws {
    let timeZone = try #require(TimeZone(identifier: name))
    let zone = Wire.Zone(of: makeDecoder { $0.timeZone = timeZone })
    let spaced = formatter("yyyy-MM-dd HH:mm:ss", in: timeZone)
    let pattern = "EEE d MMM yyyy h:mm a"
    let patterned = formatter(pattern, in: timeZone)
    for seconds in stride(from: 1.0e9, to: 1.8e9, by: 2_345_677) {
      let date = Date(timeIntervalSince1970: seconds)
      #expect(Wire.value(date, form: .spaced, in: zone)?.stringValue == spaced.string(from: date))
      let written = Wire.value(date, pattern: pattern, in: zone)?.stringValue
      #expect(written == patterned.string(from: date))
    }
  }

  @Test func aFormThatNamesItsZoneStaysInUTC() {
    let zone = Wire.Zone(of: makeDecoder { $0.timeZone = paris })
    let date = Date(timeIntervalSince1970: 0)
    #expect(Wire.value(date, form: .iso8601, in: zone) == "1970-01-01T00:00:00Z")
    #expect(Wire.value(date, pattern: "yyyyMMdd HH Z", in: zone) == "19700101 00 +0000")
    #expect(Wire.value(date, form: .day, in: zone) == "1970-01-01T00:00:00Z")
    #expect(Wire.value(date - 3600, form: .day, in: zone) == "1970-01-01")
    #expect(Wire.value(date - 3600, pattern: "dd.MM.yyyy", in: zone) == "01.01.1970")
  }

  @Test func unixTimeKeepsItsMilliseconds() {
    for count in 1...999 {
      let date = Date(timeIntervalSince1970: 1_700_000_000 + Double(count) / 1000)
      let digits = String(String(1000 + count).dropFirst())
      #expect(DateText.string(from: date) == "2023-11-14T22:13:20.\(digits)Z")
    }
  }

  // MARK: A time that a strategy refuses

  private let other = #"["01/07/2024 12:00","2024-07-01 12:00:00"]"#

  private var hiddenFormatter: JSONDecoder.DateDecodingStrategy {
    .custom { [paris] decoder in
      let container = try decoder.singleValueContainer()
      let text = try container.decode(String.self)
      guard let date = formatter("dd/MM/yyyy HH:mm", in: paris).date(from: text) else {
        throw DecodingError.dataCorruptedError(in: container, debugDescription: "No date.")
      }
      return date
    }
  }

  @Test func aZoneThatCannotBeSeenIsAskedFor() throws {
    let decoder = makeDecoder { $0.dateDecodingStrategy = hiddenFormatter }
    let error = try decoder.failure([Date].self, other)
    #expect(error.path.description == "[1]")
    #expect(error.remedy == "Set the decoder's timeZone to that of your formatter.")
    #expect(try decoder.decode(Date.self, from: #""1970-01-01T00:00Z""#).timeIntervalSince1970 == 0)

    decoder.timeZone = paris
    #expect(Set(try decoder.decode([Date].self, from: other)).count == 1)
  }

  @Test func aPatternsZoneIsSeen() throws {
    let decoder = makeDecoder {
      $0.dateDecodingStrategy = .pattern("dd/MM/yyyy HH:mm", timeZone: paris)
    }
    #expect(Set(try decoder.decode([Date].self, from: other)).count == 1)
  }

  @Test func aFormatterNeverGetsUTC() throws {
    let decoder = makeDecoder {
      $0.dateDecodingStrategy = .formatted(formatter("dd/MM/yyyy HH:mm", in: paris))
    }
    #if canImport(Darwin)
      #expect(Set(try decoder.decode([Date].self, from: other)).count == 1)
    #else
      // Here `.formatted` is a closure, which hides its formatter.
      #expect(try decoder.failure([Date].self, other).remedy?.contains("timeZone") == true)
    #endif
  }
}
