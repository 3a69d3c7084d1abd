import DecantJSON

extension Schema {
  /// The document that a value resembles more than any other, if there is one.
  package func document(resembling value: JSONValue) -> Document? {
    let types = typesByName
    let scores = documents.map { Self.likeness(of: value, to: $0.type, in: types, depth: 3) }
    guard let best = scores.max(), best > 0, scores.filter({ $0 == best }).count == 1 else {
      return nil
    }
    return scores.firstIndex(of: best).map { documents[$0] }
  }

  /// The array that some keys lead to, if its elements can be read one at a time: the names of the
  /// properties on the way, and how each element is read.
  package func array(at keys: [String], in document: Document) -> (
    names: [String], element: Reading
  )? {
    var reading = Reading(document.type.unwrapped)
    var names: [String] = []
    for key in keys {
      guard case .model(let name) = reading, let record = record(named: name),
        record.layout == .object,
        let property = record.properties.first(where: { $0.key == key && !$0.isNumbered })
      else { return nil }
      names.append(property.name)
      reading = Reading(property)
      if case .optional(let wrapped) = reading { reading = wrapped }
    }
    switch reading {
    case .array(let element), .oneOrMany(let element): return (names, element)
    default: return nil
    }
  }

  fileprivate static func likeness(
    of value: JSONValue, to type: ValueType, in types: [String: NamedType], depth: Int
  ) -> Double {
    guard depth > 0 else { return 0 }
    switch (type.unwrapped, value) {
    case (.array(let element), .array(let items)):
      return items.first.map { likeness(of: $0, to: element, in: types, depth: depth) } ?? 0.1
    case (.dictionary(let element), .object(let entries)):
      return entries.first.map { likeness(of: $0.value, to: element, in: types, depth: depth) }
        ?? 0.1
    case (.named(let name), .object(let members)):
      if case .union(let union) = types[name]?.definition {
        return members[union.tag] == nil ? 0 : 1
      }
      let properties = types[name]?.record?.properties ?? []
      let inner = properties.compactMap { property in
        members[property.key].map {
          likeness(of: $0, to: property.type, in: types, depth: depth - 1)
        }
      }
      let shared = Shape(keys: Set(members.keys)).likeness(
        to: Shape(keys: Set(properties.map(\.key))))
      return shared * (1 + (inner.max() ?? 0))
    case (.array, _), (.dictionary, _), (.named, _), (_, .object), (_, .array): return 0
    default: return 0.1
    }
  }
}

extension ValueType {
  /// Whether a value on the wire is of this kind, going by its first element.
  func couldBe(_ value: JSONValue, types: [String: NamedType]) -> Bool {
    switch (unwrapped, value) {
    case (.array(let element), .array), (.dictionary(let element), .object):
      value.firstElement.map { element.couldBe($0, types: types) } ?? true
    case (.named, .object): Schema.likeness(of: value, to: self, in: types, depth: 1) >= 0.5
    case (.json, _), (.bool, .bool), (.int, .number), (.double, .number), (.decimal, .number): true
    case (.string, .string), (.url, .string), (.date, .string), (.day, .string): true
    default: false
    }
  }

  /// A record of that type inside a value of this one. Of a collection, only the first is tried.
  func firstRecord(named name: String, in value: JSONValue, types: [String: NamedType])
    -> JSONValue?
  {
    if let element {
      return value.firstElement.flatMap { element.firstRecord(named: name, in: $0, types: types) }
    }
    guard var own = leafName else { return nil }
    if case .union(let union) = types[own]?.definition {
      own = union.variants.first { $0.value == value[union.tag]?.stringValue }?.typeName ?? own
    }
    guard own != name else { return value }
    for property in types[own]?.record?.properties ?? [] {
      guard let inner = value[property.key] else { continue }
      if let found = property.type.firstRecord(named: name, in: inner, types: types) {
        return found
      }
    }
    return nil
  }
}

extension JSONValue {
  fileprivate var firstElement: JSONValue? { arrayValue?.first ?? objectValue?.first?.value }
}
