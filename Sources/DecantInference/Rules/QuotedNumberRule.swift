import DecantSchema

/// Quantities in quotes become numbers. Ids, codes and anything spelled like one stay text.
enum QuotedNumberRule: ScalarRule {
  static func decide(_ field: Field) -> Decision? {
    let values = field.values
    guard values.texts.count > 0, let numbers = values.allNumbers, !field.isLabel,
      !values.texts.hasCodeSpelling, !hasDoubtfulPoints(field),
      var decision = NumberRule.decide(field, numbers: numbers)
    else { return nil }
    guard
      values.numbers.count > 0 || ![.int, .int64].contains(decision.type)
        || !looksLikeCodes(field, numbers)
    else { return nil }
    // A date that is only a year today is a whole date tomorrow.
    guard
      values.numbers.count > 0
        || !(field.words.all.contains("date") || looksLikeVersion(field, numbers))
    else { return nil }
    let isQuoted = values.texts.filled > 0
    if isQuoted, [.int, .int64].contains(decision.type), !counts(field, numbers) {
      decision = Decision(type: .decimal, reasons: [.mayBeFraction])
    }
    decision.wire = WireType(decision.type, form: isQuoted ? .quoted : nil)
    decision.isGuess = true
    decision.reasons.insert(isQuoted ? .quotedNumber : .numberOrBlank, at: 0)
    return decision
  }

  private static let wholes = Set(
    words:
      "age cent group interval minor order priority qty quantity size sort state stock time zone")

  /// Numbers are often quoted to keep their decimals, which one response need not show.
  private static func counts(_ field: Field, _ numbers: NumberEvidence) -> Bool {
    field.isDeclaredWhole || NumberRule.namesCount(field.words)
      || field.words.contains(anyOf: wholes)
      || field.words.all.contains(where: Inflection.isPlural) || numbers.lies(in: -1...1)
  }

  /// Whether reading the points as decimal ones could make 1.1 of "1.10", or 12 of "12.000".
  static func hasDoubtfulPoints(_ field: Field) -> Bool {
    let points = field.values.texts.points
    if field.words.ends(withAnyOf: ["lat", "latitude", "lng", "lon", "longitude"]) { return false }
    return points.looksLikeThousands(isCount: NumberRule.namesCount(field.words))
      || (points.looksLikeSections && !NumberRule.namesAmount(field.words))
  }

  /// A lone "2.0", or "4.7" next to a version, under a name that says nothing of a quantity.
  private static func looksLikeVersion(_ field: Field, _ numbers: NumberEvidence) -> Bool {
    let values = field.values.tally.values
    guard numbers.hasFraction, values.count <= 2, !NumberRule.namesQuantity(field.words),
      values.allSatisfy({ $0.count <= 4 && $0.dropFirst().hasPrefix(".") })
    else { return false }
    return field.record?.lastWords.contains("version") == true
      || (values == ["1.0"] || values == ["2.0"]) && field.record?.fractionalWords.count == 1
  }

  /// Many long numbers of one length, under a name that does not say that they count something.
  private static func looksLikeCodes(_ field: Field, _ numbers: NumberEvidence) -> Bool {
    numbers.count >= 10 && numbers.lowest >= 10_000 && field.values.tally.values.count >= 5
      && String(Int(numbers.lowest)).count == String(Int(numbers.highest)).count
      && !NumberRule.namesCount(field.words)
  }
}
