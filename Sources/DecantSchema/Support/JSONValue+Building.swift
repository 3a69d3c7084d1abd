import DecantJSON

extension JSONValue {
  /// One key as text, and several as an array.
  package static func keys(_ keys: [String]) -> JSONValue {
    keys.count == 1 ? .string(keys[0]) : .array(keys.map(JSONValue.string))
  }

  /// An object of the members that have a value.
  package static func members(_ members: [(String, JSONValue?)]) -> JSONValue {
    .object(Object(members.compactMap { key, value in value.map { (key, $0) } }))
  }

  package static func count(_ count: Int) -> JSONValue { .number(Number(count)) }

  static func texts(_ texts: [String: String]) -> JSONValue? {
    texts.isEmpty ? nil : Wire.dictionary(texts) { .string($0) }
  }

  package static func list(_ texts: [String]) -> JSONValue? {
    texts.isEmpty ? nil : .array(texts.map(JSONValue.string))
  }
}
