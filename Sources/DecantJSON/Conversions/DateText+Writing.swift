import Foundation

extension DateText {
  private static let weekdayNames = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"]
  private static let monthNames = [
    "Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec",
  ]

  /// An instant with the fewest digits of a second that read back the same.
  ///
  /// Only a form without a zone of its own takes a `timeZone`. Instants outside the years 0 to 9999
  /// are clamped. Unless `isExact`, the same Unix time counts as the same, though its `Date` may
  /// differ in the last bit.
  package static func string(
    from date: Date, form: Wire.DateForm = .iso8601, in timeZone: TimeZone = .gmt,
    isExact: Bool = false
  ) -> String {
    let fields = Fields(date, in: timeZone, isExact: isExact)
    let (day, time) = (fields.day, fields.timeText)
    let weekday = weekdayNames[day.weekday - 1]
    let month = monthNames[day.month - 1]
    switch form {
    case .dotNet:
      let seconds = Fields.clamped(date) + Date.timeIntervalBetween1970AndReferenceDate
      return "/Date(\(Int64((seconds * 1000).rounded())))/"
    case .zoneless: return "\(day)T\(time)"
    case .spaced: return "\(day) \(time)"
    case .slashed:
      return "\(day.year.padded(4))/\(day.month.padded(2))/\(day.day.padded(2)) \(time)"
    case .day: return day.start(in: timeZone) == date ? day.description : string(from: date)
    case .rfc2822:
      return "\(weekday), \(day.day.padded(2)) \(month) \(day.year.padded(4)) \(time) +0000"
    case .ctime:
      return "\(weekday) \(month) \(day.day.padded(2)) \(time) +0000 \(day.year.padded(4))"
    case .iso8601, .epochSeconds, .epochMilliseconds, .epochMicroseconds:
      return "\(day)T\(time)Z"
    }
  }
}

extension DateText.Fields {
  /// The years 0 to 9999, in seconds since Foundation's reference date.
  private static let writable = -63_145_526_400.0...252_423_993_599.0

  /// What the clocks of a zone show at an instant.
  init(_ date: Date, in timeZone: TimeZone, isExact: Bool = false) {
    let interval = Self.clamped(date)
    let whole = interval.rounded(.down)
    let offset = timeZone.secondsFromGMT(for: Date(timeIntervalSinceReferenceDate: whole))
    let local = whole + Double(offset)
    let days = (local / 86400).rounded(.down)
    self.init(
      day: CalendarDay(daysSince1970: Int(days) + 11323), form: .iso8601,
      seconds: Int(local - days * 86400),
      nanoseconds: Self.nanoseconds(of: interval, above: whole, isExact: isExact))
  }

  /// `21:21:21`, with 3, 6 or 9 digits of a fraction if there is one.
  fileprivate var timeText: String {
    let clock = [seconds / 3600, seconds / 60 % 60, seconds % 60].map { $0.padded(2) }
    var fraction = nanoseconds.padded(9)
    while fraction.hasSuffix("000") { fraction.removeLast(3) }
    return clock.joined(separator: ":") + (fraction.isEmpty ? "" : "." + fraction)
  }

  fileprivate static func clamped(_ date: Date) -> Double {
    let interval = date.timeIntervalSinceReferenceDate
    return interval.isNaN ? 0 : min(max(interval, writable.lowerBound), writable.upperBound)
  }

  /// The roundest count that stands for the instant.
  private static func nanoseconds(of interval: Double, above whole: Double, isExact: Bool) -> Int {
    func rounded(to step: Double) -> Double {
      min(((interval - whole) * (1e9 / step)).rounded() * step, 1e9 - step)
    }
    // A date that was made of Unix time has been rounded twice, and so misses its millisecond.
    let epoch = Date.timeIntervalBetween1970AndReferenceDate
    let milliseconds = rounded(to: 1e6)
    let asUnixTime = (whole + epoch + milliseconds / 1e9) - epoch
    if !isExact, asUnixTime == interval { return Int(milliseconds) }
    let exact = [1e6, 1e3].lazy.map(rounded).first { whole + $0 / 1e9 == interval }
    return Int(exact ?? rounded(to: 1))
  }
}
