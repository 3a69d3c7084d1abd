import DecantSchema

/// Short items between commas become an array, under a key that names several things.
enum ListRule: ScalarRule {
  /// Lists even when each sample has a single item.
  private static let alwaysLists = Set(words: "categories genres keywords tags")
  private static let prose = Set(
    words: """
      comments conditions contents details directions instructions lyrics notes remarks \
      requirements steps terms
      """)

  static func decide(_ field: Field) -> Decision? {
    let texts = field.values.texts
    guard field.values.hasOnlyText, texts.allAre(.list), let last = field.words.last,
      Inflection.isPlural(last) || ["genre", "keyword", "list"].contains(last),
      !prose.contains(last)
    else { return nil }
    let separator = texts.list.separator
    let isNamedSo = alwaysLists.contains(last)
    // "1,234" is a count with a thousands separator, unless the key says that these are ids.
    guard separator == nil ? isNamedSo : texts.list.partsWords || field.isIdentity else {
      return nil
    }
    return Decision(wire: .list(separator: separator ?? ","), reasons: [.list])
  }
}
