import Foundation

/// Reads the three forms of date that HTTP allows (RFC 9110, section 5.6.7).
enum HTTPDate {
  /// - Parameter now: Decides the century of a two-digit year.
  static func parse(_ text: String, now: Date) -> Date? {
    guard let (date, form) = DateText.recognize(withCentury(text, now: now)) else { return nil }
    let isUniversal = ["gmt", "utc", "+0000"].contains { text.lowercased().hasSuffix($0) }
    return form == .ctime || (form == .rfc2822 && isUniversal) ? date : nil
  }

  /// Completes the year of `Sunday, 06-Nov-94 08:49:37 GMT` to the latest that is at most fifty
  /// years ahead.
  private static func withCentury(_ text: String, now: Date) -> String {
    guard let hyphen = text.lastIndex(of: "-") else { return text }
    let digits = text[hyphen...].dropFirst().prefix(while: \.isNumber)
    guard digits.count == 2, let ending = Int(digits) else { return text }
    let secondsPerYear = 365.2425 * 86400
    let latest = 1970 + Int(now.timeIntervalSince1970 / secondsPerYear) + 50
    let year = latest - (latest - ending) % 100
    return "\(text[...hyphen])\(year)\(text[digits.endIndex...])"
  }
}
