import Foundation

extension Date: Routed {
  private static var wanted: Wanted { Wanted(.date, Date.self) }

  static func makeRoute(in workspace: Workspace) -> AnyObject { FunctionRoute(decode) }

  private static func decode(_ decoder: ValueDecoder) throws -> Date {
    switch decoder.session.strategies.date {
    case .iso8601: return try decodeISO8601(decoder)
    case .secondsSince1970: return try decodeNumber(decoder) { Date(timeIntervalSince1970: $0) }
    case .millisecondsSince1970:
      return try decodeNumber(decoder) { Date(timeIntervalSince1970: $0 / 1000) }
    case .deferredToDate:
      // Nobody quotes seconds since 2001, so "2020" or "20200102" is not that.
      if decoder.node.isString, !decoder.isNonConformingFloat {
        guard let date = repaired(decoder) else { throw failure(decoder, category: .wrongType) }
        return date
      }
      return try decodeNumber(decoder) { seconds in
        // From 2001, these are the years 2032 to 2127; from 1970, they are 2001 to 2096.
        if (1e9..<4e9).contains(seconds) || (1e12..<4e12).contains(seconds) {
          decoder.record(.hint, .looksLikeUnixTime)
        }
        return Date(timeIntervalSinceReferenceDate: seconds)
      }
    case .custom(let decode):
      do {
        return try decoder.noticingErrors { try decode(decoder) }
      } catch {
        guard let date = repaired(decoder) else { throw error }
        decoder.session.trail.end()
        return date
      }
    #if canImport(Darwin)
      case .formatted(let formatter):
        guard decoder.node.isString else { throw decoder.mismatch(wanted) }
        return try formatter.date(from: decoder.text()) ?? repairedOrThrown(decoder)
    #endif
    @unknown default:
      throw decoder.raise(decoder.fault(.rejected("Decant does not know this date strategy.")))
    }
  }

  private static func decodeNumber(_ decoder: ValueDecoder, _ makeDate: (Double) -> Date) throws
    -> Date
  {
    if let seconds = Double(quickly: decoder.node, in: decoder.document) {
      return makeDate(seconds)
    }
    if let date = repaired(decoder) { return date }
    guard
      decoder.node.isNumber || decoder.isNonConformingFloat
        || (decoder.isOpen && decoder.token?.text.flatMap(Conversion.double) != nil)
    else { throw failure(decoder, category: decoder.decodeNil() ? .null : .wrongType) }
    return makeDate(try Double(slowly: decoder))
  }

  private static func decodeISO8601(_ decoder: ValueDecoder) throws -> Date {
    guard decoder.node.isString else { throw decoder.mismatch(wanted) }
    if case .plainString = decoder.node.kind,
      let date = everydayISO8601(decoder.document.content(of: decoder.node))
    {
      guard decoder.document.content(of: decoder.node)[19] == .period,
        !SystemFoundation.readsFractionalSeconds
      else { return date }
      return try repairedOrThrown(decoder)
    }
    let text = try decoder.text()
    // Foundation needs a T, so without one there is no need to ask it.
    guard text.utf8.contains(0x54) else { return try repairedOrThrown(decoder) }
    guard let date = SystemFoundation.iso8601Date(text) else {
      return try repairedOrThrown(decoder)
    }
    if decoder.document.isReporting, DateText.parse(text) == nil {
      decoder.record(.hint, .impossibleDate)
    }
    return date
  }

  /// The forms that Foundation is known to read to the same instant as `DateText` does.
  private static func everydayISO8601(_ text: ByteRun) -> Date? {
    guard text.count >= 20, text[4] == .minus, text[10] == 0x54, text[16] == .colon,
      text[17] < 0x36, let fields = DateText.fields(text), let offset = fields.zoneOffset,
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

  private static func repaired(_ decoder: ValueDecoder) -> Date? {
    guard decoder.isOpen, let text = decoder.token?.text,
      let (date, _) = DateText.parse(
        text, timeZone: decoder.session.journal.settings.timeZone ?? .gmt)
    else { return nil }
    decoder.record(.repaired, .converted(wanted))
    return date
  }

  private static func repairedOrThrown(_ decoder: ValueDecoder) throws -> Date {
    guard let date = repaired(decoder) else { throw failure(decoder, category: .corrupted) }
    return date
  }

  private static func failure(_ decoder: ValueDecoder, category: Fault.Category) -> any Error {
    let isRepairable = decoder.token?.text.flatMap { DateText.parse($0) } != nil
    let cause: Cause = isRepairable ? .needsRepair(wanted) : .mismatch(wanted)
    return decoder.raise(decoder.fault(cause, category: category))
  }
}
