import DecantDisplay
import DecantSchema

/// Checks the roles of a plan against the types, and sorts what has no role by its type alone.
struct RecordResolver {
  let plan: ScreenPlan
  let types: [String: NamedType]
  let collections: [RecordCollection]

  func outline(of type: NamedType) throws(SchemaError) -> RecordOutline {
    var outline = RecordOutline(
      typeName: type.typeName, label: type.label, properties: type.record?.properties ?? [])
    if case .union(let union) = type.definition {
      outline.tag = union.tag
      outline.variants = union.variants
    }
    guard let record = type.record else { return outline }
    outline.title = try templates(.title, of: type)
    outline.subtitle = try templates(.subtitle, of: type)
    outline.image = try templates(.image, of: type)
    outline.audio = try templates(.audio, of: type)
    for path in entries(.body, type) { outline.body.append(try value(path, .body, of: type)) }
    for path in entries(.links, type) { outline.links.append(try value(path, .links, of: type)) }
    try checkUnits(of: type)
    outline.playsOnArrival = plan.types[type.name]?.playsOnArrival ?? false
    outline.standsFor = try standIn(of: type)
    outline.chart = try chart(of: type)
    outline.place = try coordinates(of: type)

    var shown = Set((outline.body + outline.links + outline.place).map(\.path))
    for path in entries(.hide, type) { shown.insert(try own(path, .hide, of: type).name) }
    shown.formUnion((outline.image + outline.audio).compactMap { $0.soleRoute?.path })
    // With a fallback, either property may be the one that is not shown.
    for choices in [outline.title, outline.subtitle] where choices.flatMap(\.routes).count == 1 {
      shown.formUnion(choices.flatMap(\.routes).map(\.path))
    }
    let lenders = Set(outline.title.flatMap(\.routes).map { $0.steps[0].name })
    for property in record.properties
    where !shown.contains(property.name) && property.key != KeyPattern.slotNumber {
      let part = part(for: property, lendsTitle: lenders.contains(property.name))
      // An id stays among the facts, since what it refers to may be missing.
      if part == nil || property.references != nil {
        outline.facts.append(try route(property.name, .hide, of: type))
      }
      if let part, property != outline.standsFor?.property { outline.parts.append(part) }
    }
    outline.facts = outline.facts.filter { !$0.last.isCode } + outline.facts.filter(\.last.isCode)
    return outline
  }

  /// Nil for a value that fits on a line.
  func part(for property: Property, lendsTitle: Bool = false) -> RecordOutline.Part? {
    let target = collections.first { $0.address == property.references }
    guard let name = target?.typeName ?? recordName(of: property) else {
      guard let element = property.type.element else { return nil }
      let isFlat = property.type.unwrapped == .array(element) && element.element == nil
      return isFlat ? nil : .init(kind: .table, property: property, typeName: nil)
    }
    let roles = plan.types[name] ?? .init()
    let hasHeader = [.title, .subtitle, .image, .audio, .standsFor].contains {
      roles[$0] != nil
    }
    let isRow = target != nil || types[name]?.record == nil || (hasHeader && !lendsTitle)
    let kind: RecordOutline.Part.Kind = property.type.element != nil ? .list : isRow ? .row : .group
    return .init(kind: kind, property: property, typeName: name)
  }

  func recordName(of property: Property) -> String? {
    property.type.leafName.flatMap { types[$0]?.hasScreens == true ? $0 : nil }
  }

  func entries(_ role: ScreenPlan.Role, _ type: NamedType) -> [String] {
    let entries = plan.types[type.name]?[role]?.entries ?? []
    guard role == .image, let base = plan.imageBase else { return entries }
    let address = Template.escaping(base.hasSuffix("/") ? String(base.dropLast()) : base)
    return entries.filter { !base.isEmpty || !$0.contains(Template.imageBase) }
      .map { $0.replacing(Template.imageBase, with: address) }
  }

  func place(_ role: ScreenPlan.Role, _ type: NamedType) -> [String] {
    ["screens", "types", type.name, role.rawValue]
  }

  private func templates(_ role: ScreenPlan.Role, of type: NamedType) throws(SchemaError)
    -> [Template]
  {
    var templates: [Template] = []
    for source in entries(role, type) {
      templates.append(
        try Template(source, at: place(role, type)) { path, filter throws(SchemaError) in
          try piece(path, filter, role, of: type)
        })
    }
    return templates
  }

  private func piece(
    _ path: String, _ filter: String?, _ role: ScreenPlan.Role, of type: NamedType
  ) throws(SchemaError) -> Template.Piece {
    switch filter {
    case nil: return .value(try value(path, role, of: type))
    case "capitalized": return .capitalized(try value(path, role, of: type))
    case "titles":
      // A title that was made of titles could be made of itself.
      guard role == .subtitle, let part = part(for: try own(path, role, of: type)),
        part.kind == .list, !entries(.hide, type).contains(path)
      else {
        throw SchemaError(
          at: place(role, type), "\"titles\" is for a subtitle, and a list of records that is shown"
        )
      }
      return .titles(part)
    case let other?:
      throw SchemaError(
        at: place(role, type), unknown: other, as: "a form of a value",
        among: ["capitalized", "titles"])
    }
  }

  private func route(_ path: String, _ role: ScreenPlan.Role, of type: NamedType)
    throws(SchemaError) -> Route
  {
    var route = try Route(
      path, from: type.record?.properties ?? [], of: "a property of \(type.name)", types: types,
      at: place(role, type))
    let roles = plan.types[route.steps.dropLast().last?.type.leafName ?? type.name]
    route.unit = Quantity.Unit.allCases.first {
      roles?[$0.role]?.entries.contains(route.last.name) == true
    }
    return route
  }

  func value(_ path: String, _ role: ScreenPlan.Role, of type: NamedType)
    throws(SchemaError) -> Route
  {
    let route = try route(path, role, of: type)
    guard let name = recordName(of: route.last) else { return route }
    throw SchemaError(
      at: place(role, type), "\(path) holds \(name), which is not text",
      suggestion: types[name]?.record?.properties.first.map {
        "Name one of its properties, such as \(path).\($0.name)."
      })
  }

  func own(_ path: String, _ role: ScreenPlan.Role, of type: NamedType)
    throws(SchemaError) -> Property
  {
    let route = try route(path, role, of: type)
    guard route.steps.count > 1 else { return route.last }
    throw SchemaError(at: place(role, type), "\(path) is not a property of \(type.name) itself")
  }

  private func standIn(of type: NamedType) throws(SchemaError) -> RecordOutline.Part? {
    let paths = entries(.standsFor, type)
    guard let path = paths.first else { return nil }
    guard paths.count == 1, let part = part(for: try own(path, .standsFor, of: type)),
      part.kind == .row || part.kind == .group
    else {
      throw SchemaError(
        at: place(.standsFor, type), "\(type.name) can stand for one record only",
        suggestion: "Name a property that holds a struct, or that has \"references\".")
    }
    return part
  }
}
