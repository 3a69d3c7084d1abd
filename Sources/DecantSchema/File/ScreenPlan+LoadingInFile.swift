import DecantJSON

extension ScreenPlan.Source {
  static let settings = ["call", "with", "address", "take", "why"]

  /// Reads an endpoint's name, or an object that says more.
  init(_ node: SchemaNode) throws(SchemaError) {
    guard case .object = node.value else {
      self.init(call: try node.string())
      return
    }
    try node.allow(Self.settings, of: "a call")
    self.init(call: try (node["address"] == nil ? node.required("call") : node["call"])?.string())
    address = try node["address"]?.string()
    for (name, argument) in try node["with"]?.members() ?? [] { arguments[name] = argument.value }
    take = try node["take"]?.string()
    reason = try node["why"]?.string()
  }

  var fileValue: JSONValue {
    if let call, self == Self(call: call) { return .string(call) }
    let with = JSONValue.members(arguments.sorted { $0.key < $1.key }.map { ($0, $1) })
    return .members([
      ("call", call.map(JSONValue.string)), ("with", arguments.isEmpty ? nil : with),
      ("address", address.map(JSONValue.string)), ("take", take.map(JSONValue.string)),
      ("why", reason.map(JSONValue.string)),
    ])
  }
}

extension ScreenPlan.Tab {
  static let settings = ["load", "search", "layout", "symbol"]

  private enum Layout: String, CaseIterable {
    case list, grid
  }

  init(title: String, _ node: SchemaNode) throws(SchemaError) {
    try node.allow(Self.settings, of: "a tab")
    let search = try node["search"].map(ScreenPlan.Source.init)
    let load = try (search == nil ? node.required("load") : node["load"]).map(
      ScreenPlan.Source.init)
    self.init(title: title, load: load, search: search)
    isGrid = try node["layout"]?.choice("a layout of a tab") == Layout.grid
    symbol = try node["symbol"]?.string()
  }

  var fileValue: JSONValue {
    .members([
      ("load", load?.fileValue), ("search", search?.fileValue),
      ("layout", isGrid ? "grid" : "list"), ("symbol", symbol.map(JSONValue.string)),
    ])
  }
}
