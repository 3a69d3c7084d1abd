import DecantJSON

extension WireType {
  /// What it always is in JSON, by which a choice tells it from its other cases.
  package func kind(in types: [String: NamedType]) -> Wire.Kind? {
    switch self {
    case .scalar(let scalar, let form):
      let kinds: [[String]: Wire.Kind] = [
        ["string"]: .string, ["integer"]: .number, ["number"]: .number, ["boolean"]: .bool,
      ]
      return kinds[scalar.jsonTypes(in: form)]
    case .patterned, .list, .embedded: return .string
    case .array: return .array
    case .dictionary, .wrapper: return .object
    case .optional(let inner), .set(let inner): return inner.kind(in: types)
    case .lenient, .oneOrMany, .numbered: return nil
    case .named(let name):
      switch types[name]?.definition {
      case .record(let record):
        return record.layout == .object ? .object : record.layout == .tuple ? .array : nil
      case .union: return .object
      case .vocabulary(let cases): return WireType.scalar(cases.rawScalar).kind(in: types)
      case .external(let external): return WireType(external.type).kind(in: types)
      case nil: return nil
      }
    }
  }
}

extension Record {
  /// The case of a choice for each kind of JSON, and then the one for all others.
  package func cases(in types: [String: NamedType]) -> [(property: Property, kind: Wire.Kind?)] {
    properties.enumerated().map { index, property in
      (property, index == properties.count - 1 ? nil : property.wire.kind(in: types))
    }
  }
}
