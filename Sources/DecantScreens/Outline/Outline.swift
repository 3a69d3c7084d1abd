import DecantSchema

/// A plan of screens with every name resolved and nothing left open. The page and the app are both
/// drawn from it, so that they show the same things.
///
/// A plan names only the properties that have a role. Given `"title": "{name}"` for
/// `Tree(name, age, site: Site, leaves: [Leaf])`, `RecordResolver` turns `{name}` into a ``Route``
/// and sorts the rest by type alone: `age` is a fact, `site` a group or a row, and `leaves` a list.
/// Then each record's sections are put in order. A mistake in the plan is thrown with its place in
/// the schema file, so making an outline is also how a plan is validated.
package struct Outline: Sendable {
  /// Without external types and sets: see `Schema.selfContained`.
  package let schema: Schema
  /// The schema's types, with a struct for each use of a generic one.
  package let types: [NamedType]
  package let plan: ScreenPlan
  /// A record whose properties are the documents. One that has several values is an array.
  /// For an API, each endpoint is one too, with its recorded replies.
  package private(set) var root: RecordOutline
  package let documents: [Property]
  /// From the root to the first screen's records, through every element of a collection.
  /// Nil for an API, which has tabs.
  package private(set) var main: Route?
  package private(set) var tabs: [TabOutline] = []
  /// The type of those records. Nil if the data has none, and the first screen is the root's.
  package private(set) var mainType: String?
  package private(set) var layout = ScreenPlan.Layout.list
  /// For sections, the rows of each.
  package private(set) var rows: RecordOutline.Part?
  package private(set) var records: [String: RecordOutline]

  /// - Parameter repeated: The documents that have more than one value.
  package init(_ plan: ScreenPlan, of schema: Schema, repeated: Set<String> = [])
    throws(SchemaError)
  {
    let schema = plan.tabs == nil ? schema.selfContained : schema.selfContained.withoutReferences
    self.plan = plan
    self.schema = schema
    self.types = schema.concreteTypes
    let types = schema.typesByName
    let resolver = RecordResolver(plan: plan, types: types, collections: schema.collections)
    for name in plan.types.keys.sorted() where types[name]?.record == nil {
      throw SchemaError(
        at: ["screens", "types", name], unknown: name, as: "a struct",
        among: self.types.filter { $0.record != nil }.map(\.name))
    }
    var records: [String: RecordOutline] = [:]
    for type in self.types where type.hasScreens {
      records[type.name] = try resolver.outline(of: type)
    }
    self.records = records
    documents = schema.documentProperties(repeated: repeated)
    root = RecordOutline(typeName: TypeName(""), label: plan.title, properties: documents)
    if plan.tabs == nil { try resolveMain(with: resolver) }
    try resolveCalls(with: FetchResolver(schema: schema, types: types, documents: documents))
    try checkStandIns()
    try arrange()
  }

  private mutating func resolveMain(with resolver: RecordResolver) throws(SchemaError) {
    let main = try Route(
      plan.main, from: documents, of: "a document", types: resolver.types, at: ["screens", "main"])
    self.main = main
    mainType = resolver.recordName(of: main.last)
    guard mainType != nil || plan.layout == .detail else {
      throw SchemaError(
        at: ["screens", "main"], "\(plan.main) holds no records to lay out",
        suggestion: "Choose a collection of structs, or the layout \"detail\".")
    }
    let isMany = mainType != nil && main.steps.contains { $0.type.element != nil }
    layout = plan.layout == .detail && isMany ? .list : plan.layout
    rows = try Self.rows(of: mainType.flatMap { records[$0] }, plan: plan)

    if mainType != nil { root.label = "All Data" }
    let hasRest = Self.hasMore(than: main, records: records)
    for document in documents where mainType == nil || document != main.steps[0] || hasRest {
      if let part = resolver.part(for: document) {
        root.parts.append(part)
      } else {
        root.facts.append(Route([document]))
      }
    }
  }

  private mutating func resolveCalls(with resolver: FetchResolver) throws(SchemaError) {
    guard plan.tabs == nil || schema.api != nil else {
      throw SchemaError(
        at: ["screens", "tabs"], "tabs are for an API, and the file has none",
        suggestion: "Name the first screen's records under \"main\".")
    }
    var symbols = TabSymbols(for: plan.tabs ?? [])
    for tab in plan.tabs ?? [] {
      let symbol = tab.symbol ?? symbols.next(for: tab.title)
      tabs.append(try resolver.outline(of: tab, symbol: symbol))
    }
    if isAPI {
      root = RecordOutline(
        typeName: TypeName(""), label: plan.title, properties: documents + schema.replies)
    }
    for type in types {
      guard let roles = plan.types[type.name], roles.opens != nil || !roles.lists.isEmpty else {
        continue
      }
      let place = ["screens", "types", type.name]
      guard isAPI else {
        throw SchemaError(at: place, "only screens with \"tabs\" load more for a record")
      }
      if let source = roles.opens {
        records[type.name]?.opens = try resolver.choices(source, of: type, at: place + ["opens"])
      }
      for list in roles.lists {
        let fetch = try resolver.fetch(list.source, of: type, at: place + ["lists", list.title])
        records[type.name]?.lists.append((list.title, fetch))
      }
    }
  }

  /// Whether the screens load for themselves, through a client.
  package var isAPI: Bool { plan.tabs != nil }

  /// Whether there is a screen of the documents themselves.
  package var hasOverview: Bool { !isAPI && (mainType == nil || !root.sections.isEmpty) }

  /// Whether the first screen is one record of this type, which then goes by the plan's title.
  package func isLone(_ record: RecordOutline) -> Bool {
    layout == .detail && record.name == mainType ?? ""
  }

  /// Text must be legible on a fixed colour, so such a colour fixes the appearance too.
  package var appearance: ScreenPlan.Appearance {
    guard plan.appearance == .automatic, let color = plan.colors[.background] ?? plan.colors[.card]
    else { return plan.appearance }
    return color.isDark ? .dark : .light
  }

  private mutating func arrange() throws(SchemaError) {
    let resolved = records
    try root.arrange(by: plan.order, at: ["screens", "order"], among: resolved)
    for var record in types.compactMap({ resolved[$0.name] }) {
      let roles = plan.types[record.name]
      try record.arrange(
        by: roles?[.order], at: ["screens", "types", record.name, "order"], among: resolved)
      let isInGrid = layout == .grid && record.name == mainType
      record.imageWidth = roles?.imageWidth ?? record.usualImageWidth(isInGrid: isInGrid)
      if isLone(record) { record.label = plan.title }
      records[record.name] = record
    }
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
