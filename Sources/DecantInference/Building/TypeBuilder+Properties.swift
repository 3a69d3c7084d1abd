import DecantJSON
import DecantSchema

extension TypeBuilder {
  /// Properties for the object's keys, to be added to a record that may have some already.
  func properties(of object: ObjectEvidence, in owner: Owner, adding record: Record) -> [Property] {
    let groups = isLiteral || !record.folds ? [] : NumberedKeysRule.groups(in: object)
    let groupOfKey = Dictionary(
      keepingFirst: groups.enumerated().flatMap { index, group in
        group.flatMap(\.keys).map { ($0, index) }
      })
    let ignored = Set(record.ignoredKeys)
    let keys = object.keys.filter { groupOfKey[$0] == nil && !ignored.contains($0) }
    let known = record.properties.map(\.name)
    var namer = MemberNamer(
      keys: record.properties.map(\.key) + object.keys, typeName: owner.words,
      taken: typeNames.union(known))
    let flags = Set(keys.filter { object[$0]?.kinds == [.bool] })
    let names = Dictionary(keepingFirst: zip(keys, namer.names(for: keys, flags: flags)))
    let essentials = OptionalityRule.essentials(among: known + keys.compactMap { names[$0] })
    let translations = isLiteral ? [] : TranslationRule.translatedKeys(in: object)
    // A name that has translations may be there in another language only.
    let translated = Set(TranslationRule.translations(in: object).keys)
    let traits = RecordTraits(object)
    let frame = OptionalityRule.frame(of: object, tag: record.ignoredKeys.first)
    let weight = OptionalityRule.weight(of: object)
    let core = core(of: object)
    let isOfOneSort = OptionalityRule.isOfOneSort(object, named: owner.words)

    var unfolded = Set(groups.indices)
    return object.fields.compactMap { key, values in
      if let group = groupOfKey[key] {
        guard unfolded.remove(group) != nil else { return nil }
        return folded(groups[group], in: owner, namer: &namer)
      }
      guard let name = names[key] else { return nil }
      let words = ["id", "name"].contains(name) ? Words(name) : namer.words(of: key)
      let isWhole = key.hasPrefix("int") && key.dropFirst(3).first?.isUppercase == true
      let field = Field(words: words, values: values, record: traits, isDeclaredWhole: isWhole)
      let isEssential =
        (essentials.contains(name) && !translated.contains(Words(key).all)) || frame.contains(key)
      let proof = isOfOneSort && !OptionalityRule.isCommonToSorts(field) ? 1 : weight
      var property = property(
        for: field, of: record.seen, in: owner,
        need: core.contains(key) ? .whole : isEssential ? .essential : .proven(by: proof))
      if !isLiteral { guessType(of: &property, key: key, field, in: object, owner) }
      if translations.contains(key), [.string, .json].contains(property.type.unwrapped) {
        property = Property(name: name, type: .optional(.string))
        property.explain(by: [.translation])
      }
      (property.name, property.key) = (name, key)
      evidence[owner.handle, default: [:]][name] = values
      return property
    }
  }

  /// What it takes for a key that was always there to be required.
  enum Need {
    /// Enough evidence, which these many records are worth.
    case proven(by: Int)
    /// Only that its type is no guess.
    case essential
    /// Nothing: without it, the value around it is nil.
    case whole
  }

  /// A property, still without a name, for a field of `records` records.
  func property(for field: Field, of records: Int, in owner: Owner, need: Need) -> Property {
    let values = field.values
    let decision = decide(field, at: Position(owner: owner))
    var property = Property(name: "", wire: decision.wire)
    let isComplete = values.count >= records && !hasNothing(values, as: decision)
    var reasons = decision.reasons

    if let empty = decision.type.emptyValue, !isLiteral {
      property.defaultValue = empty
      property.wire = decision.lenientWire
      // The default hides a missing key from the models, so `check` must know to expect it.
      property.presence = values.count >= records ? .always : nil
    } else {
      let isSure =
        switch need {
        case .whole: true
        case .essential:
          !decision.isGuess || optionality.isConvinced(by: values.count, ofGuess: true)
        case .proven(let weight): optionality.isConvinced(by: weight, ofGuess: decision.isGuess)
        }
      if !isComplete || !isSure {
        property.wire = .optional(decision.lenientWire)
        property.presence = isComplete ? .always : nil
        if !isComplete, reasons.isEmpty { reasons = [.sometimesAbsent] }
      }
    }
    if values.isVacant, decision.type.leaf == .json {
      let isNull = values.nulls == values.count
      property.presence = isNull ? .null : values.array == nil || values.objects == 0 ? .empty : nil
      reasons = [isNull ? .alwaysNull : .alwaysEmpty]
    }
    property.explain(by: reasons)
    property.noteIrregular(values) { name in
      drafts.last { $0.handle == name.base }?.definition
    }
    return property
  }

  private func folded(
    _ families: [NumberedKeysRule.Family], in owner: Owner, namer: inout MemberNamer
  ) -> Property {
    var nouns = families.map { family -> Words in
      let words = namer.words(of: family.keys[0])
      let plain = Words(family.pattern.prefix) + Words(family.pattern.suffix)
      return Words(
        spelled: plain.spelled.dropFirst(words.first == Words(family.keys[0]).first ? 0 : 1))
    }
    // In player1Name and player1Score, the shared word names the element and the rest its fields.
    let stem = nouns[0].spelled.indices.prefix { index in
      nouns.allSatisfy { $0.spelled.count > index && $0.spelled[index] == nouns[0].spelled[index] }
    }.map { nouns[0].spelled[$0] }
    let noun = stem.isEmpty ? nouns[0] : Words(spelled: stem)
    nouns = nouns.map { Words(spelled: $0.spelled.dropFirst(stem.count)) }

    let name = namer.names(for: [noun.plural.lowerCamel])[0]
    var property: Property
    if families.count == 1, !families[0].needsNumbers {
      property = slotProperty(families[0], words: noun, in: owner, allowsGuess: true)
    } else {
      let reason =
        families.count == 1
        ? NumberedKeysRule.reasonForNumbers : "numbered keys that count together"
      let type = addRecord(noun.singular, in: owner, reason: reason) {
        slots(families, nouns: nouns, noun: noun, in: $0)
      }
      property = Property(name: name, type: type)
    }
    let count = families.map(\.keys.count).reduce(0, +)
    property.name = name
    property.wire = .numbered(property.wire, from: families[0].first)
    property.reason = "\(count) numbered keys"
    notes.append("folded \(count) keys into \(name)")
    return property
  }

  /// An array for one family of the holder's slots, whose elements keep their numbers.
  func property(
    separating family: Property, from holder: Property, of record: Record, named type: NamedType
  ) -> Property {
    var value = family
    value.name = "value"
    value.wire = family.wire.unwrapped
    value.defaultValue = nil
    // It now decides which slots exist, so it cannot be a guess.
    if value.wire.isLenient {
      value.wire = value.wire.madeStrict.replacingLeaf(with: .scalar(.string, .number))
      value.explain(by: [.widened])
    }
    let noun = Words(family.name)
    let owner = Owner(handle: type.name, words: Words(type.simpleName))
    let element = addRecord(noun.singular, in: owner, reason: NumberedKeysRule.reasonForNumbers) {
      _ in
      Record(
        layout: .slots,
        properties: [Property(name: "id", key: KeyPattern.slotNumber, type: .int), value])
    }
    var namer = MemberNamer(
      keys: [], typeName: Words(""), taken: typeNames.union(record.properties.map(\.name)))
    var property = Property(
      name: namer.name(like: noun.plural.lowerCamel),
      wire: holder.wire.mapInner { _ in WireType(element) })
    property.explain(by: [.widened])
    return property
  }

  private func slots(
    _ families: [NumberedKeysRule.Family], nouns: [Words], noun: Words, in owner: Owner
  ) -> Record {
    var namer = MemberNamer(keys: [], typeName: Words(""), taken: typeNames)
    var properties = [
      Property(name: namer.name(like: "id"), key: KeyPattern.slotNumber, type: .int)
    ]
    for (family, words) in zip(families, nouns) {
      let isLeader = properties.count == 1
      var property = slotProperty(family, words: noun + words, in: owner, allowsGuess: !isLeader)
      let plain = property.type == .string ? "name" : "value"
      let wish =
        words.isEmpty || words == noun ? plain : words.all == ["id"] ? "key" : words.lowerCamel
      property.name = namer.names(for: [wish])[0]
      if !isLeader { property.wire = .optional(property.wire) }
      properties.append(property)
    }
    return Record(layout: .slots, properties: properties, seen: families[0].filled.reduce(0, +))
  }

  private func slotProperty(
    _ family: NumberedKeysRule.Family, words: Words, in owner: Owner, allowsGuess: Bool
  ) -> Property {
    let values = Observation.summary(of: family.slots)
    var position = Position(owner: owner, allowsPacking: false, depth: 1)
    // A lost leader would take its followers along, so it keeps the type that it has on the wire.
    position.allowsForms = allowsGuess
    let decision = decide(Field(words: words, values: values), at: position)
    return Property(name: "", key: family.pattern.description, wire: decision.lenientWire)
  }
}
