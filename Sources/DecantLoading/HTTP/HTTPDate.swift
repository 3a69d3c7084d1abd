import Foundation

/// Reads the three forms of date that HTTP allows (RFC 9110, section 5.6.7).
enum HTTPDate {
  private static let months = [
    "jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec",
  ]

  /// - Parameter now: Decides the century of a two-digit year.
  static func parse(_ text: String, now: Date) -> Date? {
    let words = text.lowercased().utf8.split { " ,-:".utf8.contains($0) }
      .map { String(decoding: $0, as: UTF8.self) }
    let parts: [String]
    if words.count == 8, ["gmt", "utc", "+0000"].contains(words[7]) {
      parts = Array(words[1...6])  // Sun, 06 Nov 1994 08:49:37 GMT, or with 06-Nov-94
    } else if words.count == 7 {
      parts = [2, 1, 6, 3, 4, 5].map { words[$0] }  // Sun Nov  6 08:49:37 1994
    } else {
      return nil
    }
    guard let day = number(parts[0], in: 1...31), let month = months.firstIndex(of: parts[1]),
      let year = year(parts[2], now: now), let hour = number(parts[3], in: 0...23),
      let minute = number(parts[4], in: 0...59), let second = number(parts[5], in: 0...60),
      let midnight = CalendarDay(year: year, month: month + 1, day: day)?.start(in: .gmt)
    else { return nil }
    return midnight + TimeInterval(hour * 3600 + minute * 60 + second)
  }

  private static func number(_ text: String, in range: ClosedRange<Int>) -> Int? {
    guard text.utf8.allSatisfy(FieldSyntax.isDigit), let number = Int(text) else { return nil }
    return range.contains(number) ? number : nil
  }

  private static func year(_ text: String, now: Date) -> Int? {
    guard text.utf8.count == 2 else { return number(text, in: 1000...9999) }
    guard let ending = number(text, in: 0...99) else { return nil }
    // The latest such year that is at most fifty years ahead.
    let latest = 1970 + Int(now.timeIntervalSince1970 / (365.2425 * 86400)) + 50
    return latest - (latest - ending) % 100
  }
}
