import DecantJSON
import DecantSchema

extension ValueType {
  /// Whether a value on the wire is of this kind, going by its first element.
  func couldBe(_ value: JSONValue, types: [String: NamedType]) -> Bool {
    switch (unwrapped, value) {
    case (.array(let element), .array), (.set(let element), .array),
      (.dictionary(let element), .object):
      value.firstElement.map { element.couldBe($0, types: types) } ?? true
    case (.named, .object): Schema.likeness(of: value, to: self, in: types, depth: 1) >= 0.5
    case (.json, _), (.bool, .bool), (.int, .number), (.double, .number), (.decimal, .number): true
    case (.string, .string), (.url, .string), (.date, .string), (.day, .string): true
    case (.int64, .number), (.uuid, .string), (.data, .string): true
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
      own = union.variant(of: value)?.typeName ?? own
    }
    guard own != name else { return value }
    for property in types[own]?.record?.properties ?? [] {
      guard let inner = value.value(at: property.keyPath) else { continue }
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
