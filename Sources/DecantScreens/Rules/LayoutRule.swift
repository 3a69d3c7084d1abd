import DecantSchema

/// Small named groups of records are sections, and records that are known by their pictures are a
/// grid. The rest is a list.
enum LayoutRule {
  static func apply(to plan: inout ScreenPlan, typeName: String, specimens: Specimens) {
    let roles = plan.types[typeName] ?? .init()
    let properties = specimens.types[typeName]?.record?.properties ?? []
    let records = specimens.records[typeName] ?? []
    let lists = properties.filter {
      $0.type.element != nil && !$0.isNumbered
        && $0.type.leafName.flatMap { specimens.types[$0] }?.hasScreens == true
    }
    if lists.count == 1, roles[.subtitle]?.entries.first?.hasSuffix("|titles}") != true,
      properties.count <= 6, hasOwnTitle(roles), roles[.body] == nil,
      roles[.image] == nil, (2...60).contains(records.count),
      let row = lists[0].type.leafName.flatMap({ specimens.types[$0]?.record }),
      row.properties.count >= 3 || row.identity != nil
    {
      plan.layout = .sections
      plan.rows = lists[0].name
      plan.types[typeName]?[.subtitle] = nil
      plan.title = lists[0].label
      plan.reason = "each record is a named group of others"
    } else if records.count > 1, suitsGrid(roles) {
      plan.layout = .grid
      plan.reason = plan.reason.map { $0 + "; its records are known by their pictures" }
    }
  }

  static func suitsGrid(_ roles: ScreenPlan.Roles) -> Bool {
    roles[.image]?.entries.first?.hasPrefix(Template.imageBase) == false
      && (!hasOwnTitle(roles)
        || (roles[.body] == nil && roles[.audio] == nil && hasOwnImage(roles)))
  }

  private static func hasOwnTitle(_ roles: ScreenPlan.Roles) -> Bool {
    roles[.title]?.entries.first?.hasPrefix("{") == true
  }

  /// A picture from a struct inside, such as the author's, does not tell the records apart.
  private static func hasOwnImage(_ roles: ScreenPlan.Roles) -> Bool {
    roles[.image]?.entries.first?.contains(".") == false
  }
}
