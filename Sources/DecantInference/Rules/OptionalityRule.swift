import DecantSchema

/// A property is required when the evidence says that it is always there.
struct OptionalityRule {
  /// A guess becomes a fact after this many values without a miss.
  static let enoughCleanValues = 200
  private static let titleEndings = ["名", "名稱", "名称", "標題", "标题"]

  let trustsSamples: Bool

  /// Whether this many records, each with a good value, are enough to require it.
  func isConvinced(by count: Int, ofGuess isGuess: Bool) -> Bool {
    trustsSamples || count >= (isGuess ? Self.enoughCleanValues : Record.enoughRecords)
  }

  /// The identity and the name or title, which even a type seen once requires.
  static func essentials(among names: [String]) -> Set<String> {
    let identity = ["id", "uuid"].first(where: names.contains)
    let title =
      ["name", "title"].first(where: names.contains)
      ?? names.first { name in titleEndings.contains(where: name.hasSuffix) }
    return Set([identity, title].compactMap { $0 })
  }
}
