/// A key taken apart into words, which the rules read and from which Swift names are made.
///
/// `strMealThumb` is `str meal thumb`. ``MemberNamer`` drops what a record's keys only repeat, here a
/// type prefix and the type's own name, and makes `thumb` of the rest. ``Inflection`` gives singulars
/// for types, and ``Identifier`` knows what Swift would refuse.
package struct Words: Hashable {
  /// Lower case, except for an abbreviation that the key itself wrote in capitals.
  package private(set) var spelled: [String]

  /// Names stop at a word boundary beyond this length, so that generated lines stay short.
  private static let longestName = 40
  /// The same where a spec chose the name, or only its length tells it from another.
  package static let longestDeclaredName = 80

  package init(spelled: some Sequence<String>) { self.spelled = Array(spelled) }

  package init(_ key: String) {
    let scalars = Array(key.unicodeScalars.prefix(200))
    let isShouted = !scalars.contains { $0.properties.isLowercase }
    var words: [String] = []
    var word = ""
    func endWord() {
      let isAbbreviation = !isShouted && word.count > 1 && word == word.uppercased()
      words += isAbbreviation ? [word] : Vocabulary.split(compound: word.lowercased())
      word = ""
    }
    for (index, scalar) in scalars.enumerated() {
      let isDigit = scalar.properties.generalCategory == .decimalNumber
      guard Identifier.isLetter(scalar) || isDigit || (Identifier.isTail(scalar) && !word.isEmpty)
      else {
        if !word.isEmpty, scalar != "'" { endWord() }
        if scalar == "%" { words.append("percent") }
        continue
      }
      if !word.isEmpty, Self.startsWord(at: index, of: scalars) { endWord() }
      word.unicodeScalars.append(scalar)
    }
    if !word.isEmpty { endWord() }
    spelled = words
  }

  private static func startsWord(at index: Int, of scalars: [Unicode.Scalar]) -> Bool {
    guard scalars[index].properties.isUppercase else { return false }
    guard scalars[index - 1].properties.isUppercase else { return true }
    let lower = scalars[(index + 1)...].prefix { $0.properties.isLowercase }
    // The last capital of a run starts the next word, unless it is followed by a plural: URLs.
    return !lower.isEmpty && lower != ["s"]
  }

  /// All in lower case.
  package var all: [String] { spelled.map { $0.lowercased() } }
  package var first: String? { spelled.first?.lowercased() }
  package var last: String? { spelled.last?.lowercased() }
  package var isEmpty: Bool { spelled.isEmpty }

  /// Whether it is one word such as `data`, which does not say what it holds.
  package var isVague: Bool { spelled.count == 1 && ends(withAnyOf: Vocabulary.containers) }

  package func contains(anyOf list: Set<String>) -> Bool { all.contains(where: list.contains) }
  package func ends(withAnyOf list: Set<String>) -> Bool { last.map(list.contains) ?? false }

  package static func + (left: Words, right: Words) -> Words {
    Words(spelled: left.spelled + right.spelled)
  }

  package var singular: Words { replacingLast(Inflection.singular) }
  package var plural: Words { replacingLast(Inflection.plural) }

  package var lowerCamel: String { joined(capitalizingFirst: false) }
  package var upperCamel: String { joined(capitalizingFirst: true) }
  package var longUpperCamel: String {
    joined(capitalizingFirst: true, limit: Self.longestDeclaredName)
  }
  package var longLowerCamel: String {
    joined(capitalizingFirst: false, limit: Self.longestDeclaredName)
  }

  private func replacingLast(_ change: (String) -> String) -> Words {
    guard let last, change(last) != last else { return self }
    return Words(spelled: spelled.dropLast() + [change(last)])
  }

  private func joined(capitalizingFirst: Bool, limit: Int = longestName) -> String {
    // A name cannot start with a digit, so "24h volume" becomes volume24h.
    let numbers = spelled.prefix { $0.unicodeScalars.first.map(Identifier.isTail) ?? true }
    var words = Array(spelled.dropFirst(numbers.count))
    if words.isEmpty { words = ["value"] }
    var name = ""
    for word in words + numbers {
      let part = name.isEmpty && !capitalizingFirst ? word.lowercased() : Self.capitalized(word)
      if !name.isEmpty, name.utf8.count + part.utf8.count > limit { break }
      // `iso_639_1` must not become `iso6391`. A type's name has no underscores.
      if name.last?.isNumber == true, part.first?.isNumber == true {
        name += capitalizingFirst ? "x" : "_"
      }
      name += part
    }
    while name.utf8.count > limit { name.unicodeScalars.removeLast() }
    return name
  }

  private static func capitalized(_ word: String) -> String {
    let letters = String(word.prefix { !$0.isNumber })
    let isNumbered = word.dropFirst(letters.count).allSatisfy(\.isNumber)
    if Vocabulary.acronyms.contains(word) || (isNumbered && Vocabulary.acronyms.contains(letters)) {
      return word.uppercased()
    }
    if word.hasSuffix("s"), Vocabulary.acronyms.contains(String(word.dropLast())) {
      return word.dropLast().uppercased() + "s"
    }
    return word.prefix(1).uppercased() + word.dropFirst()
  }
}
