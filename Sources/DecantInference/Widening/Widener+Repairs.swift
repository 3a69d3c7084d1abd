import DecantSchema

// What the models read by a repair fits, so it changes no type. What is inside it may.

extension Widener {
  /// The values in parts, each in the form in which a reader of `wire` sees it. Nil if the reader
  /// would repair none of them.
  func repaired(_ values: Observation, for wire: WireType) -> [Observation]? {
    guard values.bools > 0 || values.embedded != nil || values.hasContainers else { return nil }
    let rest = Observation.summary(of: [values])
    if values.bools > 0, values.trues == 0, takesFalseForNothing(wire) {
      rest.nulls += rest.bools
      rest.bools = 0
      return [rest]
    }
    if values.emptyObjects > 0, takesEmptyObjectForNothing(wire) {
      rest.object?.count -= values.emptyObjects
      rest.objects -= values.emptyObjects
      rest.nulls += values.emptyObjects
      rest.emptyObjects = 0
      return [rest]
    }
    guard let kind = containerKind(of: wire) else { return nil }
    if let embedded = values.embedded, embedded.kinds == [kind] {
      rest.texts = values.texts.onlyPlaceholders
      rest.count -= values.texts.filled
      return [embedded, rest]
    }
    if kind == .array {
      guard let list = list(underIndexesIn: values, for: wire) else { return nil }
      rest.removeObjects()
      return [list, rest]
    }
    let isMap = wire.type.element != nil
    guard let objects = isMap ? map(inGappedListsOf: values) : values.onlyElements else {
      return nil
    }
    rest.removeFilledArrays()
    return [objects, rest]
  }

  /// Whether null is a value of the tree, with no need for a `?`.
  func readsNull(_ wire: WireType) -> Bool {
    switch wire.withoutWrappers {
    case .array, .dictionary, .set(.array), .scalar(.json, _): true
    // A parameter has asked its argument.
    case .named(let name): instance?.parameters.contains(name.base) == true
    default: false
    }
  }

  /// Whether a value that is not null is read as nil all the same.
  func hasDisguisedNulls(_ values: Observation, as wire: WireType) -> Bool {
    guard wire.isOptional else { return false }
    return (values.bools > values.trues && takesFalseForNothing(wire))
      || (values.emptyObjects > 0 && takesEmptyObjectForNothing(wire))
  }

  private func containerKind(of wire: WireType) -> Observation.Kind? {
    switch wire {
    case .array, .oneOrMany: .array
    case .dictionary: .object
    case .named(let name): record(named: name.base)?.layout == .object ? .object : nil
    default: nil
    }
  }

  /// PHP sends `false` where it found nothing.
  private func takesFalseForNothing(_ wire: WireType) -> Bool {
    switch wire {
    case .array, .oneOrMany: true
    case .dictionary(let element):
      containerKind(of: element) != nil || [.int, .int64, .double, .decimal].contains(element.type)
    case .optional(let inner):
      containerKind(of: inner.madeStrict) != nil || [.url, .date, .day].contains(inner.type)
    default: false
    }
  }

  private func takesEmptyObjectForNothing(_ wire: WireType) -> Bool {
    guard case .optional(var inner) = wire.madeStrict else { return false }
    if case .embedded(let content) = inner { inner = content }
    guard case .named(let name) = inner, let record = record(named: name.base) else { return false }
    return record.layout == .object && record.properties.contains(where: \.isRequired)
  }

  /// PHP sends a list with gaps as `{"0": …, "2": …}`.
  private func list(underIndexesIn values: Observation, for wire: WireType) -> Observation? {
    guard let object = values.object, let element = wire.inner?.type.unwrapped,
      values.indexedObjects > 0, values.indexedObjects == values.objects - values.emptyObjects
    else { return nil }
    let elementKeys = element.leafType.flatMap { record(named: $0.base) }?.knownKeys ?? []
    let isLoneElement = element == .json || element.emptyValue == [:] || elementKeys.contains("0")
    guard !isLoneElement else { return nil }
    merger.makeMap(object)
    merger.finish()
    let list = Observation()
    list.count = values.objects
    list.array = ArrayEvidence(count: values.objects, storedParts: object.entry.map { [$0] } ?? [])
    return list
  }

  /// Firebase sends a map with small keys as `[null, "a", "b"]`.
  private func map(inGappedListsOf values: Observation) -> Observation? {
    guard var array = values.array, array.gapped > 0, array.gapped == array.count - array.empties
    else { return nil }
    merger.forgetPositions(&array)
    merger.finish()
    let entry = Observation.summary(of: array.parts)
    entry.count -= entry.nulls
    entry.nulls = 0
    let map = ObjectEvidence()
    map.count = array.gapped
    map.entry = entry
    return Observation(holding: map)
  }
}

extension Observation {
  /// The objects in the arrays here, if none of those has more than one.
  var onlyElements: Observation? {
    guard let array, array.longest == 1, let element = array.element else { return nil }
    return element.objects == element.count && element.emptyObjects == 0 ? element : nil
  }

  fileprivate func removeFilledArrays() {
    guard let all = array else { return }
    count -= all.count - all.empties
    array = all.empties == 0 ? nil : ArrayEvidence(count: all.empties, empties: all.empties)
  }
}
