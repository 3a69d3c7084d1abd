import DecantJSON

extension SchemaValidator {
  func check(_ record: Record, at place: [String]) throws(SchemaError) {
    // A path is used whole by one property, and the wrappers on its way may be shared.
    var (paths, wrappers) = (Set(record.ignoredKeys.map { [$0] }), Set<[String]>())
    for property in record.properties {
      let place = place + [property.name]
      try checkMemberName(property.name, forbidden: Identifier.forbiddenMembers, at: place)
      try check(property.type, at: place + ["type"], allowsSlots: property.isNumbered)
      try checkWire(of: property, in: record, at: place)
      try checkDefault(of: property, at: place + ["default"])
      try checkReference(of: property, at: place + ["references"])
      guard record.layout == .object || record.layout == .slots else { continue }
      for path in keyPaths(of: property, in: record) {
        let outer = (1..<path.count).map { Array(path[..<$0]) }
        guard paths.isDisjoint(with: outer), !wrappers.contains(path), paths.insert(path).inserted
        else {
          throw SchemaError(
            at: place, "the key \"\(path.joined(separator: "."))\" is already read or ignored",
            suggestion: "A key can have one use in a type.")
        }
        wrappers.formUnion(outer)
      }
    }
    if record.keepsOtherKeys,
      record.layout != .object || record.property(named: Record.otherKeysName) != nil
    {
      throw SchemaError(
        at: place.dropLast() + ["otherKeys"],
        "this needs a struct with keys, and the name \(Record.otherKeysName) for itself")
    }
    if record.layout == .idOrRecord { try checkIDOrRecord(record, at: place) }
    if record.layout == .choice { try checkChoice(record, at: place) }
    if record.layout == .slots { try checkSlots(record, at: place) }
    try checkLookUps(of: record, at: place)
  }

  private func checkLookUps(of record: Record, at place: [String]) throws(SchemaError) {
    var names: Set<String> = []
    for property in record.properties {
      guard let name = property.lookUp else { continue }
      let place = place + [property.name, "lookUp"]
      guard property.references != nil else {
        throw SchemaError(
          at: place, "\"lookUp\" has no effect here", suggestion: "Add \"references\".")
      }
      guard Identifier.isValid(name), !Identifier.keywords.contains(name) else {
        throw SchemaError(at: place, "\"\(name)\" cannot be the name of a function")
      }
      guard names.insert(name).inserted else {
        throw SchemaError(at: place, "another look-up is already named \(name)")
      }
    }
  }

  private func keyPaths(of property: Property, in record: Record) -> [[String]] {
    property.slotsRecord(in: types)?.families.map { [$0.key] }
      ?? [record.layout == .slots ? [property.key] : property.keyPath]
  }

  private func checkChoice(_ record: Record, at place: [String]) throws(SchemaError) {
    let remedy = #"Write its properties like "text": "String?", "list": "[Part]?"."#
    guard record.properties.count > 1, parameters.isEmpty else {
      throw SchemaError(
        at: place, "a choice has two properties or more, and is not generic", suggestion: remedy)
    }
    var kinds: Set<Wire.Kind> = []
    for property in record.properties {
      let place = place + [property.name]
      guard property.type.isOptional, !Reading(property.wire.unwrapped).isOptional,
        property.references == nil
      else {
        throw SchemaError(
          at: place, "each case of a choice is optional, and neither lenient nor a reference",
          suggestion: remedy)
      }
      guard property.name != record.properties.last?.name else { continue }
      guard let kind = property.wire.kind(in: types), kinds.insert(kind).inserted else {
        throw SchemaError(
          at: place, "\(property.name) is not of a kind of JSON that no other case has",
          suggestion: "Only the last case may be of any kind.")
      }
    }
  }

  private func checkIDOrRecord(_ record: Record, at place: [String]) throws(SchemaError) {
    let remedy = #"Write its properties like "id": "String", "record": "Maker?"."#
    guard record.properties.count == 2 else {
      throw SchemaError(at: place, "this layout has two properties", suggestion: remedy)
    }
    let id = record.properties[0]
    let whole = record.properties[1]
    guard case .scalar(let scalar, _) = id.wire, scalar != .json, id.isRequired else {
      throw SchemaError(
        at: place + [id.name], "the id must be a required scalar", suggestion: remedy)
    }
    guard case .optional(.named(let name)) = whole.wire,
      parameters.contains(name.description) || types[name.base]?.hasKeys == true
    else {
      throw SchemaError(
        at: place + [whole.name], "the record must be an optional struct with keys",
        suggestion: remedy)
    }
  }

  /// Checks what a way of writing needs of the property and the record around it.
  private func checkWire(of property: Property, in record: Record, at place: [String])
    throws(SchemaError)
  {
    for case .embedded(let inner) in property.wire.nodes where !inner.wrapperKeys.isEmpty {
      throw .packing(at: place, needs: "a struct for the object inside the string")
    }
    switch property.wire.withoutWrappers {
    case .numbered where !property.isNumbered:
      throw .packing(at: place, needs: "a key of the struct itself, not one inside a wrapper")
    case .lenient:
      guard property.isRequired else { return }
      throw SchemaError(
        at: place + ["lenient"], "\(property.name) is lenient, so it can be nil",
        suggestion: "Remove \"lenient\" to require it, or make it \(property.type)?.")
    case .numbered(let element, _):
      guard record.layout == .object else {
        throw .packing(at: place, needs: "a struct with keys around it")
      }
      guard property.defaultValue == nil else {
        throw .packing(at: place, needs: WireSpelling.bareArray)
      }
      guard property.slotsRecord(in: types) != nil else {
        return try checkPattern(of: property, at: place)
      }
      guard element.type.element == nil, !element.hasWrappers else {
        throw .packing(at: place, needs: "a flat array")
      }
    case .scalar, .patterned, .named, .optional, .array, .dictionary, .oneOrMany, .list, .embedded,
      .wrapper, .set:
      break
    }
  }

  private func checkPattern(of property: Property, at place: [String]) throws(SchemaError) {
    guard KeyPattern(property.key) == nil else { return }
    throw SchemaError(
      at: place + ["key"], "the key \"\(property.key)\" does not say where its number stands",
      suggestion: "Write it like \"\(property.key){n}\".")
  }

  private func checkSlots(_ record: Record, at place: [String]) throws(SchemaError) {
    guard let leader = record.families.first else {
      throw SchemaError(at: place, "a slots type needs a property with a numbered key")
    }
    for property in record.properties {
      let place = place + [property.name]
      try checkPattern(of: property, at: place)
      if property.key == KeyPattern.slotNumber {
        guard property.type != .int else { continue }
        throw SchemaError(at: place, "the slot's number must be an Int")
      }
      if property.name == leader.name {
        guard !property.isRequired || property.wire.isLenient else { continue }
        throw SchemaError(at: place, "the first family decides which slots exist: it is required")
      }
      guard property.isRequired else { continue }
      throw SchemaError(
        at: place, "only the first family can be required",
        suggestion: "Make it \(property.type)?, or give it a default.")
    }
  }

  func checkDefault(of property: Property, at place: [String]) throws(SchemaError) {
    guard let value = property.defaultValue else { return }
    guard !property.type.isOptional else {
      throw SchemaError(
        at: place, "\(property.name) has a default, so it is never nil",
        suggestion: "Make it \(property.type.unwrapped).")
    }
    guard property.type.canDefault(to: value, types: types) else {
      throw SchemaError(
        at: place, "\(value.description.prefix(40)) cannot be the default of \(property.type)",
        suggestion: "A default is text, a number, a flag, an enum's value, or a collection of them."
      )
    }
  }

  private func checkReference(of property: Property, at place: [String]) throws(SchemaError) {
    guard let address = property.references else { return }
    let targets = collections.filter { $0.keyType != nil }
    guard let keyType = targets.first(where: { $0.address == address })?.keyType else {
      throw SchemaError(
        at: place, unknown: address, as: "a collection with ids", among: targets.map(\.address))
    }
    guard property.canReference(keyType) else {
      throw SchemaError(
        at: place, "\(property.name) is \(property.type), but ids of \(address) are \(keyType)")
    }
  }
}

extension NamedType {
  /// Whether its values are objects.
  fileprivate var hasKeys: Bool {
    switch definition {
    case .record(let record): record.layout == .object
    case .union, .external: true
    case .vocabulary: false
    }
  }
}

extension Property {
  /// Whether this holds one id, or an array of ids, that can be looked up under such keys.
  package func canReference(_ keyType: ValueType) -> Bool {
    let id = type.leaf
    return (type.unwrapped == id || type.unwrapped == .array(id))
      && (id == keyType || ([.int, .int64].contains(id) && keyType == .string))
  }
}

extension ValueType {
  /// Whether the value can be written as a Swift literal of this type.
  package func canDefault(to value: JSONValue, types: [String: NamedType]) -> Bool {
    switch (self, value) {
    case (.string, .string), (.bool, .bool): true
    case (.int, .number(let number)), (.int64, .number(let number)): number.intValue != nil
    case (.double, .number(let number)): Double(number.description)?.isFinite == true
    case (.decimal, .number(let number)): Conversion.decimal(fromText: number.description) != nil
    case (.named(let name), _):
      if case .vocabulary(let cases) = types[name]?.definition {
        cases.rawScalar.type.canDefault(to: value, types: types)
      } else {
        false
      }
    case (.array(let element), .array(let items)), (.set(let element), .array(let items)):
      items.allSatisfy { element.canDefault(to: $0, types: types) }
    case (.dictionary(let element), .object(let entries)):
      entries.allSatisfy { element.canDefault(to: $0.value, types: types) }
    default: false
    }
  }
}
