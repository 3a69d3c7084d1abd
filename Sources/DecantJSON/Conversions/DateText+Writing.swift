import Foundation

extension DateText {
  /// An instant in UTC, with as many digits of a second as it takes to read back the same.
  ///
  /// Instants outside the years 0 to 9999 are clamped.
  package static func string(from date: Date, form: Wire.DateForm = .iso8601) -> String {
    let interval = date.timeIntervalSinceReferenceDate
    let clamped = interval.isNaN ? 0 : min(max(interval, -63_145_526_400), 252_423_993_599)
    let whole = clamped.rounded(.down)
    let days = (whole / 86400).rounded(.down)
    let day = CalendarDay(daysSince1970: Int(days) + 11323)
    let seconds = Int(whole - days * 86400)
    let fraction = fractionDigits(of: clamped, above: whole)
    let time =
      "\((seconds / 3600).padded(2)):\((seconds / 60 % 60).padded(2)):\((seconds % 60).padded(2))"
      + fraction

    let weekday = ["Thu", "Fri", "Sat", "Sun", "Mon", "Tue", "Wed"][(day.daysSince1970 % 7 + 7) % 7]
    let month = monthNames[day.month - 1]
    switch form {
    case .dotNet: return "/Date(\(Int64(((clamped + 978_307_200) * 1000).rounded())))/"
    case .zoneless: return "\(day)T\(time)"
    case .spaced: return "\(day) \(time)"
    case .slashed:
      return "\(day.year.padded(4))/\(day.month.padded(2))/\(day.day.padded(2)) \(time)"
    case .day where seconds == 0 && fraction.isEmpty: return day.description
    case .rfc2822:
      return "\(weekday), \(day.day.padded(2)) \(month) \(day.year.padded(4)) \(time) +0000"
    case .ctime:
      return "\(weekday) \(month) \(day.day.padded(2)) \(time) +0000 \(day.year.padded(4))"
    default: return "\(day)T\(time)Z"
    }
  }

  static let monthNames = [
    "Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec",
  ]

  private static func fractionDigits(of interval: Double, above whole: Double) -> String {
    guard interval != whole else { return "" }
    var text = ""
    for (digits, scale) in [(3, 1e3), (6, 1e6), (9, 1e9)] {
      let units = min(((interval - whole) * scale).rounded(), scale - 1)
      text = "." + Int(units).padded(digits)
      if whole + units * (1e9 / scale) / 1e9 == interval { break }
    }
    return text
  }
}
