import DecantJSON
import DecantSchema

/// Days become `CalendarDay` and instants `Date`. A number is a time when name and range agree.
enum TimeRule: ScalarRule {
  /// From 1990 to 2100. Counts and durations are seldom this large.
  private static let seconds = 631_152_000.0...4_102_444_800.0
  private static let timeWords = Set(
    words: """
      created date datetime deadline dt epoch expiration expires expiry generated modified mtime \
      published since sunrise sunset time timestamp ts unix until updated utc
      """)
  private static let timeEndings = Set(words: "at day edited end on start t")

  static func decide(_ field: Field) -> Decision? {
    guard !field.isLabel else { return nil }
    let texts = field.values.texts
    if field.values.hasOnlyText, texts.allAre(.day) {
      return Decision(type: .day, isGuess: true, reasons: [.day])
    }
    // 20240131 is a date only if the name says so.
    let mayBeNumber = texts.allAre(.number) && !namesTime(field.words)
    if field.values.hasOnlyText, texts.allAre(.date), !mayBeNumber {
      let form = texts.dateForm == .iso8601 ? nil : texts.dateForm
      return Decision(type: .date, form: form, isGuess: true, reasons: [.time])
    }
    guard namesTime(field.words), let numbers = field.values.allNumbers else { return nil }
    let isQuoted = texts.filled > 0
    let forms: [Scalar.Form] =
      isQuoted
      ? [.quotedEpochSeconds, .quotedEpochMilliseconds, .quotedEpochMicroseconds]
      : [.epochSeconds, .epochMilliseconds, .epochMicroseconds]
    let isCount = field.isDeclaredTime && numbers.isWhole && numbers.lies(in: -6e13...2.5e14)
    return (forms.first { numbers.lies(in: range(of: $0)) } ?? (isCount ? forms[1] : nil)).map {
      Decision(type: .date, form: $0, isGuess: true, reasons: [.epoch])
    }
  }

  private static func range(of form: Scalar.Form) -> ClosedRange<Double> {
    let scale = form.epoch == .epochSeconds ? 1 : form.epoch == .epochMilliseconds ? 1e3 : 1e6
    return seconds.lowerBound * scale...seconds.upperBound * scale
  }

  private static func namesTime(_ words: Words) -> Bool {
    words.contains(anyOf: timeWords) || words.ends(withAnyOf: timeEndings)
      || ["time", "date", "時間", "时间"].contains { words.last?.hasSuffix($0) == true }
  }
}
