import DecantSchema

/// What the strings of one field say about being short items between separators.
struct ListEvidence {
  /// From the strongest down, since the items of `Smith, J; Doe, J` hold commas.
  private static let separators: [Character] = ["|", ";", ","]

  /// What stood between the items of the strings that were plainly lists. Two parts around ", "
  /// are not: that is also how a person or a place is written.
  private(set) var separator: Character?
  /// Whether it stood anywhere but as a comma between digits, as in `1,234`.
  private(set) var partsWords = false

  /// Returns whether the strings can still be lists.
  mutating func add(_ text: String) -> Bool {
    guard text.utf8.count < 2000 else { return false }
    // Most text is one short token, which needs no closer look.
    if text.utf8.count <= 40, text.utf8.allSatisfy(\.continuesToken) { return true }
    let own = Self.separators.first(where: text.contains)
    let items = text.split(separator: own ?? ",", omittingEmptySubsequences: false)
    // Splitting drops an empty item, which would move those after it.
    guard items.allSatisfy(Self.isItem), !items.dropLast().contains(where: Self.isBlank) else {
      return false
    }
    guard let own, own != "," || items.count > 2 || items[1].first != " " else { return true }
    let joinsDigits = zip(items, items.dropFirst()).allSatisfy {
      $0.last?.isNumber == true && $1.first?.isNumber == true
    }
    return merge(ListEvidence(separator: own, partsWords: own != "," || !joinsDigits))
  }

  /// Returns whether the two agree.
  mutating func merge(_ other: ListEvidence) -> Bool {
    separator = separator ?? other.separator
    partsWords = partsWords || other.partsWords
    return other.separator == nil || other.separator == separator
  }

  private static func isBlank(_ item: Substring) -> Bool { item.allSatisfy(\.isWhitespace) }

  /// A period and a space end a sentence.
  private static func isItem(_ item: Substring) -> Bool {
    item.count <= 40 && item.split(separator: " ").count <= 4
      && !zip(item.utf8, item.utf8.dropFirst()).contains { ($0, $1) == (0x2E, 0x20) }
      && item.last.map { !".!?。".contains($0) } ?? true
      && !item.contains { "\n<({[，".contains($0) }
  }
}

extension UInt8 {
  fileprivate var continuesToken: Bool {
    isLetterOrDigit || self == UInt8(ascii: "-") || self == UInt8(ascii: "_")
      || self == UInt8(ascii: ":")
  }
}
