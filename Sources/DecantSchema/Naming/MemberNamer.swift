/// Names the properties of one struct, or the cases of one enum.
package struct MemberNamer {
  private static let typePrefixes = Set(
    words: "arr b bln bool dbl dec dt flt int lng num obj s str sz txt")
  private static let weakStarts = Set(words: "at by for from in is of on to with")
  private static let symbolWords: [Unicode.Scalar: String] = [
    "+": "plus", "-": "minus", "_": "underscore", "@": "at", "$": "dollar", "#": "hash",
  ]

  private var taken: Set<String>
  private let forbidden: Set<String>
  private let typeWords: [String]
  private var droppedPrefixes: Set<String> = []
  private var dropsOrdinals = false

  /// A namer for properties. `keys` are all of the record's, since they show its habits.
  package init(keys: [String], typeName: Words, taken: Set<String> = []) {
    self.taken = taken
    forbidden = Identifier.forbiddenMembers
    typeWords = typeName.all
    let prefixes = keys.map(Words.init).compactMap { $0.spelled.count > 1 ? $0.first : nil }
    let typed = prefixes.filter(Self.typePrefixes.contains)
    // "num" also starts honest names, so it cannot make the habit on its own.
    if typed.count >= 2, typed.count * 2 >= keys.count, typed.contains(where: { $0 != "num" }) {
      droppedPrefixes = Set(typed)
    }
    dropsOrdinals = keys.count > 1 && keys.allSatisfy { Self.withoutOrdinal($0) != $0 }
  }

  /// A namer for enum cases.
  package init(takenCases: Set<String>) {
    taken = takenCases
    // On an optional property, `.none` would silently mean nil.
    forbidden = Identifier.forbiddenCases.union(["none", "some"])
    typeWords = []
  }

  /// The words of a key that mean something: without type prefix and ordinal.
  package func words(of key: String) -> Words {
    let words = Words(dropsOrdinals ? Self.withoutOrdinal(key) : key)
    guard words.spelled.count > 1, let first = words.first, droppedPrefixes.contains(first) else {
      return words
    }
    return Words(spelled: words.spelled.dropFirst())
  }

  /// A distinct name for each key. A key that is a good name already keeps it, except that a flag
  /// such as `private` becomes `isPrivate`, which needs no backticks.
  package mutating func names(for keys: [String], flags: Set<String> = []) -> [String] {
    let plain = keys.map { key in
      let name = plainName(key)
      let isAdjective = ["default", "internal", "private", "public", "static"].contains(name)
      return isAdjective && flags.contains(key) ? (Words("is") + Words(name)).lowerCamel : name
    }
    var names = [String?](repeating: nil, count: keys.count)
    let short = keys.map(shortName)
    let wanted = Dictionary((plain + short.compactMap { $0 }).map { ($0, 1) }, uniquingKeysWith: +)
    // Where `media_url` must keep its prefix beside `url`, its siblings keep theirs too.
    let areAllFree = short.allSatisfy { $0.map { wanted[$0] == 1 } ?? true }
    for (index, name) in short.enumerated() {
      guard let name, wanted[name] == 1, areAllFree || ["id", "name"].contains(name) else {
        continue
      }
      names[index] = claim(name)
    }
    for index in keys.indices where names[index] == nil && plain[index] == keys[index] {
      names[index] = claim(plain[index])
    }
    return keys.indices.map { index in
      names[index] ?? claim(plain[index]) ?? name(like: markedName(keys[index], plain[index]))
    }
  }

  /// The name, or the name with the first free number.
  package mutating func name(like wish: String) -> String {
    wish.numbered { claim($0) != nil }
  }

  private mutating func claim(_ name: String) -> String? {
    !forbidden.contains(name) && taken.insert(name).inserted ? name : nil
  }

  private func plainName(_ key: String) -> String {
    var words = words(of: key)
    if words.isEmpty {
      let symbol = key.unicodeScalars.first.flatMap { Self.symbolWords[$0] ?? $0.properties.name }
      words = Words(symbol ?? "unnamed")
    } else if key.hasPrefix("+") || key.hasPrefix("-"), words.first?.first?.isNumber == true {
      words = Words(key.hasPrefix("+") ? "plus" : "minus") + words
    }
    // `idLeague` is the league's id, and `id_str` the record's own.
    if words.spelled.count > 1, words.first == "id", words.spelled[1].first?.isLetter == true,
      !["str", "string"].contains(words.all[1]), key.dropFirst(2).first?.isUppercase == true
    {
      words = Words(spelled: words.spelled.dropFirst() + ["id"])
    }
    let name = words.lowerCamel
    guard Identifier.isValid(name), name.first?.isUppercase == false else { return "value" }
    return forbidden.contains(name) ? name + "Value" : name
  }

  /// The name without the type's own: `idMeal` and `mealID` are both `id` in a Meal.
  private func shortName(_ key: String) -> String? {
    let words = words(of: key)
    guard !typeWords.isEmpty, !words.isEmpty else { return nil }
    if words.all == ["id"] + typeWords { return "id" }
    guard words.all.starts(with: typeWords) else { return nil }
    let rest = Words(spelled: words.spelled.dropFirst(typeWords.count))
    guard let first = rest.first else { return words == Words(key) ? nil : "name" }
    let reads =
      first.first?.isLetter == true && !Self.weakStarts.contains(first)
      && ![["count"], ["number"]].contains(rest.all)
    return reads && !Identifier.keywords.contains(rest.lowerCamel) ? rest.lowerCamel : nil
  }

  /// A name that shows what set the key apart from the one that got the plain name.
  private func markedName(_ key: String, _ plain: String) -> String {
    let first = key.unicodeScalars.first
    let mark = first.flatMap { $0.properties.isUppercase ? "upper" : Self.symbolWords[$0] }
    return mark.map { (Words($0) + Words(plain)).lowerCamel } ?? plain
  }

  private static func withoutOrdinal(_ key: String) -> String {
    let rest = key.drop { $0.isASCII && $0.isNumber }
    return rest.count < key.count && rest.hasPrefix(". ") ? String(rest.dropFirst(2)) : key
  }
}
