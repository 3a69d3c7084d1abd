import DecantJSON
import DecantSchema

extension Schema {
  /// The document that a value resembles more than any other, if there is one.
  func document(resembling value: JSONValue) -> Document? {
    let types = typesByName
    let scores = documents.map { Self.likeness(of: value, to: $0.type, in: types, depth: 3) }
    guard let best = scores.max(), best > 0, scores.filter({ $0 == best }).count == 1 else {
      return nil
    }
    return scores.firstIndex(of: best).map { documents[$0] }
  }

  package static func likeness(
    of value: JSONValue, to type: ValueType, in types: [String: NamedType], depth: Int
  ) -> Double {
    guard depth > 0 else { return 0 }
    switch (type.unwrapped, value) {
    case (.array(let element), .array(let items)), (.set(let element), .array(let items)):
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
        value.value(at: property.keyPath).map {
          likeness(of: $0, to: property.type, in: types, depth: depth - 1)
        }
      }
      let shared = Shape(keys: Set(members.keys)).likeness(
        to: Shape(keys: Set(properties.map(\.key))))
      return shared * (1 + (inner.max() ?? 0))
    case (.array, _), (.set, _), (.dictionary, _), (.named, _), (_, .object), (_, .array): return 0
    default: return 0.1
    }
  }
}
