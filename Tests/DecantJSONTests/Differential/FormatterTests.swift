import Foundation
import Testing

@testable import DecantJSON

/// Holds the strategy `.formatter` to the formatter itself.
struct FormatterTests {
  private static let patterns = [
    "yyyy-MM-dd'T'HH:mm:ssZ", "yyyy-MM-dd'T'HH:mm:ss.SSSXXXXX", "yyyy-MM-dd HH:mm:ss", "dd/MM/yyyy",
    "yyyyMMddHHmm", "d MMM yyyy h:mm a",
  ]
  private static let zones = [
    "UTC", "Europe/Paris", "America/St_Johns", "Australia/Lord_Howe", "Pacific/Apia",
  ]
  private static let locales = ["en_US_POSIX", "de_DE", "ar_EG", "th_TH", "ja_JP"]
  private static let calendars: [Calendar.Identifier?] = [
    nil, nil, .gregorian, .iso8601, .buddhist, .japanese,
  ]
  /// Changes of the clocks, the day that Samoa skipped, and the start of the Gregorian calendar.
  private static let edges = [
    1_711_846_800.0, 1_729_990_800, 1_325_239_200, 1_712_415_600, -12_219_292_800,
  ]

  private func formatter(_ pattern: String, zone: String = "UTC", locale: String = "en_US_POSIX")
    -> DateFormatter
  {
    let formatter = DateFormatter()
    formatter.locale = Locale(identifier: locale)
    formatter.timeZone = TimeZone(identifier: zone)
    formatter.dateFormat = pattern
    return formatter
  }

  private func decoder(with myFormatter: DateFormatter) -> DecantDecoder {
    let decoder = DecantDecoder()
    decoder.dateDecodingStrategy = .formatter(myFormatter)
    decoder.tolerance = .strict
    return decoder
  }

  @Test(arguments: patterns) func itReadsWhatTheFormatterReads(pattern: String) {
    var random = SeededRandom(seed: 7)
    var shortcuts = 0
    for _ in 0..<12 * testScale {
      let real = formatter(
        pattern, zone: Self.zones.randomElement(using: &random) ?? "",
        locale: Self.locales.randomElement(using: &random) ?? "")
      if let name = Self.calendars.randomElement(using: &random) ?? nil {
        real.calendar = Calendar(identifier: name)
      }
      let decoder = decoder(with: real)
      // Text from another zone falls on times that this one skips or repeats.
      for writer in [real, formatter(pattern)] {
        let times =
          Self.edges.map { $0 + .random(in: -1e4...9e4, using: &random) }
          + (0..<10).map { _ in Double.random(in: -3e9...5e9, using: &random) }
        for time in times {
          let whole = writer.string(from: Date(timeIntervalSince1970: time))
          for text in [whole, whole.replacing("1", with: "6"), String(whole.dropLast())] {
            let read = try? decoder.decode(Date.self, from: JSONValue.string(text).description)
            #expect(
              read == real.date(from: text),
              "\(text), \(real.locale.identifier), \(real.timeZone.identifier)")
            if FormatterShortcut.of(real).flatMap({ text.withBytes($0.date) }) != nil {
              shortcuts += 1
            }
          }
        }
      }
    }
    #expect((shortcuts > 0) == !pattern.contains("MMM"))
  }

  @Test func itNoticesAChangeOfTheFormatter() throws {
    let real = formatter("yyyy-MM-dd HH:mm")
    let decoder = decoder(with: real)
    let text = #""2024-01-02 10:00""#
    let before = try decoder.decode(Date.self, from: text)
    real.timeZone = TimeZone(secondsFromGMT: 3600)
    #expect(try decoder.decode(Date.self, from: text) == before - 3600)
    real.dateFormat = "yyyy-dd-MM HH:mm"
    #expect(try decoder.decode(Date.self, from: text) == before - 3600 + 30 * 86400)
  }
}
