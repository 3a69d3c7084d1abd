import DecantSchema
import DecantSources

/// An object is a dictionary when its keys are data. Size alone never makes it one.
enum MapRule {
  private static let identityKeys = Set(words: "code filename id key name slug symbol uuid")

  /// Why the object is a map, if it is one. `words` are those of its own key.
  static func reason(for object: ObjectEvidence, named words: Words) -> Reason? {
    let fields = object.fields
    let kinds = Set(fields.flatMap(\.values.kinds))
    guard !fields.isEmpty else { return nil }
    if let form = formOfKeys(object.keys) { return form }
    if object.keys.contains(where: Mask.looksPrivate) { return .privateKeys }
    guard kinds.count == 1 else { return nil }
    if fields.allSatisfy({ repeatsKey($0.key, $0.values, isAlone: fields.count == 1) }) {
      return .entryIDKeys
    }
    if fields.count >= 3, object.keys.allSatisfy(isCode) { return .codeKeys }
    if isTally(fields, kinds: kinds, named: words) { return .tallyKeys }
    let isPlural = words.last.map(Inflection.isPlural) ?? false
    if object.keys.allSatisfy(TranslationRule.isLanguage), fields.count > 1 || object["en"] != nil {
      return .languageKeys
    }
    if fields.count == 1, kinds == [.text],
      words.ends(withAnyOf: ["hashes", "ids", "uris", "urls"])
    {
      return .singleEntry
    }
    let dataKeys = object.keys.filter { form(of: $0) != nil }.count
    if dataKeys >= 2, dataKeys * (kinds == [.object] ? 4 : 2) >= fields.count {
      return .manyIDKeys
    }
    if isPlural, kinds == [.text],
      fields.allSatisfy({ $0.values.tally.constant.map(slug) == slug($0.key) })
    {
      return .slugKeys
    }
    if hardlyRepeat(fields, in: object.count) {
      return .rareKeys
    }
    return likenessOfValues(fields, isPlural: isPlural)
  }

  /// What nearly all of the keys look like, if that is data.
  static func formOfKeys(_ keys: [String]) -> Reason? {
    let forms = keys.compactMap(form)
    guard let first = forms.first, forms.count.isNearlyAll(of: keys.count) else { return nil }
    return first
  }

  /// For each plural that ends the keys of two or more maps in a record, the first of those maps.
  /// An empty or tiny object with such a key is a map too.
  static func habits(of record: ObjectEvidence) -> [String: ObjectEvidence] {
    let maps = record.fields.filter { $0.values.object?.entry != nil }
    return Dictionary(grouping: maps) { Words($0.key).last ?? "" }
      .filter { Inflection.isPlural($0.key) && $0.value.count >= 2 }
      .compactMapValues { $0[0].values.object }
  }

  private static func form(of key: String) -> Reason? {
    let bytes = key.utf8
    let digits = bytes.filter(\.isDigit).count
    if digits > 0, key.allSatisfy({ $0.isNumber || "-:./ TZ+_".contains($0) }),
      key.first?.isNumber == true
    {
      return digits == bytes.count || digits < 6 ? .numberKeys : .dateKeys
    }
    if key.hasPrefix("/") || key.contains("://") { return .pathKeys }
    if key.dropFirst().contains("@"), key.contains(".") { return .addressKeys }
    if bytes.count >= 12, digits >= 3, key.allSatisfy({ $0.isHexDigit || $0 == "-" }) {
      return .idKeys
    }
    // Names keep their digits together. Generated ids scatter them.
    let runs = key.split { !$0.isNumber }.count
    if bytes.count >= 8, runs >= 3,
      Words(key).all.allSatisfy({ $0.count < 3 || $0.contains(where: \.isNumber) })
    {
      return .idKeys
    }
    return digits >= 5 && bytes.count - digits <= 5 ? .idKeys : nil
  }

  /// Whether it sorts things by some value, as `byColour` and `{"RED": 4, "TEAL": 1}` do.
  private static func isTally(
    _ fields: [(key: String, values: Observation)], kinds: Set<Observation.Kind>, named words: Words
  ) -> Bool {
    if words.all.dropLast().contains("by") { return kinds == [.number] || kinds == [.array] }
    return fields.count > 1
      && fields.allSatisfy { key, values in
        let isShouted = key.count > 2 && key.allSatisfy { $0.isUppercase || $0 == "_" }
        let isField = NumberRule.namesQuantity(Words(key)) || NumberRule.namesCount(Words(key))
        return isShouted && !isField && values.texts.count == 0
          && values.allNumbers?.isWhole == true
      }
  }

  /// Fields of a struct come back from record to record.
  private static func hardlyRepeat(_ fields: [(key: String, values: Observation)], in records: Int)
    -> Bool
  {
    let uses = fields.map(\.values.count).reduce(0, +)
    if records >= 10, fields.count >= max(10, records / 2) { return uses * 2 <= fields.count * 3 }
    // A few records may be alternatives, such as {"text": …} and {"image": …}, unless all are alike.
    let shapes = Set(fields.map { $0.values.object.map { Shape($0).keys } })
    return records >= 4 && fields.count >= records && uses == fields.count && shapes.count == 1
  }

  private static func slug(_ text: String) -> String { Words(text).all.joined() }

  /// Currencies, countries, tickers and locales.
  private static func isCode(_ key: String) -> Bool {
    let parts = key.split { $0 == "-" || $0 == "_" }
    let isShort = (1...2).contains(parts.count) && parts.allSatisfy { (2...4).contains($0.count) }
    guard isShort, key.allSatisfy({ $0.isASCII && !$0.isNumber }) else { return false }
    return parts.count == 1
      ? (key == key.uppercased() && key.count <= 3
        && !Vocabulary.acronyms.contains(key.lowercased()))
        || TranslationRule.isLanguage(key)
      : TranslationRule.isLanguage(String(parts[0]))
  }

  private static func repeatsKey(_ key: String, _ values: Observation, isAlone: Bool) -> Bool {
    guard let entry = values.object else { return false }
    let records = [entry] + entry.variants.map(\.object)
    return records.flatMap(\.fields).contains { name, values in
      values.tally.constant == key && name != entry.tag
        && (!isAlone || Words(name).ends(withAnyOf: identityKeys))
    }
  }

  private static func likenessOfValues(
    _ fields: [(key: String, values: Observation)], isPlural: Bool
  ) -> Reason? {
    if fields.allSatisfy({ $0.values.texts.allAre(.url) }) {
      let echoes = fields.filter { $0.values.texts.example?.hasSuffix("/" + $0.key) == true }
      if isPlural, fields.count >= 2, echoes.count.isNearlyAll(of: fields.count) {
        return .echoedKeys
      }
      let folders = Set(fields.map { $0.values.texts.example?.split(separator: "/").prefix(3) })
      let endings = Set(fields.map { Words($0.key).last })
      let isIndex = fields.count >= 24 && folders.count == 1 && endings.count * 2 > fields.count
      return isIndex ? .addressValues : nil
    }
    let areLists = fields.allSatisfy { $0.values.array != nil }
    guard fields.count >= (areLists ? 5 : 12) else { return nil }
    let records = fields.compactMap { (areLists ? $0.values.array?.element : $0.values)?.object }
    guard records.count == fields.count else { return nil }
    let model = Shape(records[0])
    let areAlike = model.size >= 2 && records.allSatisfy { Shape($0).resembles(model) }
    return areAlike ? .recordValues : nil
  }
}
