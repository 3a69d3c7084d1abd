import DecantJSON

extension Paging {
  static let settings = [
    "style", "items", "next", "parameter", "first", "total", "totalIsExact", "pageCount", "hasMore",
    "name", "why",
  ]

  init(_ node: SchemaNode) throws(SchemaError) {
    try node.allow(Self.settings, of: "paging")
    self.init(
      try node.required("style").choice("a style of paging"), items: try node["items"]?.string())
    next = try node["next"]?.string()
    parameter = try node["parameter"]?.string()
    first = try node["first"]?.count()
    total = try node["total"]?.string()
    isTotalExact = try node["totalIsExact"]?.bool() ?? true
    pageCount = try node["pageCount"]?.string()
    hasMore = try node["hasMore"]?.string()
    name = try node["name"]?.string()
    reason = try node["why"]?.string()
  }

  package var fileValue: JSONValue {
    .members([
      ("style", .string(style.rawValue)), ("items", Wire.value(items)), ("next", Wire.value(next)),
      ("parameter", Wire.value(parameter)), ("first", first.map(JSONValue.count)),
      ("total", Wire.value(total)), ("totalIsExact", isTotalExact ? nil : false),
      ("pageCount", Wire.value(pageCount)), ("hasMore", Wire.value(hasMore)),
      ("name", Wire.value(name)), ("why", Wire.value(reason)),
    ])
  }
}
