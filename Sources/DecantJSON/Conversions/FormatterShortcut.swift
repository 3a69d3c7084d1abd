import Foundation

/// Reads on the bytes what a `DateFormatter` would read, several hundred times as fast.
///
/// It takes only what leaves the formatter no choice: a pattern of numbers, text in exactly its
/// widths, a Gregorian date of modern times, and no change of the clocks near it. And since
/// formatters differ between systems, it is first tried against the real one.
struct FormatterShortcut: Sendable {
  /// All that decides how a formatter reads such a pattern.
  fileprivate struct Configuration: Hashable, Sendable {
    let format: String
    let locale: Locale
    let timeZone: TimeZone
    let calendar: Calendar.Identifier
    let gregorianStart: Date?
    let hasOtherWays: Bool

    init(of formatter: DateFormatter) {
      format = formatter.dateFormat ?? ""
      locale = formatter.locale
      timeZone = formatter.timeZone
      calendar = formatter.calendar.identifier
      gregorianStart = formatter.gregorianStartDate
      hasOtherWays =
        formatter.isLenient || formatter.defaultDate != nil || formatter.doesRelativeDateFormatting
    }
  }

  /// The ways in which text may end a time, as far as its pattern has a zone.
  private enum ZoneSpelling: CaseIterable {
    case absent, letter, basic, extended

    var examples: [String] {
      switch self {
      case .absent: [""]
      case .letter: ["Z"]
      case .basic: ["+0000", "-0330", "+1400"]
      case .extended: ["+00:00", "-03:30", "+14:00"]
      }
    }
  }

  /// Before this, zones had offsets of odd seconds, and some systems know fewer of them.
  private static let years = 1971...2099
  private static let largestOffset = 14 * 3600
  /// Seconds since 1970, with both halves of the year and of the day, and fractions that round.
  private static let trialTimes = [951_827_696.007, 1_721_020_029.999, 1_704_153_599.123]

  private let pieces: [DatePattern.Piece]
  private let timeZone: TimeZone
  private var spellings: [ZoneSpelling] = ZoneSpelling.allCases

  /// Nil unless the formatter, as it is now, reads as this does.
  static func of(_ formatter: DateFormatter) -> FormatterShortcut? {
    // A subclass may read in any way.
    guard type(of: formatter) == DateFormatter.self else { return nil }
    return Trials.shared.shortcut(for: Configuration(of: formatter), of: formatter)
  }

  fileprivate init?(_ configuration: Configuration, triedOn formatter: DateFormatter) {
    // Five letters differ from three only for offsets with seconds, which are left to the formatter.
    let format = configuration.format.replacing("XXXXX", with: "XXX").replacing(
      "xxxxx", with: "xxx")
    guard !configuration.hasOtherWays, [.gregorian, .iso8601].contains(configuration.calendar),
      let pattern = try? DatePattern(format), (try? pattern.validate()) != nil,
      pattern.pieces.allSatisfy(\.hasFixedWidth)
    else { return nil }
    pieces = pattern.pieces
    timeZone = configuration.timeZone
    spellings = ZoneSpelling.allCases.filter { spelling in
      guard pattern.hasZone != (spelling == .absent) else { return false }
      return trials(in: spelling).allSatisfy { text in
        text.withBytes(date).map { $0 == formatter.date(from: text) } ?? false
      }
    }
    if spellings.isEmpty { return nil }
  }

  /// Nil for text that is the formatter's to judge.
  func date(from bytes: ByteRun) -> Date? {
    var cursor = DateCursor(bytes: bytes)
    var time = Time()
    for piece in pieces where !read(piece, from: &cursor, into: &time) { return nil }
    guard cursor.isAtEnd, Self.years.contains(time.year), time.hour < 24, time.minute < 60,
      time.second < 60, let day = CalendarDay(year: time.year, month: time.month, day: time.day)
    else { return nil }
    let local = day.daysSince1970 * 86400 + time.hour * 3600 + time.minute * 60 + time.second
    guard let offset = time.offset ?? steadyOffset(near: local) else { return nil }
    // A formatter counts in milliseconds, and the last bit depends on that.
    let milliseconds = Double(local - offset) * 1000 + Double(time.millisecond)
    return Date(timeIntervalSince1970: milliseconds / 1000)
  }

  private struct Time {
    var year = 0
    var month = 0
    var day = 0
    var hour = 0
    var minute = 0
    var second = 0
    var millisecond = 0
    var offset: Int?
  }

  private func read(
    _ piece: DatePattern.Piece, from cursor: inout DateCursor, into time: inout Time
  )
    -> Bool
  {
    switch piece {
    case .byte(let byte): return cursor.skip(byte)
    case .field(.zone, _):
      time.offset = readOffset(from: &cursor)
      return time.offset != nil
    case .field(let unit, let width):
      guard let value = cursor.number(digits: width) else { return false }
      switch unit {
      case .year: time.year = value
      case .month: time.month = value
      case .day: time.day = value
      case .hour: time.hour = value
      case .minute: time.minute = value
      case .second: time.second = value
      case .fraction: time.millisecond = value
      case .weekday, .clockHour, .dayHalf, .zone: return false
      }
      return true
    }
  }

  private func readOffset(from cursor: inout DateCursor) -> Int? {
    if cursor.skip(UInt8(ascii: "Z")) { return spellings.contains(.letter) ? 0 : nil }
    let sign = cursor.skip(.minus) ? -1 : 1
    guard sign < 0 || cursor.skip(.plus), let hours = cursor.number(digits: 2),
      spellings.contains(cursor.skip(.colon) ? .extended : .basic),
      let minutes = cursor.number(digits: 2), minutes < 60
    else { return nil }
    let offset = hours * 3600 + minutes * 60
    return offset <= Self.largestOffset ? sign * offset : nil
  }

  /// The zone's offset, unless the clocks change within two days.
  private func steadyOffset(near local: Int) -> Int? {
    func offset(afterDays days: Int) -> Int {
      timeZone.secondsFromGMT(for: Date(timeIntervalSince1970: Double(local + days * 86400)))
    }
    let before = offset(afterDays: -2)
    return before == offset(afterDays: 2) ? before : nil
  }

  private func trials(in spelling: ZoneSpelling) -> [String] {
    let zones = spelling.examples
    return Self.trialTimes.enumerated().map { index, seconds in
      let whole = Int(seconds)
      let day = CalendarDay(daysSince1970: whole / 86400)
      let values: [DatePattern.Unit: Int] = [
        .year: day.year, .month: day.month, .day: day.day, .hour: whole / 3600 % 24,
        .minute: whole / 60 % 60, .second: whole % 60,
        .fraction: Int((seconds * 1000).rounded()) % 1000,
      ]
      return pieces.map { piece in
        switch piece {
        case .byte(let byte): String(Unicode.Scalar(byte))
        case .field(let unit, let width): values[unit]?.padded(width) ?? zones[index % zones.count]
        }
      }.joined()
    }
  }
}

extension DatePattern.Piece {
  fileprivate var hasFixedWidth: Bool {
    switch self {
    case .byte(let byte): (UInt8.space..<0x7F).contains(byte) && !byte.isDigit
    case .field(.year, _), .field(.zone, _): true
    case .field(.fraction, let width): width == 3
    case .field(.weekday, _), .field(.clockHour, _), .field(.dayHalf, _): false
    case .field(_, let width): width == 2
    }
  }
}

/// What came of each configuration, since a trial costs as much as a dozen dates.
private final class Trials: @unchecked Sendable {
  static let shared = Trials()
  private static let capacity = 32

  private let lock = NSLock()
  private var known: [FormatterShortcut.Configuration: FormatterShortcut?] = [:]

  func shortcut(for configuration: FormatterShortcut.Configuration, of formatter: DateFormatter)
    -> FormatterShortcut?
  {
    if let shortcut = lock.withLock({ known[configuration] }) { return shortcut }
    let shortcut = FormatterShortcut(configuration, triedOn: formatter)
    lock.withLock {
      if known.count == Self.capacity { known.removeAll() }
      known[configuration] = .some(shortcut)
    }
    return shortcut
  }
}

extension DateFormatter {
  /// What `date(from:)` gives.
  func date(from text: String, under own: ValueDecoder?) -> Date? {
    guard let session = own?.session else {
      return FormatterShortcut.of(self).flatMap { text.withBytes($0.date) } ?? date(from: text)
    }
    // Recognising the formatter costs ten times as much as a date, so a call does that once. But a
    // model's own code may set a format or a zone between two dates.
    if session.formatter?.isCurrent(for: self) != true { session.formatter = .init(self) }
    return session.formatter?.shortcut.flatMap { text.withBytes($0.date) } ?? date(from: text)
  }
}

/// A formatter as a call last found it.
struct RecognizedFormatter {
  let shortcut: FormatterShortcut?
  private let formatter: DateFormatter
  private let format: String?
  private let timeZone: TimeZone?
  private let locale: Locale?

  init(_ formatter: DateFormatter) {
    self.formatter = formatter
    shortcut = .of(formatter)
    format = formatter.dateFormat
    timeZone = formatter.timeZone
    locale = formatter.locale
  }

  func isCurrent(for other: DateFormatter) -> Bool {
    other === formatter && other.dateFormat == format && other.timeZone == timeZone
      && other.locale == locale
  }
}
