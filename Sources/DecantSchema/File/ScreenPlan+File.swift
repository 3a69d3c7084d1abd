import DecantJSON

extension ScreenPlan {
  static let settings = [
    "title", "main", "tabs", "layout", "rows", "why", "appearance", "colors", "imageBase", "order",
    "types",
  ]
  static let typeSettings =
    Role.allCases.map(\.rawValue) + ["imageWidth", "autoplay", "opens", "lists"]

  init(_ node: SchemaNode) throws(SchemaError) {
    try node.allow(Self.settings, of: "the screens")
    for key in ["main", "layout", "rows", "order"] where node["tabs"] != nil {
      guard let extra = node[key] else { continue }
      throw extra.mistake("\"\(key)\" has no effect beside \"tabs\"", suggestion: "Remove it.")
    }
    let main = node["tabs"] == nil ? try node.required("main").string() : ""
    self.init(
      title: try node["title"]?.string() ?? main, main: main,
      layout: try node["layout"]?.choice("a layout of screens") ?? .list,
      reason: try node["why"]?.string())
    rows = try node["rows"]?.string()
    tabs = try node["tabs"]?.members().map(Tab.init)
    imageBase = try node["imageBase"]?.string()
    if let base = node["imageBase"], imageBase?.isEmpty == false,
      !["http://", "https://"].contains(where: (imageBase ?? "").hasPrefix)
    {
      throw base.mistake("\"imageBase\" must be an http(s) address, or blank")
    }
    appearance = try node["appearance"]?.choice("an appearance") ?? .automatic
    try node["colors"]?.allow(Surface.allCases.map(\.rawValue), of: "the colors")
    for surface in Surface.allCases {
      guard let color = node["colors"]?[surface.rawValue] else { continue }
      let text = try color.string()
      guard let value = ScreenColor(text) else {
        throw color.mistake("\"\(text)\" is not a color", suggestion: "Write it as \"#1a1a33\".")
      }
      colors[surface] = value
    }
    order = try node["order"].map(Choice.init)
    for (name, type) in try node["types"]?.members() ?? [] {
      try type.allow(Self.typeSettings, of: "a type's screens")
      var roles = Roles()
      for role in Role.allCases { roles[role] = try type[role.rawValue].map(Choice.init) }
      if let width = type["imageWidth"] {
        guard let share = width.value.doubleValue, share > 0, share <= 1 else {
          throw width.mistake(
            "\"imageWidth\" must be a number above 0 and up to 1",
            suggestion: "Write 0.5 for half the width of a phone.")
        }
        roles.imageWidth = share
      }
      roles.playsOnArrival = try type["autoplay"]?.bool() ?? false
      roles.opens = try type["opens"].map(Source.init)
      for (title, list) in try type["lists"]?.members() ?? [] {
        roles.lists.append(RelatedList(title: title, source: try Source(list)))
      }
      types[name] = roles
    }
  }

  /// The section as it is written, with its types in the schema's order.
  func fileValue(in schema: Schema) -> JSONValue {
    let palette = Surface.allCases.map { surface in
      (surface.rawValue, colors[surface].map { JSONValue.string($0.description) })
    }
    let entries = schema.selfContained.concreteTypes.map { type in
      let roles = types[type.name].map { roles in
        let choices = Role.allCases.map { ($0.rawValue, roles[$0]?.fileValue) }
        let lists = JSONValue.members(roles.lists.map { ($0.title, $0.source.fileValue) })
        let others: [(String, JSONValue?)] = [
          ("imageWidth", Wire.value(roles.imageWidth)),
          ("autoplay", roles.playsOnArrival ? true : nil), ("opens", roles.opens?.fileValue),
          ("lists", roles.lists.isEmpty ? nil : lists),
        ]
        return JSONValue.members(choices + others)
      }
      return (type.name, roles)
    }
    return .members([
      ("title", .string(title)),
      ("main", tabs == nil ? .string(main) : nil),
      ("tabs", tabs.map { .members($0.map { ($0.title, $0.fileValue) }) }),
      ("layout", tabs == nil ? .string(layout.rawValue) : nil),
      ("rows", rows.map(JSONValue.string)),
      ("why", reason.map(JSONValue.string)),
      ("appearance", .string(appearance.rawValue)),
      ("colors", colors.isEmpty ? nil : .members(palette)),
      ("imageBase", imageBase.map(JSONValue.string)),
      ("order", order?.fileValue),
      ("types", .members(entries)),
    ])
  }
}

extension ScreenPlan.Choice {
  /// Reads one entry, a list of them, or either under `use` with a reason beside it.
  fileprivate init(_ node: SchemaNode) throws(SchemaError) {
    self.init(entries: [])
    var list = node
    if case .object = node.value {
      try node.allow(["use", "why"], of: "a role")
      list = try node.required("use")
      reason = try node["why"]?.string()
    }
    entries = try list.strings()
  }

  fileprivate var fileValue: JSONValue {
    let list = JSONValue.keys(entries)
    return reason.map { ["use": list, "why": .string($0)] } ?? list
  }
}
