import Foundation

/// Reads the written forms of an instant that cannot be mistaken for another. It never consults
/// the device's locale, calendar or zone.
package enum DateText {
  /// The instant and the form that it was written in. `timeZone` applies when the text has none.
  package static func parse(_ text: String, timeZone: TimeZone = .gmt) -> (
    date: Date, form: Wire.DateForm
  )? {
    text.trimmed.withBytes(fields).map { ($0.date(in: timeZone), $0.form) }
  }

  /// A day alone, as `1968-12-21` or `1968/12/21`.
  static func day(_ bytes: ByteRun) -> CalendarDay? { bytes.count == 10 ? fields(bytes)?.day : nil }

  struct Fields {
    var day: CalendarDay
    var form: Wire.DateForm
    var seconds = 0
    var nanoseconds = 0
    /// Seconds east of Greenwich, if the text says.
    var zoneOffset: Int?

    func date(in timeZone: @autoclosure () -> TimeZone) -> Date {
      // 11,323 days lie between 1970 and Foundation's reference date.
      let local = Double(day.daysSince1970 - 11323) * 86400 + Double(seconds)
      let offset = zoneOffset ?? Self.offset(ofLocalTime: local, in: timeZone())
      return Date(
        timeIntervalSinceReferenceDate: local - Double(offset) + Double(nanoseconds) / 1e9)
    }

    /// The offset depends on the instant, so a first estimate of the instant is refined once.
    private static func offset(ofLocalTime local: Double, in zone: TimeZone) -> Int {
      let estimate = zone.secondsFromGMT(for: Date(timeIntervalSinceReferenceDate: local))
      return zone.secondsFromGMT(
        for: Date(timeIntervalSinceReferenceDate: local - Double(estimate)))
    }
  }

  static func fields(_ bytes: ByteRun) -> Fields? {
    var cursor = DateCursor(bytes: bytes)
    let startsWithYear = bytes.count >= 10 && bytes[0].isDigit && bytes[2].isDigit
    let fields = startsWithYear ? cursor.readNumeric() : cursor.readNamed()
    return cursor.isAtEnd ? fields : nil
  }
}

private struct DateCursor {
  private static let months = DateText.monthNames.map { $0.lowercased() }
  private static let weekdays: Set = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"]
  /// The zone names of RFC 2822, in hours. Other abbreviations mean several zones.
  private static let zones = [
    "z": 0, "ut": 0, "utc": 0, "gmt": 0, "est": -5, "edt": -4, "cst": -6, "cdt": -5, "mst": -7,
    "mdt": -6, "pst": -8, "pdt": -7,
  ]

  let bytes: ByteRun
  var position = 0

  var isAtEnd: Bool { position == bytes.count }

  /// ISO 8601, and its relatives with a space for the T or slashes for the hyphens.
  mutating func readNumeric() -> DateText.Fields? {
    guard let year = number(digits: 4) else { return nil }
    let separator = current == .minus || current == .slash ? current : nil
    if let separator { _ = skip(separator) }
    guard let month = number(digits: 2), separator.map({ skip($0) }) ?? true,
      let dayOfMonth = number(digits: 2),
      let day = CalendarDay(year: year, month: month, day: dayOfMonth)
    else { return nil }
    var fields = DateText.Fields(day: day, form: .day)
    if isAtEnd { return fields }

    let isSpaced = separator != nil && skip(.space)
    guard isSpaced || skip(0x54) || skip(0x74),
      readTime(into: &fields, hasColons: separator != nil)
    else { return nil }
    if isAtEnd {
      fields.form = separator == .slash ? .slashed : isSpaced ? .spaced : .zoneless
      return fields
    }
    _ = skip(.space)
    fields.form = .iso8601
    fields.zoneOffset = readZone()
    return fields.zoneOffset == nil ? nil : fields
  }

  /// `Tue, 3 Jun 2008 11:05:30 GMT`, or `Tue Jun 03 11:05:30 +0000 2008`.
  mutating func readNamed() -> DateText.Fields? {
    if current.isLetter {
      guard Self.weekdays.contains(word()) else { return nil }
      _ = skip(.comma)
      guard skipSpaces() else { return nil }
    }
    if current.isLetter { return readMonthFirst() }
    guard let dayOfMonth = shortNumber(), skipSpaces(), let month = month(), skipSpaces(),
      let year = number(digits: 4), skipSpaces(),
      let day = CalendarDay(year: year, month: month, day: dayOfMonth)
    else { return nil }
    var fields = DateText.Fields(day: day, form: .rfc2822)
    guard readTime(into: &fields, hasColons: true) else { return nil }
    guard skipSpaces() else { return fields }
    fields.zoneOffset = readZone()
    return fields.zoneOffset == nil ? nil : fields
  }

  private mutating func readMonthFirst() -> DateText.Fields? {
    var fields = DateText.Fields(day: CalendarDay(daysSince1970: 0), form: .ctime)
    guard let month = month(), skipSpaces(), let dayOfMonth = shortNumber(), skipSpaces(),
      readTime(into: &fields, hasColons: true), skipSpaces()
    else { return nil }
    if !current.isDigit {
      fields.zoneOffset = readZone()
      guard fields.zoneOffset != nil, skipSpaces() else { return nil }
    }
    guard let year = number(digits: 4),
      let day = CalendarDay(year: year, month: month, day: dayOfMonth)
    else { return nil }
    fields.day = day
    return fields
  }

  private mutating func readTime(into fields: inout DateText.Fields, hasColons: Bool) -> Bool {
    guard let hour = number(digits: 2), hour < 24, !hasColons || skip(.colon),
      let minute = number(digits: 2), minute < 60
    else { return false }
    fields.seconds = hour * 3600 + minute * 60
    guard hasColons ? skip(.colon) : current.isDigit else { return true }
    guard let second = number(digits: 2), second <= 60 else { return false }
    fields.seconds += second
    guard skip(.period) || skip(.comma) else { return true }
    guard current.isDigit else { return false }
    var scale = 100_000_000
    while current.isDigit {
      fields.nanoseconds += Int(current - .digitZero) * scale
      scale /= 10
      position += 1
    }
    return true
  }

  private mutating func readZone() -> Int? {
    if skip(0x5A) { return 0 }
    if current.isLetter {
      guard let hours = Self.zones[word()] else { return nil }
      guard hours == 0, current == .plus || current == .minus else { return hours * 3600 }
    }
    let sign = current == .minus ? -1 : 1
    guard skip(.plus) || skip(.minus), let hours = number(digits: 2), hours < 24 else { return nil }
    guard skip(.colon) || current.isDigit else { return sign * hours * 3600 }
    guard let minutes = number(digits: 2), minutes < 60 else { return nil }
    return sign * (hours * 3600 + minutes * 60)
  }

  private var current: UInt8 { bytes[position] }

  private mutating func skip(_ byte: UInt8) -> Bool {
    guard current == byte else { return false }
    position += 1
    return true
  }

  private mutating func skipSpaces() -> Bool {
    guard skip(.space) else { return false }
    while skip(.space) {}
    return true
  }

  @inline(__always) private mutating func number(digits: Int) -> Int? {
    var (value, remaining) = (0, digits)
    while remaining > 0 {
      guard current.isDigit else { return nil }
      value = value &* 10 &+ Int(current &- .digitZero)
      position += 1
      remaining &-= 1
    }
    return value
  }

  private mutating func shortNumber() -> Int? {
    number(digits: bytes[position + 1].isDigit ? 2 : 1)
  }

  private mutating func month() -> Int? { Self.months.firstIndex(of: word()).map { $0 + 1 } }

  private mutating func word() -> String {
    let first = position
    while current.isLetter { position += 1 }
    return bytes.slice(from: first, to: position).text.lowercased()
  }
}
