import DecantJSON

extension Paging {
  static let settings = [
    "style", "items", "next", "parameter", "first", "total", "pageCount", "hasMore", "name", "why",
  ]

  init(_ node: SchemaNode) throws(SchemaError) {
    try node.allow(Self.settings, of: "paging")
    self.init(
      try node.required("style").choice("a style of paging"), items: try node["items"]?.string())
    (next, parameter) = (try node["next"]?.string(), try node["parameter"]?.string())
    (total, pageCount) = (try node["total"]?.string(), try node["pageCount"]?.string())
    (hasMore, first) = (try node["hasMore"]?.string(), try node["first"]?.count() ?? 1)
    (name, reason) = (try node["name"]?.string(), try node["why"]?.string())
  }

  var fileValue: JSONValue {
    .members([
      ("style", .string(style.rawValue)), ("items", Wire.value(items)), ("next", Wire.value(next)),
      ("parameter", Wire.value(parameter)), ("first", first == 1 ? nil : .count(first)),
      ("total", Wire.value(total)), ("pageCount", Wire.value(pageCount)),
      ("hasMore", Wire.value(hasMore)), ("name", Wire.value(name)), ("why", Wire.value(reason)),
    ])
  }
}
