import DecantJSON
import DecantSchema

/// The outline as the page's script reads it.
extension PreviewPage {
  var outlineValue: JSONValue {
    let records = outline.types.compactMap { outline.records[$0.name] }
    let plan = outline.plan
    return .members([
      ("title", .string(plan.title)),
      ("main", outline.mainType == nil ? nil : outline.main?.steps.value { .string($0.name) }),
      ("api", outline.isAPI ? source.schema.api.map(value(of:)) : nil),
      ("hasOverview", .bool(outline.hasOverview)),
      ("layout", .string(outline.layout.rawValue)),
      ("rows", outline.rows.map { .string($0.property.name) }),
      ("decisions", decisions([("\(plan.layout.rawValue) of \(plan.main)", plan.reason)])),
      ("types", ([outline.root] + records).value(value(of:))),
      (
        "declarations", declarations.value { ["name": .string($0.name), "text": .string($0.text)] }
      ),
      ("findings", source.notes.value(value(of:))),
    ])
  }

  private func value(of record: RecordOutline) -> JSONValue {
    let isTuple = outline.schema.record(named: record.name)?.layout == .tuple
    let properties = record.properties.enumerated().map { position, property in
      value(of: property, key: isTuple ? String(position) : property.key)
    }
    let subtitleRoutes = record.subtitle.first?.routes ?? []
    return [
      "name": .string(record.name),
      "properties": .array(properties),
      "chart": record.chart.map { chart in
        [
          "isOwn": .bool(chart.isOwn),
          "labels": chart.figures.value { .string(chart.label(of: $0)) },
        ]
      } ?? .null,
      // The headings of a table's first columns. Any other subtitle is made of the facts beside it.
      "titleLabel": .string(record.title.first?.soleRoute?.last.label ?? record.label),
      "subtitleLabel": record.subtitleIsExcerpt || subtitleRoutes.count != 1
        ? .null : .string(subtitleRoutes[0].steps[0].label),
      "sections": record.sections.value(value(of:)),
      "imageWidth": JSONValue(floatLiteral: record.imageWidth),
      "autoplay": .bool(record.playsOnArrival),
      "hasDetails": .bool(record.hasDetails),
      "decisions": decisions(reasons(of: record.name, properties: record.properties)),
    ]
  }

  private func value(of section: RecordOutline.Section) -> JSONValue {
    let kind = if case .part(let part) = section { part.kind.rawValue } else { "\(section)" }
    var needsHeading = true
    if case .part(let part) = section, let group = part.typeName.flatMap({ outline.records[$0] }) {
      needsHeading = !part.isSpokenFor(by: group)
    }
    return [
      "kind": .string(kind), "name": .string(section.name), "label": .string(section.label),
      "needsHeading": .bool(needsHeading),
    ]
  }

  private func value(of property: Property, key: String) -> JSONValue {
    let (wire, wrappers) = (property.wire, property.wire.wrapperKeys)
    return .members([
      ("name", .string(property.name)),
      ("key", .string(key)),
      ("wrappers", wrappers.isEmpty ? nil : wrappers.value(JSONValue.string)),
      ("label", .string(property.label)),
      ("type", property.type.leafName.map(JSONValue.string)),
      // The clean form of such a property has no counterpart at the same path on the wire.
      (
        "packing", .bool(property.isNumbered || wire.isEmbedded || wire.withoutWrappers.hasWrappers)
      ),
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

  func decisions(_ reasons: [(String, String?)]) -> JSONValue {
    .array(
      reasons.compactMap { subject, reason in
        reason.map { ["subject": .string(subject), "reason": .string($0)] }
      })
  }
}

extension Array {
  func value(_ transform: (Element) -> JSONValue) -> JSONValue { .array(map(transform)) }
}
