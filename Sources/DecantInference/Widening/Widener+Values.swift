import DecantSchema

extension Widener {
  /// Widens how the property is written, whatever its presence.
  func widen(_ property: inout Property, to values: Observation) {
    if isSometimesMany(property.wire, values) {
      property.wire = .oneOrMany(property.wire.unwrapped)
      property.defaultValue = .array([])
      property.presence = nil
    }
    let wider = widened(property.wire, to: values, key: Words(property.name))
    // What the samples showed of a packed string says nothing of the value that is kept instead.
    let isUnpacked =
      property.wire.isEmbedded ? values.breaksEmbedding : property.wire.separator != wider.separator
    if isUnpacked { property.presence = nil }
    property.widen(to: property.defaultValue == nil ? wider : wider.unwrapped)
  }

  /// The narrowest tree that reads both what `wire` did and the values, with nothing lost.
  func widened(_ wire: WireType, to values: Observation, key: Words, isGuess: Bool = false)
    -> WireType
  {
    if let parts = repaired(values, for: wire) {
      return parts.reduce(wire) { widened($0, to: $1, key: key, isGuess: isGuess) }
    }
    let kinds = values.kinds
    let json = WireType.scalar(.json)
    let blanks = values.nulls + values.texts.placeholders
    // Null and `""` are read as an empty collection, but the likes of "N/A" are not.
    let fillers = values.texts.placeholders - values.emptyTexts
    func optional(_ wire: WireType, if count: Int) -> WireType {
      count > 0 ? wire.madeOptional : wire
    }
    switch wire {
    case .optional(.wrapper(let inner, let name)):
      return widened(inner.madeOptional, under: name, to: values, key: key).madeOptional
    case .wrapper(let inner, let name): return widened(inner, under: name, to: values, key: key)
    case .set(let array):
      let wider = widened(array, to: values, key: key)
      guard wider.type.element != nil else { return wider }
      return wider.isOptional ? wider.mapInner(WireType.set) : .set(wider)
    case .patterned, .scalar(.uuid, _), .scalar(.data, _), .scalar(.date, .dotNet):
      guard !values.hasContainers else { return json }
      guard values.bools > 0 || values.refutedLeaves.contains(wire) else {
        let gaps = wire.type == .data ? values.nulls + fillers : blanks
        return optional(wire, if: isGuess ? 0 : gaps)
      }
      return optional(.scalar(.string), if: values.nulls)
    case .optional(let inner):
      return widened(inner, to: values, key: key).madeOptional
    case .lenient(let inner):
      let wider = widened(inner, to: values, key: key, isGuess: true)
      // Text and JSON hold whatever comes, so they are no guess.
      if wider.unwrapped != inner, [json, .scalar(.string)].contains(wider.unwrapped) {
        return wider
      }
      return wider.isOptional ? wider.mapInner(WireType.lenient) : .lenient(wider)
    case .scalar(let scalar, let form):
      guard scalar != .json else { return wire }
      guard !values.hasContainers else { return json }
      let type = scalar.widened(from: form, to: Field(words: key, values: values))
      let staysQuoted =
        [.quoted, .quotedDigit].contains(form) && [.int, .int64, .double, .decimal].contains(type)
      let wider = type == scalar.type ? wire : WireType(type, form: staysQuoted ? .quoted : nil)
      // A guess drops its blanks itself.
      return optional(
        wider, if: type == .string ? values.nulls : type == .json || isGuess ? 0 : blanks)
    case .named(let name):
      if let wider = widened(standIn: name, to: values, key: key) { return wider }
      guard fits(values, name) else { return json }
      pending.append((concreteName(name), values))
      let isText = values.hasOnlyText && values.texts.filled > 0
      if case .record(let record)? = self[name], record.layout == .idOrRecord {
        let keepsBlanks = record.properties[0].type == .string
        return optional(wire, if: (keepsBlanks ? values.nulls : blanks) + values.emptyObjects)
      }
      return optional(wire, if: isText ? values.nulls : blanks + (values.array?.empties ?? 0))
    case .array(var element), .oneOrMany(var element):
      if var array = values.array {
        merger.forgetPositions(&array)
        merger.finish()
        values.array = array
        element = array.element.map { widened(element, to: $0, key: key) } ?? element
      }
      if !kinds.isSubset(of: [.array]) {
        // A lone value stands for an array of one, but not for an array of arrays.
        if case .array = element.type.unwrapped { return json }
        element = widened(element, to: values.loneValues, key: key)
        // The reader takes a lone `false` for "none", and a lone `true` never for text.
        if values.trues > 0, element.type.leaf == .string { return json }
      }
      return optional(wire.mapInner { _ in element }, if: fillers)
    case .dictionary(let element):
      guard kinds.isSubset(of: [.object]) else { return json }
      if let object = values.object { merger.makeMap(object) }
      merger.finish()
      let wider = values.object?.entry.map { widened(element, to: $0, key: key) }
      return optional(.dictionary(wider ?? element), if: fillers)
    case .numbered(let element, let first):
      // The values are one slot's, and the reader skips it when it is blank.
      return .numbered(widened(element, to: values, key: key).unwrapped, from: first)
    case .list:
      let items = values.array?.parts ?? []
      let fits =
        values.objects + values.trues == 0 && !items.contains { $0.hasContainers || $0.nulls > 0 }
      return fits ? wire : .optional(json)
    case .embedded(let inner):
      if values.breaksEmbedding { return .optional(values.hasOnlyText ? .scalar(.string) : json) }
      let wider = widened(inner, to: values.embedded ?? values, key: key)
      if wider.unwrapped == json, inner != json { return wider }
      return optional(
        .embedded(wider.unwrapped), if: wider.isOptional ? 1 : values.texts.placeholders)
    }
  }

  private func isSometimesMany(_ wire: WireType, _ values: Observation) -> Bool {
    guard case .named(let name) = wire.unwrapped.madeStrict,
      record(named: name.base)?.layout == .object, let array = values.array
    else { return false }
    return array.element?.kinds == [.object] && values.onlyElements == nil
  }

  private func fits(_ values: Observation, _ name: TypeName) -> Bool {
    switch self[name] {
    case .record(let record) where record.layout == .tuple:
      let width = record.properties.count
      return values.kinds.isSubset(of: [.array]) && values.objects == 0
        && values.array.map { $0.shortest == width && $0.longest == width } ?? true
    case .record(let record) where record.layout == .idOrRecord:
      return values.array == nil && values.bools == 0
        && values.objects(with: record.properties[0].key) == values.objects - values.emptyObjects
    case .record(let record) where record.layout == .choice: return true
    case .vocabulary: return !values.hasContainers
    case .record, .union, .external, nil: return values.kinds.isSubset(of: [.object])
    }
  }
}

extension Scalar {
  /// The narrowest type that holds both this scalar and the field's values.
  func widened(from form: Form?, to field: Field) -> ValueType {
    let values = field.values
    let texts = values.texts
    let numbers = values.allNumbers
    let isText = values.kinds == [.text]
    guard !values.kinds.isEmpty, form != .reference || !isText else { return type }
    switch self {
    case .string, .json: return type
    case .uuid, .data: break
    case .int, .int64:
      if QuotedNumberRule.hasDoubtfulPoints(field) { break }
      return numbers?.fitsInt == true ? type : numbers.flatMap(NumberRule.plain)?.type ?? .string
    case .double:
      if numbers?.survivesDouble == false, numbers?.fitsDecimal == true { return .decimal }
      if numbers?.fitsDouble == true { return type }
    case .decimal:
      if numbers?.fitsDecimal == true { return type }
    case .url:
      if isText, texts.allAre(.anyURL) { return type }
    case .day:
      if isText, texts.allAre(.day) { return type }
      if isText, texts.allAre(.date) { return .date }
    case .date:
      if isText, texts.allAre(.date) { return type }
      let areEpochs = numbers?.fitsDouble == true || (values.bools == 0 && texts.allAre(.date))
      if form?.epoch != nil, areEpochs { return type }
    case .bool:
      let areFlags = values.numbers.fitsInt && values.numbers.lies(in: 0...1)
      if areFlags, texts.filled == 0 || texts.allAre(.flag) { return type }
      let wereDigits = form == .number || form == .quotedDigit
      if wereDigits, let plain = numbers.flatMap(NumberRule.plain) { return plain.type }
      if form == nil { return .json }
    }
    // Any scalar can be read as its text.
    return .string
  }
}

extension Property {
  /// Takes a wider tree. If that changes more than a `?`, what rested on the old type is revised.
  mutating func widen(to wider: WireType) {
    let isRetyped = wider.withoutOptionals != wire.withoutOptionals
    wire = wider
    guard isRetyped else { return }
    // A type that has widened is never an enum, so the schema's types do not matter.
    if let old = defaultValue, !type.canDefault(to: old, types: [:]) {
      defaultValue = type.emptyValue
      if defaultValue == nil { wire = wire.madeOptional }
    }
    explain(by: [.widened])
  }
}

extension Observation {
  /// Whether there is text, but not every value is JSON in a string.
  fileprivate var breaksEmbedding: Bool { texts.filled > 0 && (embedded == nil || !hasOnlyText) }
}

extension WireType {
  fileprivate var withoutOptionals: WireType { unwrapped.mapInner(\.withoutOptionals) }
}
