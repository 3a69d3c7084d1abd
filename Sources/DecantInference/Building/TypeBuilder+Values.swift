import DecantSchema

extension TypeBuilder {
  /// What the place of a value allows its type to be.
  struct Position {
    var owner: Owner?
    /// Whether conversions can be declared. A document's type alias has no code to make them.
    var allowsForms = true
    /// Only the whole of a property's value can be packed.
    var allowsPacking = true
    var depth = 0
    var wrappers = 0

    var inner: Position {
      Position(
        owner: owner, allowsForms: allowsForms, allowsPacking: false, depth: depth + 1,
        wrappers: wrappers)
    }
  }

  /// The type of the values, without a `?` of its own.
  func decide(_ field: Field, at position: Position) -> Decision {
    let values = field.values
    let kinds = values.kinds
    let isPacking = position.allowsPacking && position.allowsForms && !isLiteral
    if isPacking, values.hasOnlyText, let inner = values.embedded, !inner.isVacant {
      var inside = position
      inside.allowsForms = false
      inside.allowsPacking = false
      var decision = decide(field.holding(inner), at: inside)
      decision.wire = .embedded(decision.wire)
      decision.isGuess = true
      decision.reasons = [.embedded]
      return decision
    }
    guard values.hasContainers else { return scalar(field, at: position) }
    guard position.depth < ValueType.depthLimit else { return Decision(type: .json) }
    if position.allowsForms, position.wrappers < ValueType.depthLimit,
      let (key, inner) = values.wrapped
    {
      var field = field.holding(inner)
      var inside = position
      field.words = WrapperRule.words(inside: key, field.words)
      inside.wrappers += 1
      field.isDeclaredTime = field.isDeclaredTime || key == "$date"
      var decision = decide(field, at: inside)
      decision.wire = decision.wire.wrapped(in: [key])
      if !decision.reasons.contains(.wrapped) { decision.reasons.insert(.wrapped, at: 0) }
      return decision
    }
    if !isLiteral, let object = values.object, let id = ExpansionRule.id(in: values) {
      return Decision(
        type: reference(by: id, to: object, in: position.owner), reasons: [.expandable])
    }
    if isPacking, OneOrManyRule.applies(to: values), let element = values.array?.element {
      let all = Observation.summary(of: [element, values.loneValues])
      var decision = collection(of: field.holding(all), at: position, WireType.oneOrMany)
      decision.reasons = [.oneOrMany]
      return decision
    }
    if kinds.isSubset(of: [.object]), let object = values.object {
      if let entry = object.entry {
        var decision = collection(of: field.holding(entry), at: position, WireType.dictionary)
        decision.reasons = object.reason.map { [$0] } ?? []
        return decision
      }
      if let type = genericType(of: object, in: position.owner) { return Decision(type: type) }
      if !object.keys.isEmpty || object.hasVariants {
        let isCohesive = !core(of: object).isEmpty
        // `{}` is nil, which no tolerance should stand in the way of.
        return Decision(
          type: type(of: object, in: position.owner),
          isGuess: position.allowsForms && (isCohesive || values.disguisedNulls > 0),
          reasons: isCohesive ? [.cohesive] : [])
      }
    } else if kinds.isSubset(of: [.array]), let array = values.array {
      if array.isPositional { return tuple(array, field: field, at: position) }
      return collection(
        of: field.holding(array.element ?? Observation()), at: position, WireType.array)
    }
    return Decision(type: .json, reasons: kinds.isEmpty ? [] : [.mixed])
  }

  /// Whether any of the values stands for nothing, given the type that they are read as.
  func hasNothing(_ values: Observation, as decision: Decision) -> Bool {
    if values.nulls > 0 { return true }
    if case .wrapper(let wire, _) = decision.wire, let inner = values.wrapped?.values {
      return hasNothing(inner, as: Decision(wire: wire))
    }
    switch decision.type {
    case .string, .json: return false
    case .array, .set, .dictionary: return values.texts.placeholders > 0 && values.kinds != [.text]
    case .named where values.hasOnlyText && !decision.wire.isEmbedded: return false
    case .named where values.objects > 0:
      return values.texts.placeholders > 0 || values.array != nil
    case .int, .int64, .double, .decimal, .bool, .url, .uuid, .data, .date, .day, .named, .optional:
      return values.texts.placeholders > 0
    }
  }

  private func scalar(_ field: Field, at position: Position) -> Decision {
    let values = field.values
    if position.allowsForms, !isLiteral {
      for rule in scalarRules {
        guard let decision = rule.decide(field),
          decision.wire.separator == nil || position.allowsPacking
        else { continue }
        return decision
      }
      if let cases = VocabularyRule.values(of: field) {
        let words = position.depth > 0 ? field.words.singular : field.words
        return Decision(type: vocabulary(cases, named: words, in: position.owner))
      }
    }
    switch values.kinds {
    case []: return Decision(type: values.texts.count > 0 ? .string : .json)
    case [.text]: return Decision(type: .string)
    case [.bool]: return Decision(type: .bool)
    case [.number]: return NumberRule.plain(values.numbers) ?? Decision(type: .json)
    case [.number, .text] where position.allowsForms && !isLiteral:
      return Decision(type: .string, form: .number, reasons: [.textOrNumber])
    default: return Decision(type: .json, reasons: [.mixed])
    }
  }

  private func collection(
    of field: Field, at position: Position, _ wrap: (WireType) -> WireType
  ) -> Decision {
    var decision = decide(field, at: position.inner)
    var isOptional = hasNothing(field.values, as: decision) && decision.type != .json
    if decision.isGuess, decision.type.element == nil,
      field.values.objects == 0 || (field.values.wrapped != nil && decision.type.leafName == nil)
    {
      decision.isGuess =
        isOptional || !optionality.isConvinced(by: field.values.count, ofGuess: true)
      // In a series of times or numbers the position matters, so a bad one leaves a gap.
      let isSeries = decision.type != .url && wrap(.scalar(.json)).type == .array(.json)
      isOptional = isOptional || (decision.isGuess && isSeries)
    }
    decision.wire = wrap(isOptional ? decision.wire.madeOptional : decision.wire)
    return decision
  }

  private func tuple(_ array: ArrayEvidence, field: Field, at position: Position) -> Decision {
    let isVague = field.words.isEmpty || field.words.ends(withAnyOf: Vocabulary.containers)
    let wish = isVague ? Words("row") : position.depth > 0 ? field.words.singular : field.words
    let header = TupleRule.header(width: array.parts.count, in: position.owner?.object)
    let reason = "arrays of one length, with a kind of value for each position"
    let type = addRecord(wish, in: position.owner, reason: reason) { owner in
      var namer = MemberNamer(keys: header ?? [], typeName: Words(""), taken: typeNames)
      let names = header.map { namer.names(for: $0) }
      let properties = array.parts.enumerated().map { index, values in
        let item = Field(words: Words(header?[index] ?? ""), values: values)
        var property = property(for: item, of: array.count, in: owner, need: .essential)
        property.name = names?[index] ?? namer.name(like: TupleRule.name(for: property.type))
        property.key = property.name
        return property
      }
      return Record(layout: .tuple, properties: properties, seen: array.count)
    }
    return Decision(type: type)
  }
}
