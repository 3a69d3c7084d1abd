import Foundation

extension ScalarReader {
  mutating func day() throws -> CalendarDay {
    let wanted = Wanted(.day, CalendarDay.self)
    let start = lexer.position
    let fields = try parsedText(wanted) {
      DateText.fields($0).flatMap { $0.form == .day ? $0 : nil }
    }
    if fields.isUnusual { try repair(.converted(wanted), to: wanted, at: start) }
    return fields.day
  }

  mutating func date(_ form: Wire.DateForm) throws -> Date {
    guard lexer.current.isQuote, let text = lexer.token?.text,
      Conversion.double(fromText: text) == nil
    else { return try countedDate(in: TimeUnit(form)) }

    let start = lexer.position
    let fields = try parsedText(.date) { DateText.fields($0) }
    let zone = settings.timeZone ?? .gmt
    if fields.isUnusual { try repair(fields.repair(in: zone), to: .date, at: start) }
    if fields.hasDoubtfulZone { record(.hint, .doubtfulZone, at: start) }
    return fields.date(in: zone)
  }

  /// Reads a day or a time in a pattern. Digits that come as a number are a repair.
  mutating func fields(_ wanted: Wanted, pattern text: String) throws -> DateText.Fields {
    let pattern = try? DatePattern(text)
    if case .number(let digits)? = lexer.token, let fields = pattern?.fields(digits) {
      return try convert(wanted) { _ in fields }
    }
    let start = lexer.position
    do {
      return try parsedText(wanted) { text in
        if let fields = pattern?.fields(text) { return fields }
        // This is how an instant is written that the pattern cannot hold.
        guard wanted == .date, pattern?.hasTime == false, text.hasSuffix("Z") else { return nil }
        return DateText.fields(text)
      }
    } catch let failure as Fault where failure.cause == .mismatch(wanted) {
      var failure = fault(failure.cause, at: start, category: failure.category)
      failure.declaration.pattern = text
      throw failure
    }
  }

  /// Reads a count of time. Recent microseconds are believable in no other unit, so they need none.
  private mutating func countedDate(in unit: TimeUnit?) throws -> Date {
    let start = lexer.position
    let isQuoted = lexer.current.isQuote
    let plain = lexer.cursor.scanDouble(.shared)
    if let plain, let unit, unit.likelierUnit(for: plain) == nil { return unit.date(plain) }
    lexer.position = start

    // Which repair this is depends on the count.
    var silent = self
    silent.expectsConversion = true
    let count = try silent.number(.date, { $0.floatingPoint(Double.self) }, Conversion.unixTime)
    lexer = silent.lexer
    if unit != .microseconds, TimeUnit(ofRecent: count) == .microseconds {
      guard tolerance != .strict || expectsConversion else {
        throw fault(.needsRepair(.date), at: start, category: .wrongType)
      }
      record(.repaired, .microseconds, at: start)
      return TimeUnit.microseconds.date(count)
    }
    guard let unit else {
      throw fault(
        .mismatch(.date), at: start, category: isQuoted ? .corrupted : .wrongType)
    }
    if let likely = unit.likelierUnit(for: count) {
      throw fault(.wrongUnit(likely, readAs: unit), at: start)
    }
    if isQuoted { try repair(.converted(.date), to: .date, at: start) }
    return unit.date(count)
  }
}

extension DateText.Fields {
  /// The finding for reading these as a repair.
  func repair(in zone: TimeZone) -> Cause {
    guard zoneOffset == nil else { return .converted(.date) }
    return .dateWithoutZone(assumed: zone.identifier == "GMT" ? "UTC" : zone.identifier)
  }
}
