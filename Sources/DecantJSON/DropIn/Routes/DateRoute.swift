import Foundation

extension Date: Routed {
  static func makeRoute(in workspace: Workspace) -> AnyObject { FunctionRoute(decode) }

  private static func decode(_ decoder: ValueDecoder) throws -> Date {
    guard !decoder.node.isNull else { throw decoder.mismatch(.date) }
    switch decoder.session.strategies.date {
    case .iso8601: return try decodeISO8601(decoder)
    case .secondsSince1970: return try decodeCount(decoder, of: .seconds)
    case .millisecondsSince1970: return try decodeCount(decoder, of: .milliseconds)
    case .deferredToDate:
      // Nobody quotes seconds since 2001, so "2020" or "20200102" is not that.
      guard decoder.node.isNumber || decoder.isNonConformingFloat else {
        return try repaired(decoder, orThrow: .wrongType)
      }
      let seconds = try decoder.double()
      // From 2001, 1e9 is the year 2032; from 1970, it is 2001.
      if decoder.document.isReporting, seconds >= 1e9, TimeUnit(ofRecent: seconds) != nil {
        decoder.record(.hint, .looksLikeUnixTime)
      }
      return Date(timeIntervalSinceReferenceDate: seconds)
    case .custom(let decode): return try decodeCustom(decoder, decode)
    #if canImport(Darwin)
      case .formatted(let formatter):
        guard decoder.node.isString else { return try repaired(decoder, orThrow: .wrongType) }
        return try formatter.date(from: decoder.text(), under: decoder)
          ?? repaired(decoder, orThrow: .corrupted)
    #endif
    @unknown default:
      throw decoder.raise(decoder.fault(.rejected("Decant does not know this date strategy.")))
    }
  }

  private static func decodeCustom(_ decoder: ValueDecoder, _ decode: (any Decoder) throws -> Date)
    throws -> Date
  {
    do {
      return try decoder.noticingErrors { try decode(decoder) }
    } catch {
      guard decoder.isOpen else { throw error }
      if repair(of: decoder) == nil {
        // The strategy may yet read the value, once that is repaired to the type that it asks for.
        if decoder.session.learnFromTrail(at: decoder) { return try decodeCustom(decoder, decode) }
        // For a number or a flag, its own error would blame the text that a repair made of that.
        guard decoder.node.isFalse || (decoder.node.isNumber && error is DecodingError) else {
          throw error
        }
      }
      decoder.session.trail.end()
      return try repaired(decoder, orThrow: .wrongType)
    }
  }

  private static func decodeCount(_ decoder: ValueDecoder, of unit: TimeUnit) throws -> Date {
    if decoder.node.isNumber || decoder.isNonConformingFloat {
      let count = try decoder.double()
      if decoder.document.isReporting, let likely = unit.likelierUnit(for: count) {
        decoder.record(.hint, .wrongUnit(likely, readAs: unit))
      }
      return unit.date(count)
    }
    guard repair(of: decoder) == nil, let count = decoder.token?.text.flatMap(Conversion.unixTime)
    else { return try repaired(decoder, orThrow: .wrongType) }
    let cause = unit.likelierUnit(for: count).map { Cause.wrongUnit($0, readAs: unit) }
    guard cause == nil, decoder.isOpen else {
      throw decoder.raise(decoder.fault(cause ?? .needsRepair(.date), category: .wrongType))
    }
    decoder.record(.repaired, .converted(.date))
    return unit.date(count)
  }

  private static func decodeISO8601(_ decoder: ValueDecoder) throws -> Date {
    guard decoder.node.isString else { return try repaired(decoder, orThrow: .wrongType) }
    if case .plainString = decoder.node.kind,
      let date = everydayISO8601(decoder.document.tape.content(of: decoder.node))
    {
      guard decoder.document.tape.content(of: decoder.node)[19] == .period,
        !SystemFoundation.readsFractionalSeconds
      else { return date }
      return try repaired(decoder, orThrow: .corrupted)
    }
    let text = try decoder.text()
    // Foundation needs a T, so without one there is no need to ask it.
    guard text.utf8.contains(0x54) else { return try repaired(decoder, orThrow: .corrupted) }
    guard let date = SystemFoundation.iso8601Date(text) else {
      return try repaired(decoder, orThrow: .corrupted)
    }
    if decoder.document.isReporting, DateText.fields(text) == nil {
      decoder.record(.hint, .impossibleDate)
    }
    return date
  }

  /// The forms that Foundation is known to read to the same instant as `DateText` does.
  private static func everydayISO8601(_ text: ByteRun) -> Date? {
    guard text.count >= 20, text[4] == .minus, text[10] == 0x54, text[16] == .colon,
      text[17] < 0x36, let fields = DateText.fields(text), let offset = fields.zoneOffset,
      !fields.isUnusual,
      fields.day.year > 1582, abs(offset) <= 14 * 3600
    else { return nil }
    var zone = 19
    if text[zone] == .period {
      zone += 1
      while text[zone].isDigit { zone += 1 }
      guard zone <= 29 else { return nil }
    }
    let hasMinutes = (text[zone] == .plus || text[zone] == .minus) && text.count >= zone + 5
    let isPlainZone = text[zone] == 0x5A || hasMinutes
    return isPlainZone ? fields.date(in: .gmt) : nil
  }

  /// What a value is under any strategy.
  private enum Repair {
    case date(Date, finding: Cause, hasDoubtfulZone: Bool = false)
    /// A time without a zone, where the strategy may have one that cannot be seen.
    case needsZone
  }

  /// The zone in which the strategy reads a time that has none, if that is known.
  private static func zone(of session: DropInSession) -> TimeZone? {
    let chosen = session.journal.settings.timeZone
    switch session.strategies.date {
    case .custom: return session.zoneOfStrategy ?? chosen
    #if canImport(Darwin)
      case .formatted(let formatter): return formatter.timeZone ?? chosen
    #endif
    default: return chosen ?? .gmt
    }
  }

  private static func repair(of decoder: ValueDecoder) -> Repair? {
    let text = decoder.token?.text
    if let fields = text.flatMap({ DateText.fields($0) }) {
      guard let zone = fields.zoneOffset == nil ? zone(of: decoder.session) : .gmt else {
        return .needsZone
      }
      return .date(
        fields.date(in: zone), finding: fields.repair(in: zone),
        hasDoubtfulZone: fields.hasDoubtfulZone)
    }
    guard let count = (text ?? decoder.numberSpelling).flatMap(Conversion.double),
      TimeUnit(ofRecent: count) == .microseconds
    else { return nil }
    return .date(TimeUnit.microseconds.date(count), finding: .microseconds)
  }

  private static func repaired(_ decoder: ValueDecoder, orThrow category: Fault.Category) throws
    -> Date
  {
    let cause: Cause
    switch repair(of: decoder) {
    case .date(let date, let finding, let hasDoubtfulZone) where decoder.isOpen:
      decoder.record(.repaired, finding)
      if hasDoubtfulZone { decoder.record(.hint, .doubtfulZone) }
      return date
    case .date: cause = .needsRepair(.date)
    case .needsZone: cause = .unknownZone
    case nil: cause = .mismatch(.date)
    }
    throw decoder.raise(decoder.fault(cause, category: category))
  }
}

extension ValueDecoder {
  fileprivate func double() throws -> Double {
    try Double(quickly: node, in: document) ?? Double(slowly: self)
  }
}
