import Foundation

/// A day with no time and no zone, which is the same day for every reader.
public struct CalendarDay:
  Hashable, Comparable, Sendable, Codable, LosslessStringConvertible
{
  public let year: Int
  public let month: Int
  public let day: Int

  /// Creates a day, or nil if there is no such day.
  public init?(year: Int, month: Int, day: Int) {
    guard (0...9999).contains(year), (1...12).contains(month) else { return nil }
    let isLeap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0)
    let lengths = [31, isLeap ? 29 : 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]
    guard (1...lengths[month - 1]).contains(day) else { return nil }
    (self.year, self.month, self.day) = (year, month, day)
  }

  /// Reads `1968-12-21` or `1968/12/21`.
  public init?(_ text: String) {
    let mark: Character = text.contains("/") ? "/" : "-"
    let parts = text.split(separator: mark)
    let numbers = parts.compactMap { $0.allSatisfy(\.isNumber) ? Int($0) : nil }
    guard text.count == 10, parts.map(\.count) == [4, 2, 2], numbers.count == 3 else {
      return nil
    }
    self.init(year: numbers[0], month: numbers[1], day: numbers[2])
  }

  public var description: String { String(format: "%04ld-%02ld-%02ld", year, month, day) }

  /// The instant at which the day begins in a time zone.
  public func start(in timeZone: TimeZone) -> Date {
    var calendar = Calendar(identifier: .gregorian)
    calendar.timeZone = timeZone
    // Foundation's calendar is Julian before 1582, so count back by cycles of 400 years.
    let cycles = year > 1582 ? 0 : 4
    let later = DateComponents(year: year + cycles * 400, month: month, day: day)
    guard let start = calendar.date(from: later) else { return .distantPast }
    return calendar.date(byAdding: .day, value: cycles * -146_097, to: start) ?? .distantPast
  }

  public static func < (left: Self, right: Self) -> Bool {
    (left.year, left.month, left.day) < (right.year, right.month, right.day)
  }

  public init(from decoder: any Decoder) throws {
    let container = try decoder.singleValueContainer()
    guard let day = Self(try container.decode(String.self)) else {
      throw DecodingError.dataCorruptedError(in: container, debugDescription: "Expected a day.")
    }
    self = day
  }

  public func encode(to encoder: any Encoder) throws { try description.encode(to: encoder) }
}
