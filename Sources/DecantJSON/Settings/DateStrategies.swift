import Foundation

extension JSONDecoder.DateDecodingStrategy {
  /// Reads every form of a date that has only one meaning, and the same on every device.
  ///
  /// That is ISO 8601 with or without fractions or a zone, a day alone, the forms of HTTP and email,
  /// and Unix time for the years 1990 to 2100, in any unit from seconds to nanoseconds. Text without a
  /// zone is in the decoder's ``DecantDecoder/timeZone``, or in UTC.
  public static var anyFormat: Self {
    .custom { decoder in
      let own = ValueDecoder(decoder)
      if let fields = fields(in: decoder, own, reading: DateText.fields) {
        if fields.hasDoubtfulZone { own?.record(.hint, .doubtfulZone) }
        return fields.date(in: own?.session.journal.settings.timeZone ?? .gmt)
      }
      let container = try decoder.singleValueContainer()
      let text = own?.node.isNumber == true ? nil : try? container.decode(String.self)
      let count = try text.map(Conversion.unixTime) ?? container.decode(Double.self)
      guard let count, let unit = TimeUnit(ofRecent: count) else {
        throw DecodingError.dataCorruptedError(
          in: container, debugDescription: "This is no date in a form that has only one meaning.")
      }
      return unit.date(count)
    }
  }

  /// Reads dates in a pattern such as `dd/MM/yyyy HH:mm`, with English names and the Gregorian
  /// calendar, whatever the device's settings.
  ///
  /// The letters are those of `DateFormatter` that leave nothing to guess. A pattern with any other
  /// makes each date fail, with a message that names it.
  ///
  /// - Parameters:
  ///   - pattern: The pattern.
  ///   - timeZone: The zone of text that has none. The default is the decoder's, or UTC.
  public static func pattern(_ pattern: String, timeZone: TimeZone? = nil) -> Self {
    let parsed: Result<DatePattern, DatePattern.Mistake>
    do throws(DatePattern.Mistake) {
      let valid = try DatePattern(pattern)
      try valid.validate()
      parsed = .success(valid)
    } catch {
      parsed = .failure(error)
    }
    return .custom { [parsed] decoder in
      let own = ValueDecoder(decoder)
      let message: String
      switch parsed {
      case .success(let parsed):
        var zone: TimeZone { timeZone ?? own?.session.journal.settings.timeZone ?? .gmt }
        if let fields = fields(in: decoder, own, reading: parsed.fields) {
          return fields.date(in: zone)
        }
        own?.session.zoneOfStrategy = zone
        message = "This is no date in the pattern \(pattern)."
      case .failure(let mistake):
        message = "\(pattern) is no pattern for dates: \(mistake.message). \(mistake.remedy)"
      }
      throw DecodingError.dataCorrupted(
        .init(codingPath: decoder.codingPath, debugDescription: message))
    }
  }

  /// Reads what a formatter reads, and many times as fast where its pattern has only numbers.
  ///
  /// On Apple's systems, ``DecantDecoder`` takes the same way for `.formatted`.
  public static func formatter(_ formatter: DateFormatter) -> Self {
    .custom { decoder in
      let own = ValueDecoder(decoder)
      let text =
        if let own, own.node.isString {
          try own.text()
        } else {
          try decoder.singleValueContainer().decode(String.self)
        }
      if let date = formatter.date(from: text, under: own) { return date }
      own?.session.zoneOfStrategy = formatter.timeZone
      throw DecodingError.dataCorrupted(
        .init(
          codingPath: decoder.codingPath,
          debugDescription: "This is no date in the formatter's pattern."))
    }
  }

  /// Under Decant, everyday text is read where it stands in the document.
  private static func fields(
    in decoder: any Decoder, _ own: ValueDecoder?, reading read: (ByteRun) -> DateText.Fields?
  ) -> DateText.Fields? {
    if let own, case .plainString = own.node.kind,
      let fields = read(own.document.tape.content(of: own.node))
    {
      return fields
    }
    guard own?.node.isString != false else { return nil }
    return (try? decoder.singleValueContainer().decode(String.self))?.trimmed.withBytes(read)
  }
}
