import DecantJSON

extension Schema {
  var fileValue: JSONValue {
    let roots = documents.map { ($0.name, JSONValue.string($0.type.description)) }
    return .members([
      ("$schema", editorSchema.map(JSONValue.string)),
      ("decant", .count(formatVersion)),
      ("literal", isLiteral ? .bool(true) : nil),
      ("documents", roots.isEmpty ? nil : .members(roots)),
      ("api", api?.fileValue),
      ("types", .members(types.map { ($0.declaredName, $0.fileValue) })),
      ("screens", screens?.fileValue(in: self)),
    ])
  }
}

extension NamedType {
  fileprivate var fileValue: JSONValue {
    let why = ("why", reason.map(JSONValue.string))
    switch definition {
    case .record(let record):
      let ignored = record.ignoredKeys.map(JSONValue.string)
      return .members([
        why,
        ("layout", record.layout == .object ? nil : .string(record.layout.rawValue)),
        ("seen", record.seen == 0 ? nil : .count(record.seen)),
        ("fold", record.folds ? nil : .bool(false)),
        ("ignore", ignored.isEmpty ? nil : .array(ignored)),
        ("properties", .members(record.properties.map { ($0.name, $0.fileValue) })),
      ])
    case .vocabulary(let cases):
      return .members([why, ("cases", .members(cases.map { ($0.name, $0.wireValue) }))])
    case .external(let external):
      return .members([
        why, ("external", .string(external.type.description)),
        ("import", external.module.map(JSONValue.string)),
      ])
    case .union(let union):
      let variants = union.variants.map { variant -> (String, JSONValue?) in
        let value = variant.value == variant.name ? nil : JSONValue.string(variant.value)
        return (variant.name, .members([("value", value), ("type", .string(variant.typeName))]))
      }
      return .members([why, ("tag", .string(union.tag)), ("variants", .members(variants))])
    }
  }
}

extension Property {
  var fileValue: JSONValue {
    if self == Property(name: name, type: type) { return .string(type.description) }
    var members: [(String, JSONValue?)] = [("key", keyPath == [name] ? nil : .keys(keyPath))]
    members += WireSpelling(wire).members
    members += [
      ("default", defaultValue),
      ("references", references.map(JSONValue.string)),
      ("lookUp", lookUp.map(JSONValue.string)),
      ("var", isMutable ? .bool(true) : nil),
      ("presence", presence.map { .string($0.rawValue) }),
      ("why", reason.map(JSONValue.string)),
    ]
    return .members(members)
  }
}

extension VocabularyCase {
  package var wireValue: JSONValue {
    Int(value).flatMap { isInteger ? .count($0) : nil } ?? .string(value)
  }
}

extension JSONValue {
  /// One key as text, and several as an array.
  static func keys(_ keys: [String]) -> JSONValue {
    keys.count == 1 ? .string(keys[0]) : .array(keys.map(JSONValue.string))
  }

  /// An object of the members that have a value.
  package static func members(_ members: [(String, JSONValue?)]) -> JSONValue {
    .object(Object(members.compactMap { key, value in value.map { (key, $0) } }))
  }

  package static func count(_ count: Int) -> JSONValue { .number(Number(count)) }
}
