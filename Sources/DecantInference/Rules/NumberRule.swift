import DecantSchema

/// Money is `Decimal`, and a measurement is `Double` even if the samples happen to be whole.
enum NumberRule: ScalarRule {
  private static let money = Set(
    words: """
      amount balance budget cost discount expense expenses fare fee fees income price prices profit \
      rent revenue salary subtotal tax
      """)
  /// With a word for money, these name its smallest unit, or something else about it.
  private static let wholeBesideMoney = Set(
    words: """
      band category cent cents class days group level micros millis minor pence plan points range \
      satoshi satoshis tier zone zones
      """)
  private static let measurements = Set(
    words: """
      accuracy altitude angle area average avg bearing calories celsius chance coordinate \
      coordinates degree degrees density distance elevation energy fahrenheit feelslike \
      humidity lat latitude lng lon long longitude mag magnitude mass mean median opacity pct \
      percent percentage precip precipitation pressure probability radius rain rate \
      ratio speed temp temperature velocity visibility voltage weight
      """)
  /// Whole in many APIs, so that enough whole samples settle it.
  private static let likelyMeasurements = Set(words: "depth popularity rating scale score")
  private static let qualifiers = Set(words: "high low max min sum value")
  private static let units = Set(words: "cm ft g kcal kg kj km kph lb lbs m mg mi ml mm mph oz")
  private static let dimensions = Set(words: "height width")

  private static let counts = Set(
    words: """
      code count day decimals hour id ids index level limit minute month n num number offset page \
      pages places position rank second seconds status timestamp total type version year
      """)

  static func decide(_ field: Field) -> Decision? {
    guard field.values.texts.count == 0, let numbers = field.values.allNumbers else { return nil }
    return decide(field, numbers: numbers)
  }

  static func decide(_ field: Field, numbers: NumberEvidence) -> Decision? {
    guard numbers.fitsDouble else { return nil }
    if !numbers.hasFraction, !numbers.fitsInt {
      return field.isIdentity
        ? Decision(type: .string, form: .number, reasons: [.largeID])
        : plain(numbers)
    }
    let isCount =
      field.isIdentity || namesCount(field.words) || (field.isDeclaredWhole && numbers.isWhole)
    let isSum =
      field.words.ends(withAnyOf: ["total", "value"]) && numbers.hasFraction
      && field.record?.lastWords.contains("currency") == true
    let namesMoney =
      field.words.contains(anyOf: money) && !field.words.ends(withAnyOf: measurements)
      && (numbers.hasFraction || !field.words.contains(anyOf: wholeBesideMoney))
    if numbers.fitsDecimal, isSum || (namesMoney && !isCount) {
      return Decision(type: .decimal, reasons: [.money])
    }
    if numbers.isWhole, numbers.survivesDouble, !isCount, isMeasurement(field, numbers) {
      return Decision(type: .double, reasons: [.measurement])
    }
    return plain(numbers)
  }

  /// The narrowest type that holds the numbers as they were spelled.
  static func plain(_ numbers: NumberEvidence) -> Decision? {
    if numbers.isWhole {
      return numbers.lies(in: -0x1p31...0x1p31 - 1)
        ? Decision(type: .int) : Decision(type: .int64, reasons: [.wideNumber])
    }
    if numbers.hasFraction, !numbers.fitsDouble { return nil }
    if numbers.hasFraction, numbers.survivesDouble { return Decision(type: .double) }
    guard numbers.fitsDecimal else { return nil }
    return Decision(type: .decimal, reasons: [numbers.hasFraction ? .manyDigits : .largeNumber])
  }

  /// The type of a number that is known only by its name.
  static func type(namedBy words: Words) -> ValueType? {
    words.ends(withAnyOf: money) ? .decimal : words.ends(withAnyOf: measurements) ? .double : nil
  }

  static func namesAmount(_ words: Words) -> Bool {
    [money, measurements, likelyMeasurements, dimensions].contains(where: words.contains)
  }

  static func namesQuantity(_ words: Words) -> Bool {
    namesAmount(words) || words.contains(anyOf: qualifiers)
  }

  static func namesCount(_ words: Words) -> Bool {
    words.ends(withAnyOf: counts) || ["num", "number", "count"].contains(words.first)
  }

  private static func isMeasurement(_ field: Field, _ numbers: NumberEvidence) -> Bool {
    let words = field.words.all
    let nouns = words.filter { !qualifiers.contains($0) && $0.first?.isNumber == false }
    let ends = Set([nouns.first, nouns.last].compactMap { $0 })
    if !ends.isDisjoint(with: measurements) { return true }
    if words.count > 1, units.contains(String(words[words.count - 1].drop(while: \.isNumber))) {
      return true
    }
    guard numbers.count < 2 * Record.enoughRecords else { return false }
    // `rating_votes` counts votes, whatever a rating is.
    guard let noun = nouns.last, !Inflection.isPlural(noun) || nouns.count == 1,
      !field.words.contains(anyOf: ["count", "num", "number", "qty", "quantity"])
    else { return false }
    if !ends.isDisjoint(with: likelyMeasurements) { return true }
    guard let record = field.record else { return false }
    if field.words.ends(withAnyOf: dimensions) {
      // Beside a weight these are lengths. Elsewhere they are pixels.
      return record.lastWords.contains("weight")
    }
    // Where keys are single letters, `O` has nothing to do with `o`.
    guard words.joined().utf8.count > 1 else { return false }
    // If sugar_serving has a fraction, so can sugar and salt_serving.
    return record.fractionalFamilies.contains(words[0]) || record.fractionalWords.contains(noun)
      || record.fractionalWords.contains(words[words.count - 1])
  }
}
