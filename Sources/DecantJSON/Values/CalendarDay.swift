import Foundation

/// A day in the Gregorian calendar, with no time and no zone.
///
/// A `Date` for a launch day or a birthday shows the day before to readers further west. A
/// `CalendarDay` shows the same day everywhere.
public struct CalendarDay: Hashable, Sendable {
  /// The year, from 0 to 9999.
  public let year: Int
  /// The month, from 1 to 12.
  public let month: Int
  /// The day of the month, from 1.
  public let day: Int

  /// Creates a day, or nil if there is no such day, as with February 30.
  public init?(year: Int, month: Int, day: Int) {
    guard year >= 0, year <= 9999, month >= 1, month <= 12, day >= 1 else { return nil }
    let isLeap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0)
    let length = month == 2 ? (isLeap ? 29 : 28) : 30 + (month + month / 8) % 2
    guard day <= length else { return nil }
    self.year = year
    self.month = month
    self.day = day
  }

  /// The instant at which the day begins in a time zone.
  public func start(in timeZone: TimeZone) -> Date {
    DateText.Fields(day: self, form: .day).date(in: timeZone)
  }

  /// The day as text in the reader's locale, such as "Dec 21, 1968".
  public func formatted(
    _ style: Date.FormatStyle.DateStyle = .abbreviated, locale: Locale = .autoupdatingCurrent
  ) -> String {
    start(in: .gmt).formatted(
      Date.FormatStyle(
        date: style, time: .omitted, locale: locale, calendar: locale.calendar, timeZone: .gmt))
  }

  // Counting years from March puts the leap day last, which makes the months regular. The extra
  // 400 years keep the divisions positive.
  var daysSince1970: Int {
    let years = year + 400 - (month <= 2 ? 1 : 0)
    let dayOfYear = (153 * ((month + 9) % 12) + 2) / 5 + day - 1
    return years * 365 + years / 4 - years / 100 + years / 400 + dayOfYear - 865_565
  }

  /// Days outside the years 0 to 9999 are clamped.
  init(daysSince1970: Int) {
    let days = min(max(daysSince1970, -719_528), 2_932_896) + 865_565
    let centuries = (4 * days + 3) / 146_097
    let dayOfCentury = days - 146_097 * centuries / 4
    let years = (4 * dayOfCentury + 3) / 1461
    let dayOfYear = dayOfCentury - 1461 * years / 4
    let months = (5 * dayOfYear + 2) / 153
    day = dayOfYear - (153 * months + 2) / 5 + 1
    month = (months + 2) % 12 + 1
    year = centuries * 100 + years - 400 + (month <= 2 ? 1 : 0)
  }
}

extension CalendarDay: Comparable {
  public static func < (left: CalendarDay, right: CalendarDay) -> Bool {
    (left.year, left.month, left.day) < (right.year, right.month, right.day)
  }
}

extension CalendarDay: LosslessStringConvertible {
  /// Reads a day written as `1968-12-21` or `1968/12/21`.
  public init?(_ description: String) {
    guard let day = Conversion.day(fromText: description) else { return nil }
    self = day
  }

  /// The day as `1968-12-21`.
  public var description: String { "\(year.padded(4))-\(month.padded(2))-\(day.padded(2))" }
}

extension CalendarDay: Codable {
  public init(from decoder: any Decoder) throws {
    let container = try decoder.singleValueContainer()
    guard let day = CalendarDay(try container.decode(String.self)) else {
      throw DecodingError.dataCorruptedError(
        in: container, debugDescription: "Expected a day such as 1968-12-21.")
    }
    self = day
  }

  public func encode(to encoder: any Encoder) throws {
    var container = encoder.singleValueContainer()
    try container.encode(description)
  }
}

extension Int {
  /// The digits, with leading zeros up to a width.
  func padded(_ width: Int) -> String {
    let digits = String(self)
    return String(repeating: "0", count: Swift.max(0, width - digits.utf8.count)) + digits
  }
}
