import DecantSchema

extension Reimport {
  mutating func mergeTypes(of fresh: Schema) {
    let indices = Dictionary(keepingFirst: schema.types.enumerated().map { ($1.name, $0) })
    var (absent, unused) = ([NamedType](), [String]())
    let used = fresh.names(reachedFrom: fresh.rootWires.flatMap(\.type.names))
    for type in fresh.types where type != .upload {
      ledger.owner = type.origin ?? type.name
      let wasThere = ledger.record("is")
      var own = indices[type.name].map { schema.types[$0] } ?? type
      merge(&own, with: type)
      if let index = indices[type.name] { schema.types[index] = own } else { absent.append(type) }
      if !wasThere, !used.contains(type.name) { unused.append(type.name) }
    }
    // A type that the user has deleted comes back only if something needs it.
    var whole = schema
    whole.types += absent
    var needed = Set(unused + schema.rootWires.flatMap(\.type.names) + schema.types.map(\.name))
    var count = 0
    while needed.count > count {
      count = needed.count
      needed = whole.names(
        reachedFrom: Array(needed)
          + absent.filter { needed.contains($0.name) }.compactMap(\.ownerName))
    }
    for type in absent where needed.contains(type.name) {
      schema.types.append(type)
      changes.added.append("added the type \(type.name)")
    }
  }

  private mutating func merge(_ own: inout NamedType, with new: NamedType) {
    let name = own.name
    settle(&own.remarks, new.remarks, "", of: name)
    settle(
      &own.definition, new.definition, "kind", of: "what \(name) is", inSwift: \.kind,
      spelled: \.kind)
    switch (own.definition, new.definition) {
    case (.record(var record), .record(let fresh)) where record.layout == fresh.layout:
      settle(
        &record.keepsOtherKeys, fresh.keepsOtherKeys, "otherKeys",
        of: "whether \(name) has other keys"
      ) { "\($0)" }
      let wanted = fresh.properties.filter { !record.ignoredKeys.contains($0.key) }
      merge(&record.properties, with: wanted, of: name, taken: [Record.otherKeysName]) {
        $0.merge(&$1, with: $2, as: "key " + $2.key, of: name)
      }
      if record.layout == .choice { record.keepAnyKindLast() }
      own.definition = .record(record)
    case (.vocabulary(var cases), .vocabulary(let fresh)) where cases.rawScalar == fresh.rawScalar:
      merge(&cases, with: fresh, of: name) {
        $0.settle(&$1.remarks, $2.remarks, $2.value, of: "\(name).\($1.name)")
      }
      own.definition = .vocabulary(cases)
    case (.union(var union), .union(let fresh)) where union.tag == fresh.tag:
      merge(&union.variants, with: fresh.variants, of: name) { [origins] merger, own, new in
        merger.settle(
          &own.type, new.type, "kind " + new.value, of: "\(name).\(own.name)",
          inSwift: \.description
        ) {
          origins[$0.description] ?? $0.description
        }
      }
      own.definition = .union(union)
    default: break
    }
  }
}

extension NamedType.Definition {
  var kind: String {
    switch self {
    case .record(let record): record.layout.rawValue
    case .vocabulary(let cases): "enum of \(cases.rawScalar.rawValue)"
    case .union(let union): "chosen by \(union.tag)"
    case .external: "external"
    }
  }
}

extension Record {
  fileprivate mutating func keepAnyKindLast() {
    let isAny = { (property: Property) in property.type.unwrapped == .json }
    properties = properties.filter { !isAny($0) } + properties.filter(isAny)
  }
}
