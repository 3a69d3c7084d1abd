import Foundation

extension Wire.Reader {
  public mutating func day() throws -> CalendarDay {
    let (wanted, start) = (Wanted(.day, CalendarDay.self), lexer.position)
    let fields = try parsedText(wanted) {
      DateText.fields($0).flatMap { $0.form == .day ? $0 : nil }
    }
    if fields.isUnusual { try repair(.converted(wanted), to: wanted, at: start) }
    return fields.day
  }

  /// An instant. Every text form is read, whichever of them is named.
  public mutating func date(_ form: Wire.DateForm = .iso8601) throws -> Date {
    var ahead = lexer
    if ahead.current == .quote, let span = try? ahead.scanString(), span.isPlain,
      let fields = DateText.fields(span.bytes), !fields.isUnusual, !fields.hasDoubtfulZone
    {
      lexer = ahead
      return fields.date(in: settings.timeZone ?? .gmt)
    }
    guard lexer.current.isQuote, let text = peekToken()?.text,
      Conversion.double(fromText: text) == nil
    else { return try countedDate(in: TimeUnit(form)) }

    let start = lexer.position
    let fields = try parsedText(.date) { DateText.fields($0) }
    if fields.isUnusual { try repair(fields.repair(in: settings), to: .date, at: start) }
    if fields.hasDoubtfulZone { record(.hint, .doubtfulZone, at: start) }
    return fields.date(in: settings.timeZone ?? .gmt)
  }

  /// Reads a count of time. Recent microseconds are believable in no other unit, so they need none.
  private mutating func countedDate(in unit: TimeUnit?) throws -> Date {
    let (start, isQuoted) = (checkpoint, lexer.current.isQuote)
    let plain = lexer.scanDouble(powers)
    if let plain, let unit, unit.likelierUnit(for: plain) == nil { return unit.date(plain) }
    lexer.position = start.position

    let count = try expecting {
      try $0.number(.date, { $0.floatingPoint(Double.self) }, Conversion.unixTime)
    }
    if TimeUnit(ofRecent: count) == .microseconds {
      guard tolerance != .strict || context.expectsConversion else {
        throw fault(.needsRepair(.date), at: start.position, category: .wrongType)
      }
      record(.repaired, .microseconds, at: start.position)
      return TimeUnit.microseconds.date(count)
    }
    guard let unit else {
      throw fault(
        .mismatch(.date), at: start.position, category: isQuoted ? .corrupted : .wrongType)
    }
    if let likely = unit.likelierUnit(for: count) {
      throw fault(.wrongUnit(likely, readAs: unit), at: start.position)
    }
    if isQuoted { try repair(.converted(.date), to: .date, at: start.position) }
    return unit.date(count)
  }
}

extension DateText.Fields {
  /// The finding for reading these as a repair.
  func repair(in settings: Settings) -> Cause {
    zoneOffset == nil
      ? .dateWithoutZone(assumed: settings.timeZone?.identifier ?? "UTC") : .converted(.date)
  }
}
