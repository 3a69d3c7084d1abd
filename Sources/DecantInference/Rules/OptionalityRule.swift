import DecantSchema

/// A property is required when the evidence says that it is always there.
struct OptionalityRule {
  /// A guess becomes a fact after this many values without a miss.
  static let enoughCleanValues = 200
  private static let titleEndings = ["名", "名稱", "名称", "標題", "标题"]

  private static let addresses = Set(words: "href src url")
  /// Words for what a value can do without.
  private static let extras = Set(
    words: """
      after alt before bio caption comment cursor description email error homepage message next note \
      phone prev previous reason summary unit units warning website
      """)
  private static let sortWords = Set(words: "category format kind mode state status type")

  let trustsSamples: Bool

  /// Whether this many records, each with a good value, are enough to require it.
  func isConvinced(by count: Int, ofGuess isGuess: Bool) -> Bool {
    trustsSamples || count >= (isGuess ? Self.enoughCleanValues : Record.enoughRecords)
  }

  /// How many records these are worth as proof that a key is always there.
  ///
  /// One author on thirty posts is one record. Each further response is worth three, since one tends
  /// to hold records of a kind. Where many keys come and go, those that one response always has may
  /// be the next to go, however many records it has.
  static func weight(of object: ObjectEvidence) -> Int {
    let count = object.fields.map(\.values.count).reduce(object.count, max)
    let passing = object.fields.count { $0.values.count < count }
    if object.responses.count == 1, passing >= 3, passing * 5 >= object.keys.count {
      return 1
    }
    let ids = object.idKey.flatMap { object[$0] }.flatMap {
      $0.tally.isComplete && $0.filled >= count ? $0.tally.values.count : nil
    }
    return min(count, ids ?? count) + 2 * max(0, object.responses.count - 1)
  }

  /// Whether a filter has given only one sort of some records, so that the next response may have
  /// another, with other keys.
  static func isOfOneSort(_ object: ObjectEvidence, named words: Words) -> Bool {
    guard object.idKey != nil, object.count >= Record.enoughRecords else { return false }
    return object.fields.contains { key, values in
      guard values.count >= object.count, values.hasOnlyText,
        let value = values.tally.constant?.lowercased(),
        // `"type": "track"` says what all tracks are.
        Words(value).singular.last != words.singular.last
      else { return false }
      let wasAskedFor = object.responses.allSatisfy { $0.askedFor.contains(value) }
      return wasAskedFor || object.responses.count == 1 && Words(key).ends(withAnyOf: sortWords)
    }
  }

  /// Whether records of every sort would have the key.
  static func isCommonToSorts(_ field: Field) -> Bool {
    field.words.all.allSatisfy(Vocabulary.commonplace.contains)
      || field.words.ends(withAnyOf: sortWords)
      || field.values.kinds == [.bool] || NumberRule.namesCount(field.words) && !field.isIdentity
  }

  /// For a small value such as a coordinate, the keys without which it is of no use. The optional
  /// then stands at its boundary, and these are required. An element must be smaller still, and seen
  /// twice, since leaving it out is a greater loss.
  func core(of object: ObjectEvidence, named words: Words, isElement: Bool) -> Set<String> {
    let fields = object.fields
    let address = fields.first { Self.addresses.contains($0.key.lowercased()) }
    // An instrument gives all of its numbers at once.
    let isReading = fields.count { $0.values.allNumbers != nil } * 3 >= fields.count * 2
    let isProven = isConvinced(by: Self.weight(of: object), ofGuess: false)
    guard object.idKey == nil,
      !isProven || address.map({ !isConvinced(by: $0.values.count, ofGuess: true) }) == true,
      object.contentKey == nil || fields.count == 1,
      fields.count <= (isElement ? 5 : isReading ? 16 : 12),
      !isElement || object.count > 1,
      fields.allSatisfy({ $0.values.count >= object.count && !Self.isLarge($0.values) }),
      !fields.allSatisfy({ TranslationRule.isLanguage($0.key) || $0.key.contains(":") }),
      TranslationRule.translatedKeys(in: object).isEmpty
    else { return [] }
    // `icons` and `sections` have as many entries as there happen to be.
    if !isElement, address == nil, words.last.map(Inflection.isPlural) == true,
      fields.allSatisfy({ $0.values.hasOnlyText && $0.values.allNumbers == nil })
    {
      return []
    }
    let core = fields.filter { key, values in
      let words = Words(key)
      return values.nulls == 0 && values.texts.placeholders == 0 && values.kinds.count == 1
        && values.array == nil && !words.ends(withAnyOf: Self.extras)
        && !(address != nil && words.ends(withAnyOf: ["height", "width"]))
        // The others are required anyway, but an address is a guess.
        && (!isProven || (key == address?.key && values.texts.allAre(.url)))
    }
    return Set(core.map(\.key))
  }

  /// Whether losing it with the value around it would cost more than a few scalars.
  private static func isLarge(_ values: Observation) -> Bool {
    values.records.contains { held in
      held.object !== values.object || held.object.hasVariants || held.object.keys.count > 6
        || held.object.fields.contains { $0.values.hasContainers }
    }
  }

  /// The tag by which a record says what it is, and for a tagged shell, the contents that it is for.
  static func frame(of object: ObjectEvidence, tag variantTag: String?) -> Set<String> {
    guard
      let tag = [variantTag, object.tag].compactMap(\.self).first(where: Vocabulary.tags.contains),
      object[tag]?.hasOnlyText == true
    else { return [] }
    if object.idKey == nil, let key = object.keys.first(where: { Words($0).isVague }),
      object.keys.count == 2
    {
      return [tag, key]
    }
    return object.idKey == nil ? [] : [tag]
  }

  /// The identity and the name or title, which even a type seen once requires.
  static func essentials(among names: [String]) -> Set<String> {
    let title =
      ["name", "title", "username", "login"].first(where: names.contains)
      ?? names.first { name in titleEndings.contains(where: name.hasSuffix) }
    // A named thing without an id has a code.
    let code = names.first {
      ["code", "key", "slug", "symbol"].contains($0)
        || $0.hasPrefix("iso") && $0.last?.isNumber == true
    }
    let identity = ["id", "uuid"].first(where: names.contains) ?? (title == nil ? nil : code)
    // A slug is what the record's address is made of.
    let slug = identity != nil && names.contains("slug") ? "slug" : nil
    return Set([identity, title, slug].compactMap { $0 })
  }
}
