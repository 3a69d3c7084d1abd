import DecantJSON

extension Endpoint.Parameter.Place {
  /// The setting of an endpoint that lists the parameters at this place.
  var setting: String {
    switch self {
    case .path: "parameters"
    case .query: "query"
    case .header: "headerParameters"
    case .cookie: "cookies"
    }
  }
}

extension Endpoint.Parameter {
  init(_ place: Place, name: String, _ node: SchemaNode, typeNames: Set<String>) throws(SchemaError)
  {
    guard let constant = node["constant"] else {
      let property = try Property(
        name: name, node, typeNames: typeNames, allowing: Endpoint.Style.settings)
      self.init(place, property, style: try Endpoint.Style(node))
      return
    }
    try node.allow(["constant"], of: "a constant")
    try node.refuse("constant", unless: place != .path)
    self.init(place, key: name, constant: try constant.string())
  }

  var fileValue: JSONValue {
    if let constant { return ["constant": .string(constant)] }
    var value = property.fileValue
    guard let style else { return value }
    if value.objectValue == nil { value = ["type": value] }
    for case (let key, let setting?) in style.members { value[key] = setting }
    return value
  }
}

extension Endpoint.Style {
  static let settings = ["style", "explode", "allowReserved"]

  /// Reads its settings among those of a parameter or a field. Nil if it has none.
  fileprivate init?(_ node: SchemaNode) throws(SchemaError) {
    guard Self.settings.contains(where: { node[$0] != nil }) else { return nil }
    self.init(try node.required("style").choice("a style"), explodes: try node["explode"]?.bool())
    allowsReserved = try node["allowReserved"]?.bool() ?? false
  }

  /// As both the schema file and OpenAPI spell them.
  package var members: [(String, JSONValue?)] {
    [
      ("style", .string(kind.rawValue)),
      ("explode", explodes == kind.explodesByDefault ? nil : .bool(explodes)),
      ("allowReserved", allowsReserved ? true : nil),
    ]
  }
}

extension Endpoint.Field {
  init(_ node: SchemaNode) throws(SchemaError) {
    try node.allow(Endpoint.Style.settings + ["contentType"], of: "a field")
    self.init(style: try Endpoint.Style(node), contentType: try node["contentType"]?.string())
  }

  var fileValue: JSONValue {
    .members((style?.members ?? []) + [("contentType", Wire.value(contentType))])
  }
}
