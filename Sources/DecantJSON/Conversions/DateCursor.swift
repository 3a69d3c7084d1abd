/// The grammar of the dates that `DateText` reads.
struct DateCursor {
  static let months = [
    "january", "february", "march", "april", "may", "june", "july", "august", "september",
    "october", "november", "december",
  ]
  static let weekdays = [
    "monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday",
  ]
  /// The zone names of RFC 2822, in hours. Other abbreviations mean several zones.
  private static let zones = [
    "z": 0, "ut": 0, "utc": 0, "gmt": 0, "est": -5, "edt": -4, "cst": -6, "cdt": -5, "mst": -7,
    "mdt": -6, "pst": -8, "pdt": -7,
  ]

  private let bytes: ByteRun
  private var position = 0
  /// Whether something was read that the forms of `Wire.DateForm` do not have.
  private(set) var isUnusual = false

  init(bytes: ByteRun) { self.bytes = bytes }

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
    return readZone(into: &fields) && skipZoneRemark() ? fields : nil
  }

  /// .NET's `/Date(1933135628000+0200)/`. The count is in UTC, whatever zone follows it.
  mutating func readDotNet() -> DateText.Fields? {
    guard skip(.slash), word() == "date", skip(.openParenthesis) else { return nil }
    let first = position
    _ = skip(.minus)
    while current.isDigit { position += 1 }
    guard let count = Int64(bytes.slice(from: first, to: position).text),
      (-62_135_683_200_000..<253_402_300_800_000).contains(count),
      current == .closeParenthesis || readOffset() != nil, skip(.closeParenthesis), skip(.slash)
    else { return nil }
    let ofDay = Int((count % 86_400_000 + 86_400_000) % 86_400_000)
    isUnusual = true
    return DateText.Fields(
      day: CalendarDay(daysSince1970: Int((count - Int64(ofDay)) / 86_400_000)), form: .iso8601,
      seconds: ofDay / 1000, nanoseconds: ofDay % 1000 * 1_000_000, zoneOffset: 0)
  }

  /// The forms with the name of a month, after a weekday or not.
  mutating func readNamed() -> DateText.Fields? {
    if name(among: Self.weekdays) != nil {
      let hasComma = skip(.comma)
      if !skipSpaces() {
        guard hasComma else { return nil }
        isUnusual = true
      }
    } else {
      position = 0
      if current.isLetter { isUnusual = true }
    }
    return current.isLetter ? readMonthFirst() : readDayFirst()
  }

  /// RFC 2822's `3 Jun 2008 11:05:30 GMT`, `11 Apr 1986` or `11-Apr-1986`.
  private mutating func readDayFirst() -> DateText.Fields? {
    guard let dayOfMonth = shortNumber() else { return nil }
    let hasHyphens = skip(.minus)
    guard hasHyphens || skipSpaces(), let month = name(among: Self.months),
      hasHyphens ? skip(.minus) : skipSpaces()
    else { return nil }
    if hasHyphens { isUnusual = true }
    return readYearAndTime(month: month, dayOfMonth: dayOfMonth, definesZones: !hasHyphens)
  }

  /// C's `Jun 03 11:05:30 +0000 2008`, `Apr 11, 1986`, or JavaScript's `Jun 03 2008 11:05:30 GMT`.
  private mutating func readMonthFirst() -> DateText.Fields? {
    guard let month = name(among: Self.months), skipSpaces(), let dayOfMonth = shortNumber()
    else { return nil }
    let hasComma = skip(.comma)
    guard skipSpaces() else { return nil }
    guard !hasComma, bytes[position + 2] == .colon else {
      isUnusual = true
      return readYearAndTime(month: month, dayOfMonth: dayOfMonth, definesZones: false)
    }
    var fields = DateText.Fields(day: CalendarDay(daysSince1970: 0), form: .ctime)
    guard readTime(into: &fields, hasColons: true), skipSpaces(),
      current.isDigit || (readZone(into: &fields) && skipSpaces()), let year = number(digits: 4),
      let day = CalendarDay(year: year, month: month, day: dayOfMonth)
    else { return nil }
    fields.day = day
    return fields
  }

  private mutating func readYearAndTime(month: Int, dayOfMonth: Int, definesZones: Bool)
    -> DateText.Fields?
  {
    guard let year = number(digits: 4),
      let day = CalendarDay(year: year, month: month, day: dayOfMonth)
    else { return nil }
    guard skipSpaces() else {
      isUnusual = true
      return DateText.Fields(day: day, form: .day)
    }
    var fields = DateText.Fields(day: day, form: .rfc2822)
    guard readTime(into: &fields, hasColons: true) else { return nil }
    guard skipSpaces() else { return fields }
    return readZone(into: &fields, isDefined: definesZones) && skipZoneRemark() ? fields : nil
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

  /// `isDefined` says that the form is RFC 2822's, which gives each name one meaning.
  @inline(__always) private mutating func readZone(
    into fields: inout DateText.Fields, isDefined: Bool = false
  ) -> Bool {
    if skip(0x5A) {
      fields.zoneOffset = 0
      return true
    }
    if current.isLetter {
      let name = word()
      // CST is China's time as often as Chicago's.
      guard let hours = Self.zones[name], isDefined || name != "cst" else { return false }
      fields.zoneOffset = hours * 3600
      fields.hasDoubtfulZone = hours != 0 && !isDefined
      guard hours == 0, current == .plus || current == .minus else { return true }
    }
    fields.zoneOffset = readOffset()
    return fields.zoneOffset != nil
  }

  /// Steps over the name that may follow an offset: mail's and JavaScript's `(PDT)`, or Go's `UTC`.
  @inline(__always) private mutating func skipZoneRemark() -> Bool {
    guard bytes[position - 1].isDigit || bytes[position + 1] == .openParenthesis, skip(.space)
    else { return true }
    isUnusual = true
    guard skip(.openParenthesis) else { return (3...5).contains(word().count) }
    while !isAtEnd, current != .closeParenthesis { position += 1 }
    return skip(.closeParenthesis)
  }

  mutating func readOffset() -> Int? {
    let sign = current == .minus ? -1 : 1
    guard skip(.plus) || skip(.minus), let hours = number(digits: 2), hours < 24 else { return nil }
    guard skip(.colon) || current.isDigit else { return sign * hours * 3600 }
    guard let minutes = number(digits: 2), minutes < 60 else { return nil }
    return sign * (hours * 3600 + minutes * 60)
  }

  private var current: UInt8 { bytes[position] }

  mutating func skip(_ byte: UInt8) -> Bool {
    guard current == byte else { return false }
    position += 1
    return true
  }

  private mutating func skipSpaces() -> Bool {
    guard skip(.space) else { return false }
    while skip(.space) {}
    return true
  }

  @inline(__always) mutating func number(digits: Int) -> Int? {
    var (value, remaining) = (0, digits)
    while remaining > 0 {
      guard current.isDigit else { return nil }
      value = value &* 10 &+ Int(current &- .digitZero)
      position += 1
      remaining &-= 1
    }
    return value
  }

  mutating func shortNumber() -> Int? {
    number(digits: bytes[position + 1].isDigit ? 2 : 1)
  }

  /// The number, from 1, of a name that is written whole or with three letters.
  mutating func name(among names: [String]) -> Int? {
    let word = word()
    let isShort = word.utf8.count == 3
    guard let index = names.firstIndex(where: { isShort ? $0.hasPrefix(word) : $0 == word }) else {
      return nil
    }
    if word.utf8.count > 3 { isUnusual = true }
    return index + 1
  }

  private mutating func word() -> String {
    let first = position
    while current.isLetter { position += 1 }
    return bytes.slice(from: first, to: position).text.lowercased()
  }
}
