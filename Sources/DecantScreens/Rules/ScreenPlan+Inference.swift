import DecantJSON
import DecantSchema

extension ScreenPlan {
  /// Plans screens from what the data holds, and from the names of the files that go with it.
  package init(inferredFrom data: ScreenData, of schema: Schema, assets: [String] = []) {
    let (documents, root) = (schema.documentProperties(repeated: data.repeated), data.root)
    let specimens = Specimens(documents: documents, root: root, types: schema.typesByName)
    let assigner = RoleAssigner(schema: schema, specimens: specimens, assets: assets)
    let rule = MainRule(schema: schema, types: specimens.types, titles: assigner.titles)
    let pick = rule.pick(from: documents, root: root)
    let steps = pick?.0.steps ?? Array(documents.prefix(1))
    let isMany = pick != nil && steps.contains { $0.type.element != nil }
    let named = steps.last {
      isMany && $0 == steps.last && !ScreenWords.generic.matches(Column.words(of: $0), name: "")
    }
    self.init(
      title: Words((named ?? steps[0]).name).label, main: Route(steps).path,
      layout: isMany ? .list : .detail, reason: pick?.reason ?? "the data holds no records")
    for type in schema.concreteTypes {
      let roles = assigner.roles(of: type, isMain: type.name == pick?.0.typeName)
      if roles != Roles() { types[type.name] = roles }
    }
    if isMany, let name = pick?.0.typeName {
      LayoutRule.apply(to: &self, typeName: name, specimens: specimens)
    }
  }
}
