import DecantJSON
import DecantSchema
import DecantScreens

/// The outline as the page's script reads it.
extension PreviewPage {
  var outlineValue: JSONValue {
    let records = outline.schema.types.compactMap { type in
      outline.records[type.name].map { value(of: $0, type: type) }
    }
    let plan = outline.plan
    return .members([
      ("title", .string(plan.title)),
      ("main", outline.main.value),
      ("mainType", outline.mainType.map(JSONValue.string)),
      ("layout", .string(outline.layout.rawValue)),
      ("rows", outline.rows.map { .string($0.property.name) }),
      ("decisions", decisions([("\(plan.layout.rawValue) of \(plan.main)", plan.reason)])),
      ("types", .array([value(of: outline.root, type: nil)] + records)),
      (
        "declarations", declarations.value { ["name": .string($0.name), "text": .string($0.text)] }
      ),
      (
        "assets",
        assets.value { ["kind": "\($0.kind)", "key": "\($0.key)", "file": "\($0.fileName)"] }
      ),
      ("findings", notes.value(value(of:))),
    ])
  }

  private func value(of record: RecordOutline, type: NamedType?)
    -> JSONValue
  {
    let properties = type == nil ? outline.documents : type?.record?.properties ?? []
    let isTuple = type?.record?.layout == .tuple
    var tag: String?
    if case .union(let union) = type?.definition { tag = union.tag }
    func labelled(_ route: Route) -> JSONValue {
      ["label": .string(route.last.label), "route": route.value]
    }
    func section(_ section: RecordOutline.Section) -> JSONValue {
      guard case .part(let part) = section else { return ["kind": "\(section)"] }
      return ["kind": .string(part.kind.rawValue), "name": .string(part.property.name)]
    }
    let variants = record.variants.value { ["value": "\($0.value)", "type": "\($0.typeName)"] }
    let described = properties.enumerated().map { position, property in
      value(of: property, key: isTuple ? String(position) : property.key)
    }
    return .members([
      ("name", .string(record.name)),
      ("label", .string(record.label)),
      ("properties", .array(described)),
      ("title", record.title.value(\.value)),
      ("subtitle", record.subtitle.value(\.value)),
      ("image", record.image.value(\.value)),
      ("audio", record.audio.value(\.value)),
      ("body", record.body.value(labelled)),
      ("links", record.links.value(labelled)),
      ("facts", record.facts.value { .string($0.name) }),
      ("sections", outline.sections(of: record).value(section)),
      ("standsFor", record.standsFor.map { .string($0.property.name) }),
      ("tag", tag.map(JSONValue.string)),
      ("variants", tag == nil ? nil : variants),
      ("imageWidth", JSONValue(floatLiteral: outline.imageWidth(of: record))),
      ("hasDetails", .bool(record.hasDetails)),
      ("subtitleIsExcerpt", .bool(record.subtitleIsExcerpt)),
      ("decisions", decisions(reasons(of: record.name, properties: properties))),
    ])
  }

  private func value(of property: Property, key: String) -> JSONValue {
    let depth = sequence(first: property.type, next: \.element).map { _ in 1 }.count - 1
    return .members([
      ("name", .string(property.name)),
      ("key", .string(key)),
      ("label", .string(property.label)),
      ("depth", .count(depth)),
      ("leaf", .string(property.type.leaf.description)),
      ("type", property.type.leafName.map(JSONValue.string)),
      ("target", property.references.map(JSONValue.string)),
      // The clean form of such a property has no counterpart at the same path on the wire.
      ("packing", .bool(property.isNumbered || property.wire.isEmbedded)),
    ])
  }

  private func value(of note: ScreenSource.Note) -> JSONValue {
    let finding = note.finding
    let steps = finding.path.components.map { component in
      switch component {
      case .key(let key): key
      case .index(let index): String(index)
      }
    }
    return [
      "kind": .string(finding.kind.rawValue), "message": .string(finding.message),
      "count": .count(finding.count), "place": "\(note.source):\(finding.line):\(finding.column)",
      "path": (note.path + steps).value(JSONValue.string),
    ]
  }

  private func reasons(of typeName: String, properties: [Property]) -> [(String, String?)] {
    let roles = ScreenPlan.Role.allCases.compactMap { role in
      outline.plan.types[typeName]?[role].map {
        ("\(role.rawValue): \($0.entries.joined(separator: ", "))", $0.reason)
      }
    }
    return properties.map { ("\($0.name): \($0.type)", $0.reason) } + roles
  }

  private func decisions(_ reasons: [(String, String?)]) -> JSONValue {
    .array(
      reasons.compactMap { subject, reason in
        reason.map { ["subject": .string(subject), "reason": .string($0)] }
      })
  }
}

extension Array {
  fileprivate func value(_ transform: (Element) -> JSONValue) -> JSONValue {
    .array(map(transform))
  }
}

extension Route {
  fileprivate var value: JSONValue { steps.value { .string($0.name) } }
}

extension Template {
  /// Text is a string, a value is its route, and the record's place is null.
  fileprivate var value: JSONValue {
    pieces.value { piece in
      switch piece {
      case .text(let text): .string(text)
      case .value(let route): route.value
      case .place: .null
      }
    }
  }
}
