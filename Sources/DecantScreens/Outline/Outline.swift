import DecantSchema

/// A plan of screens with every name resolved. The page and the app are both drawn from it, so
/// that they show the same things.
package struct Outline: Sendable {
  package let schema: Schema
  package let plan: ScreenPlan
  /// A record whose properties are the documents. One that has several values is an array.
  package let root: RecordOutline
  package let documents: [Property]
  /// From the root to the first screen's records, through every element of a collection.
  package let main: Route
  /// The type of those records. Nil if the data has none, and the first screen is the root's.
  package let mainType: String?
  package let layout: ScreenPlan.Layout
  /// For sections, the rows of each.
  package let rows: RecordOutline.Part?
  package let records: [String: RecordOutline]

  /// - Parameter repeated: The documents that have more than one value.
  package init(_ plan: ScreenPlan, of schema: Schema, repeated: Set<String> = [])
    throws(SchemaError)
  {
    (self.plan, self.schema) = (plan, schema)
    let types = schema.typesByName
    let resolver = RecordResolver(plan: plan, types: types, collections: schema.collections)
    for name in plan.types.keys.sorted() where types[name]?.record == nil {
      throw SchemaError(
        at: ["screens", "types", name], unknown: name, as: "a struct",
        among: schema.types.filter { $0.record != nil }.map(\.name))
    }
    var records: [String: RecordOutline] = [:]
    for type in schema.types where type.hasScreens {
      records[type.name] = try resolver.outline(of: type)
    }
    self.records = records
    documents = schema.documentProperties(repeated: repeated)
    main = try Route(
      plan.main, from: documents, of: "a document", types: types, at: ["screens", "main"])
    mainType = resolver.recordName(of: main.last)
    guard mainType != nil || plan.layout == .detail else {
      throw SchemaError(
        at: ["screens", "main"], "\(plan.main) holds no records to lay out",
        suggestion: "Choose a collection of structs, or the layout \"detail\".")
    }
    let isMany = mainType != nil && main.steps.contains { $0.type.element != nil }
    layout = plan.layout == .detail && isMany ? .list : plan.layout
    rows = try Self.rows(of: mainType.flatMap { records[$0] }, plan: plan)

    var root = RecordOutline(name: "", label: plan.title)
    let hasRest = Self.hasMore(than: main, records: records)
    for document in documents where mainType == nil || document != main.steps[0] || hasRest {
      if let part = resolver.part(for: document) {
        root.parts.append(part)
      } else {
        root.facts.append(document)
      }
    }
    self.root = root
    try checkStandIns()
  }

  /// Text must be legible on a fixed colour, so such a colour fixes the appearance too.
  package var appearance: ScreenPlan.Appearance {
    guard plan.appearance == .automatic, let color = plan.colors[.background] ?? plan.colors[.card]
    else { return plan.appearance }
    return color.isDark ? .dark : .light
  }

  /// The share of a phone's width that a record's picture takes. One from a record inside, such as
  /// the author's portrait, is small, and a grid's is a badge.
  package func imageWidth(of record: RecordOutline) -> Double {
    if let route = record.image.first?.soleRoute, route.steps.count > 1 { return 0.3 }
    return layout == .grid && record.name == mainType ? 0.7 : 1
  }

  /// The order of a detail screen. A list with nothing behind its rows, like a recipe's
  /// ingredients, comes before the body, and a record's few lists come before its facts.
  package func sections(of record: RecordOutline) -> [RecordOutline.Section] {
    let lists = record.parts.filter { $0.kind == .list }
    let leading = lists.count <= 2 ? lists : []
    let plain = leading.filter { $0.typeName.flatMap { records[$0] }?.hasDetails == false }
    var sections = plain.map(RecordOutline.Section.part)
    if !record.body.isEmpty { sections.append(.body) }
    sections += leading.filter { !plain.contains($0) }.map { .part($0) }
    if !record.facts.isEmpty || !record.variants.isEmpty { sections.append(.facts) }
    sections += record.parts.filter { !leading.contains($0) }.map { .part($0) }
    return sections + (record.links.isEmpty ? [] : [.links])
  }

  /// Whether the records on the way to the main ones hold anything else.
  private static func hasMore(than main: Route, records: [String: RecordOutline]) -> Bool {
    main.steps.dropLast().contains { step in
      guard let record = step.type.leafName.flatMap({ records[$0] }) else { return false }
      return record.parts.count + record.facts.count + record.body.count + record.links.count
        + record.title.count > 1
    }
  }

  private static func rows(of section: RecordOutline?, plan: ScreenPlan) throws(SchemaError)
    -> RecordOutline.Part?
  {
    guard plan.layout == .sections else {
      guard plan.rows != nil else { return nil }
      throw SchemaError(
        at: ["screens", "rows"], "\"rows\" has no effect here",
        suggestion: "Set \"layout\" to \"sections\".")
    }
    let lists = section?.parts.filter { $0.kind == .list } ?? []
    guard let name = plan.rows else {
      throw SchemaError(
        at: ["screens", "layout"], "sections need \"rows\"",
        suggestion: "Name the property that holds the records of a section.")
    }
    guard let rows = lists.first(where: { $0.property.name == name }) else {
      throw SchemaError(
        at: ["screens", "rows"], unknown: name, as: "a list of \(section?.name ?? plan.main)",
        among: lists.map(\.property.name))
    }
    return rows
  }

  /// Records that stood for each other would send a renderer round for ever.
  private func checkStandIns() throws(SchemaError) {
    for name in plan.types.keys.sorted() where records[name]?.standsFor != nil {
      var (pending, seen) = ([name], Set<String>())
      while let record = pending.popLast().flatMap({ records[$0] }) {
        let next = record.variants.map(\.typeName) + [record.standsFor?.typeName].compactMap { $0 }
        pending += next.filter { seen.insert($0).inserted }
      }
      guard seen.contains(name) else { continue }
      throw SchemaError(
        at: ["screens", "types", name, "standsFor"], "\(name) would stand for itself")
    }
  }
}

extension Schema {
  func documentProperties(repeated: Set<String>) -> [Property] {
    documents.map {
      Property(name: $0.name, type: repeated.contains($0.name) ? .array($0.type) : $0.type)
    }
  }

  package func validateScreens() throws(SchemaError) {
    if let screens { _ = try Outline(screens, of: self) }
  }

  /// After a widening: drops the roles that no longer fit their types, or the whole plan if its
  /// main collection is gone, and says what went.
  package mutating func dropBrokenScreens() -> [String] {
    var changes: [String] = []
    while true {
      do {
        try validateScreens()
        return changes
      } catch {
        let keys = error.keys
        if keys.count == 4, let role = ScreenPlan.Role(rawValue: keys[3]) {
          screens?.types[keys[2]]?[role] = nil
        } else if keys.count == 3 {
          screens?.types[keys[2]] = nil
        } else {
          screens = nil
        }
        let dropped = keys.count < 3 ? "screens" : keys.joined(separator: ".")
        changes.append("dropped \(dropped), since \(error.message)")
      }
    }
  }
}
