import Foundation

extension DatePattern {
  /// An instant without the units that are finer than the pattern's. It is in UTC if the pattern has
  /// a zone, and otherwise in `timeZone`.
  ///
  /// Where that would leave only a day, which might be another in the reader's zone, it is ISO 8601.
  func string(from date: Date, in timeZone: TimeZone) -> String {
    let fields = DateText.Fields(date, in: hasZone ? .gmt : timeZone)
    guard hasTime || fields.day.start(in: timeZone) == date else {
      return DateText.string(from: date)
    }
    return string(from: fields)
  }

  func string(from fields: DateText.Fields) -> String {
    let bytes = pieces.flatMap { piece in
      switch piece {
      case .byte(let byte): [byte]
      case .field(let unit, let width): Array(Self.text(of: unit, width: width, in: fields).utf8)
      }
    }
    return String(decoding: bytes, as: UTF8.self)
  }

  private static func text(of unit: Unit, width: Int, in fields: DateText.Fields) -> String {
    func name(_ name: String) -> String {
      name.prefix(1).uppercased() + name.prefix(width == 3 ? 3 : .max).dropFirst()
    }
    let (day, hour) = (fields.day, fields.seconds / 3600)
    return switch unit {
    case .year: day.year.padded(width)
    case .month: width > 2 ? name(DateCursor.months[day.month - 1]) : day.month.padded(width)
    case .day: day.day.padded(width)
    case .weekday: name(DateCursor.weekdays[day.weekday - 1])
    case .hour: hour.padded(width)
    case .clockHour: ((hour + 11) % 12 + 1).padded(width)
    case .dayHalf: hour < 12 ? "AM" : "PM"
    case .minute: (fields.seconds / 60 % 60).padded(width)
    case .second: (fields.seconds % 60).padded(width)
    case .fraction: String(fields.nanoseconds.padded(9).prefix(width))
    case .zone(let hasZ): hasZ ? "Z" : ["+00", "+0000", "+00:00"][width - 1]
    }
  }
}
