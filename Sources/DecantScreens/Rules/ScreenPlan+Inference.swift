import DecantJSON
import DecantSchema

extension ScreenPlan {
  /// Plans screens from what the data holds, and from the names of the files that go with it.
  package init(inferredFrom data: ScreenData, of schema: Schema, assets: [String] = []) {
    let documents = schema.documentProperties(repeated: data.repeated)
    let root = data.root
    let api = data.calls.isEmpty && !documents.isEmpty ? nil : schema.api
    let schema = api == nil ? schema : schema.withoutReferences
    let replies = (api?.endpoints ?? []).flatMap { endpoint in
      (data.values[endpoint.name] ?? []).map { ($0, endpoint.returns ?? .json) }
    }
    let specimens = Specimens(
      documents.map { (root[$0.name] ?? .null, $0.type) } + replies, types: schema.typesByName,
      isRecorded: api != nil, mask: data.mask)
    let assigner = RoleAssigner(schema: schema, specimens: specimens, assets: assets)
    let rule = MainRule(schema: schema, types: specimens.types, titles: assigner.titles)
    guard let api else {
      let pick = rule.pick(from: documents, root: root)
      let main = pick?.0.typeName
      self.init(documents, pick: pick)
      assignRoles(of: schema, by: assigner) { $0 == main }
      if layout == .list, let main {
        LayoutRule.apply(to: &self, typeName: main, specimens: specimens)
      }
      return
    }
    self.init(title: Words(api.name).label, main: "", layout: .list, reason: nil)
    let reads = api.endpoints.compactMap {
      RecordedRead($0, in: data, of: schema, types: specimens.types, titles: assigner.titles)
    }
    assignRoles(of: schema, by: assigner) { name in reads.contains { $0.typeName == name } }
    let relations = RelationRule(
      schema: schema, specimens: specimens, titles: assigner.titles, reads: reads)
    relations.apply(to: &self)
    let bundled = documents.compactMap {
      rule.pick(from: [$0], root: [$0.name: root[$0.name] ?? .null])?.0
    }
    tabs = TabRule(relations: relations, plan: self).tabs(beside: bundled)
    // A recorded argument may be of a kind that a plan cannot give.
    var planned = schema
    planned.screens = self
    _ = planned.dropBrokenScreens()
    self = planned.screens ?? self
  }

  private init(_ documents: [Property], pick: (MainRule.Candidate, reason: String)?) {
    let steps = pick?.0.steps ?? Array(documents.prefix(1))
    let isMany = pick != nil && steps.contains { $0.type.element != nil }
    self.init(
      title: Self.title(of: steps, isMany: isMany), main: Route(steps).path,
      layout: isMany ? .list : .detail, reason: pick?.reason ?? "the data holds no records")
  }

  /// That of a collection, or else of its document.
  static func title(of steps: [Property], isMany: Bool) -> String {
    let named = steps.last {
      isMany && $0 == steps.last && !ScreenWords.generic.matches(Column.words(of: $0), name: "")
    }
    return Words((named ?? steps[0]).name).label
  }

  private mutating func assignRoles(
    of schema: Schema, by assigner: RoleAssigner, isMain: (String) -> Bool
  ) {
    for type in schema.concreteTypes {
      let roles = assigner.roles(of: type, isMain: isMain(type.name))
      if roles[.image]?.entries.first?.hasPrefix(Template.imageBase) == true { imageBase = "" }
      if roles != Roles() { types[type.name] = roles }
    }
  }
}
