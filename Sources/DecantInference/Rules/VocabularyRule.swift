import DecantSchema
import DecantSources

/// A small, well-repeated set of tokens becomes an open enum.
enum VocabularyRule {
  private static let fewestValues = 20
  private static let mostCases = 8
  /// Under these names a phrase is a case too. Elsewhere it is text for people to read.
  private static let classifiers = Set(
    words: "class format gender kind level mode rarity state status type visibility")

  private static let stages = Set(
    words: """
      active approved cancelled closed completed delayed disabled done draft enabled failed inactive new \
      open paused pending published ready running stopped
      """)

  /// The cases, in the order of their first appearance.
  static func values(of field: Field) -> [String]? {
    let texts = field.values.texts
    let tally = field.values.tally
    guard field.values.hasOnlyText, texts.blanks == 0, tally.isComplete,
      (2...mostCases).contains(tally.values.count), !field.isLabel,
      !NameRole(field.words).isPrivate,
      !field.words.ends(withAnyOf: ["keywords", "labels", "tags", "topics"])
    else { return nil }
    // Values seen once estimate how often the next value will be a new one.
    let singles = tally.counts.values.filter { $0 == 1 }.count
    let isRepeated =
      texts.count >= max(fewestValues, tally.values.count * 5) && singles * 20 <= texts.count
    guard field.words.last != "state" || !namesPlaces(field), isRepeated || namesStages(field)
    else { return nil }
    let isClassifier = field.words.ends(withAnyOf: classifiers)
    let areNames = tally.values.allSatisfy { value in
      value.count <= 24 && value.first?.isLetter == true
        && value.allSatisfy { $0.isASCII && ($0.isLetter || $0.isNumber || "_- ".contains($0)) }
        && (isClassifier || isSymbol(value))
    }
    let spellings = Set(tally.values.map { Words($0).all })
    return areNames && spellings.count == tally.values.count ? tally.values : nil
  }

  /// Under a name such as `status`, two identifiers are enough.
  private static func namesStages(_ field: Field) -> Bool {
    field.words.ends(withAnyOf: ["state", "status", "visibility"])
      && field.values.tally.values.allSatisfy { !$0.contains(" ") && $0.count > 1 }
  }

  /// Whether a `state` is one such as `Ohio` or `OH`.
  private static func namesPlaces(_ field: Field) -> Bool {
    let values = field.values.tally.values
    if values.contains(where: { stages.contains($0.lowercased()) }) { return false }
    return field.record?.isAddress == true
      || !values.allSatisfy { isSymbol($0) && ($0.count > 3 || $0 != $0.uppercased()) }
  }

  /// Written for programs: `in_stock` or `ACTIVE`, but not `Paris`.
  private static func isSymbol(_ value: String) -> Bool {
    value.count > 2 && !value.contains(" ") && !value.contains(where: \.isNumber)
      && (value.first?.isLowercase == true || value == value.uppercased())
  }
}
