import DecantSchema

extension Widener {
  /// Widens the property's type and packing, whatever its presence.
  func widen(_ property: inout Property, to values: Observation) {
    let old = property
    var values = values
    switch property.packing {
    case .list:
      let items = values.array?.parts ?? []
      guard values.objects > 0 || items.contains(where: { $0.hasContainers || $0.nulls > 0 }) else {
        return
      }
      return property.fallBack(to: .json)
    case .embedded where values.texts.filled > 0:
      guard let inner = values.embedded, values.hasOnlyText else {
        return property.fallBack(to: values.hasOnlyText ? .string : .json)
      }
      if values.texts.placeholders > 0, property.isRequired {
        property.type = old.type.madeOptional
      }
      values = inner
    case nil where isSometimesMany(old.type, values):
      property.type = .array(old.type.unwrapped)
      (property.packing, property.defaultValue, property.presence) = (.oneOrMany, .array([]), nil)
    default: break
    }
    let before = property.type
    property.type = widened(before, to: values, of: property)
    if property.defaultValue != nil { property.type = property.type.unwrapped }
    guard property.type.leaf != before.leaf || property.type.depth != before.depth else { return }
    if property.type.unwrapped == .json { property.packing = nil }
    property.forgetConversions()
  }

  /// The narrowest type that reads both what `type` did and the values, with nothing lost.
  func widened(_ type: ValueType, to values: Observation, of property: Property) -> ValueType {
    let core = widenedCore(type.unwrapped, to: values, of: property)
    let hasNothing: Bool
    switch core {
    case .json: hasNothing = false
    case .string: hasNothing = values.nulls > 0
    case .array, .dictionary:
      hasNothing = values.nulls > 0 || values.texts.placeholders > 0
    case .named where values.hasOnlyText && values.texts.filled > 0: hasNothing = values.nulls > 0
    case .named:
      hasNothing = values.nulls + values.texts.placeholders + (values.array?.empties ?? 0) > 0
    // A lenient collection leaves its blanks out.
    default: hasNothing = !property.isLenient && values.nulls + values.texts.placeholders > 0
    }
    return type.isOptional || hasNothing ? .optional(core) : core
  }

  private func isSometimesMany(_ type: ValueType, _ values: Observation) -> Bool {
    guard case .named(let name) = type.unwrapped, case .record(let record)? = self[name] else {
      return false
    }
    return record.layout == .object && values.array?.element?.kinds == [.object]
  }

  private func widenedCore(_ type: ValueType, to values: Observation, of property: Property)
    -> ValueType
  {
    let kinds = values.kinds
    switch type {
    case .json:
      return .json
    case .array(var element):
      if var array = values.array {
        merger.forgetPositions(&array)
        merger.finish()
        values.array = array
        element = array.element.map { widened(element, to: $0, of: property) } ?? element
      }
      if !kinds.isSubset(of: [.array]) {
        // A lone value stands for an array of one, but not for an array of arrays.
        if case .array = element.unwrapped { return .json }
        element = widened(element, to: values.loneValues, of: property)
      }
      return .array(element)
    case .dictionary(let element):
      guard kinds.isSubset(of: [.object]) else { return .json }
      guard let object = values.object else { return type }
      merger.makeMap(object)
      merger.finish()
      return .dictionary(object.entry.map { widened(element, to: $0, of: property) } ?? element)
    case .named(let name):
      guard fits(values, name) else { return .json }
      pending.append((name, values))
      return type
    default:
      return values.hasContainers ? .json : widenedScalar(type, to: values, of: property)
    }
  }

  private func fits(_ values: Observation, _ name: String) -> Bool {
    switch self[name] {
    case .record(let record) where record.layout == .tuple:
      let width = record.properties.count
      return values.kinds.isSubset(of: [.array]) && values.objects == 0
        && values.array.map { $0.shortest == width && $0.longest == width } ?? true
    case .vocabulary: return !values.hasContainers
    default: return values.kinds.isSubset(of: [.object])
    }
  }

  private func widenedScalar(_ type: ValueType, to values: Observation, of property: Property)
    -> ValueType
  {
    let (kinds, texts, numbers) = (values.kinds, values.texts, values.allNumbers)
    guard !kinds.isEmpty else { return type }
    let (isText, form) = (kinds == [.text], property.form)
    let field = Field(words: Words(property.name), values: values)
    switch type {
    case .int where QuotedNumberRule.hasDoubtfulPoints(field):
      return .string
    case .double where numbers?.survivesDouble == false && numbers?.fitsDecimal == true:
      return .decimal
    case .int where numbers?.fitsInt == true, .double where numbers?.fitsDouble == true,
      .decimal where numbers?.fitsDecimal == true:
      return type
    case .int:
      return numbers.flatMap(NumberRule.plain)?.type ?? .string
    case .url where isText && texts.allAre(.url), .day where isText && texts.allAre(.day):
      return type
    case .day where isText && texts.allAre(.date):
      return .date
    case .date where form?.epoch != nil:
      return numbers?.fitsDouble == true ? type : .string
    case .date where isText && texts.allAre(.date):
      return type
    case .bool:
      let areFlags = values.numbers.fitsInt && values.numbers.lies(in: 0...1)
      if areFlags, texts.filled == 0 || texts.allAre(.flag) { return type }
      let wereDigits = form == .number || form == .quotedDigit
      if wereDigits, let plain = numbers.flatMap(NumberRule.plain) { return plain.type }
      return form == nil ? .json : .string
    default:
      // Any scalar can be read as its text.
      return .string
    }
  }
}

extension Property {
  /// Gives up a packing that later samples do not follow.
  fileprivate mutating func fallBack(to type: ValueType) {
    let words = reason
    self = Property(name: name, key: key, type: .optional(type))
    reason = words
    explain(by: [.widened])
  }

  /// Drops the settings that only made sense for the type that this had before.
  mutating func forgetConversions() {
    let wasQuoted = form == .quoted || form == .quotedDigit
    form = wasQuoted && [.int, .double, .decimal].contains(type.leaf) ? .quoted : nil
    if [.string, .json].contains(type.leaf), packing != .embedded { isLenient = false }
    // A type that has widened is never an enum, so the schema's types do not matter.
    if let old = defaultValue, !type.canDefault(to: old, types: [:]) {
      defaultValue = type.emptyValue
      if defaultValue == nil { type = type.madeOptional }
    }
    explain(by: [.widened])
  }
}
