import DecantJSON

extension Schema {
  var fileValue: JSONValue {
    let roots = documents.map { ($0.name, JSONValue.string($0.type.description)) }
    return .members([
      ("$schema", editorSchema.map(JSONValue.string)),
      ("decant", .count(SchemaFile.version)),
      ("literal", isLiteral ? .bool(true) : nil),
      ("documents", roots.isEmpty ? nil : .members(roots)),
      ("api", api?.fileValue),
      ("types", .members(types.map { ($0.declaredName, $0.fileValue) })),
      ("screens", screens?.fileValue(in: self)), ("spec", spec?.fileValue),
    ])
  }
}

extension NamedType {
  fileprivate var fileValue: JSONValue {
    .members(
      remarks.members + [("origin", Wire.value(origin)), ("why", Wire.value(reason))]
        + definitionMembers)
  }

  private var definitionMembers: [(String, JSONValue?)] {
    switch definition {
    case .record(let record):
      return [
        ("layout", record.layout == .object ? nil : .string(record.layout.rawValue)),
        ("seen", record.seen == 0 ? nil : .count(record.seen)),
        ("fold", record.folds ? nil : .bool(false)), ("ignore", .list(record.ignoredKeys)),
        ("otherKeys", record.keepsOtherKeys ? true : nil),
        ("properties", .members(record.properties.map { ($0.name, $0.fileValue) })),
      ]
    case .vocabulary(let cases):
      return [("cases", .members(cases.map { ($0.name, $0.fileValue) }))]
    case .external(let external):
      return [
        ("external", .string(external.type.description)),
        ("import", external.module.map(JSONValue.string)),
      ]
    case .union(let union):
      let variants = union.variants.map { variant -> (String, JSONValue?) in
        let value = variant.value == variant.name ? nil : union.wireValue(of: variant)
        return (variant.name, .members([("value", value), ("type", .string(variant.typeName))]))
      }
      return [("tag", .string(union.tag)), ("variants", .members(variants))]
    }
  }
}

extension Property {
  package var fileValue: JSONValue {
    if self == Property(name: name, type: type) { return .string(type.description) }
    var members: [(String, JSONValue?)] = [("key", keyPath == [name] ? nil : .keys(keyPath))]
    members += WireSpelling(wire).members
    members += [
      ("default", defaultValue),
      ("references", references.map(JSONValue.string)),
      ("lookUp", lookUp.map(JSONValue.string)),
      ("var", isMutable ? .bool(true) : nil),
      ("access", Wire.value(access?.rawValue)),
      ("required", isAlwaysSent ? true : nil),
      ("presence", presence.map { .string($0.rawValue) }),
      ("irregular", isIrregular ? true : nil),
      ("why", reason.map(JSONValue.string)),
    ]
    return .members(members + remarks.members)
  }
}

extension VocabularyCase {
  fileprivate var fileValue: JSONValue {
    remarks.isEmpty ? wireValue : .members([("value", wireValue)] + remarks.members)
  }

  package var wireValue: JSONValue {
    Int(value).flatMap { isInteger ? .count($0) : nil } ?? .string(value)
  }
}
