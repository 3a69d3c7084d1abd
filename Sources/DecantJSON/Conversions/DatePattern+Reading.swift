extension DatePattern {
  /// Whether the text is a real day or time in this pattern.
  package func matches(_ text: String) -> Bool { fields(text) != nil }

  func fields(_ text: String) -> DateText.Fields? { text.trimmed.withBytes(fields) }

  func fields(_ bytes: ByteRun) -> DateText.Fields? {
    var cursor = DateCursor(bytes: bytes)
    var parts = Parts()
    for piece in pieces where !parts.read(piece, from: &cursor) { return nil }
    return cursor.isAtEnd ? parts.fields : nil
  }

  private struct Parts {
    var year = 0
    var month = 0
    var day = 0
    var seconds = 0
    var nanoseconds = 0
    var weekday: Int?
    var zoneOffset: Int?

    var fields: DateText.Fields? {
      // A weekday that disagrees shows that the day and the month were swapped.
      guard let day = CalendarDay(year: year, month: month, day: day),
        weekday == nil || weekday == day.weekday
      else { return nil }
      return DateText.Fields(
        day: day, form: .iso8601, seconds: seconds, nanoseconds: nanoseconds, zoneOffset: zoneOffset
      )
    }

    mutating func read(_ piece: Piece, from cursor: inout DateCursor) -> Bool {
      switch piece {
      case .byte(let byte): return cursor.skip(byte)
      case .field(let unit, let width):
        guard let value = Self.value(of: unit, width: width, from: &cursor) else { return false }
        return take(value, as: unit)
      }
    }

    private static func value(of unit: Unit, width: Int, from cursor: inout DateCursor) -> Int? {
      switch unit {
      case .month where width > 2: cursor.name(among: DateCursor.months)
      case .weekday: cursor.name(among: DateCursor.weekdays)
      case .dayHalf: cursor.name(among: ["am", "pm"])
      case .zone: cursor.skip(0x5A) ? 0 : cursor.readOffset()
      case .fraction:
        cursor.number(digits: width).map { (width..<9).reduce($0) { value, _ in value * 10 } }
      case .year, .month, .day, .hour, .clockHour, .minute, .second:
        width == 1 ? cursor.shortNumber() : cursor.number(digits: width)
      }
    }

    private mutating func take(_ value: Int, as unit: Unit) -> Bool {
      switch unit {
      case .year: year = value
      case .month: month = value
      case .day: day = value
      case .weekday: weekday = value
      case .hour where value < 24: seconds += value * 3600
      case .clockHour where (1...12).contains(value): seconds += value % 12 * 3600
      case .dayHalf: seconds += (value - 1) * 12 * 3600
      case .minute where value < 60: seconds += value * 60
      case .second where value <= 60: seconds += value
      case .fraction: nanoseconds = value
      case .zone: zoneOffset = value
      case .hour, .clockHour, .minute, .second: return false
      }
      return true
    }
  }
}

extension CalendarDay {
  /// From 1 for Monday.
  var weekday: Int { (daysSince1970 % 7 + 10) % 7 + 1 }
}
