import DecantJSON

extension API {
  static let settings = [
    "name", "baseURL", "why", "authentication", "headers", "error", "success", "ignore",
    "endpoints",
  ]

  init(_ node: SchemaNode, typeNames: Set<String>) throws(SchemaError) {
    try node.allow(Self.settings, of: "the api")
    self.init(
      name: try node.required("name").string(), baseURL: try node.required("baseURL").string())
    reason = try node["why"]?.string()
    for item in try node["authentication"]?.items() ?? [] {
      authentication.append(try Authentication(item))
    }
    headers = try node["headers"]?.texts() ?? [:]
    if let type = node["error"] { error = try ValueType(type, typeNames: typeNames) }
    for (key, codes) in try node["success"]?.members() ?? [] {
      guard (codes.value.arrayValue ?? [codes.value]).allSatisfy({ $0.scalarText != nil }) else {
        throw codes.mistake("a code of success is a number, text or a flag, or a list of those")
      }
      success[key] = codes.value
    }
    ignored = try node["ignore"]?.strings() ?? []
    for (name, endpoint) in try node.required("endpoints").members() {
      endpoints.append(try Endpoint(name: name, endpoint, typeNames: typeNames))
    }
  }

  var fileValue: JSONValue {
    let ways = authentication.map {
      JSONValue.members([($0.place.rawValue, .string($0.name)), ("scheme", Wire.value($0.scheme))])
    }
    return .members([
      ("name", .string(name)), ("baseURL", .string(baseURL)), ("why", Wire.value(reason)),
      ("authentication", ways.isEmpty ? nil : .array(ways)), ("headers", .texts(headers)),
      ("error", Wire.value(error?.description)),
      ("success", success.isEmpty ? nil : Wire.dictionary(success) { $0 }),
      ("ignore", .list(ignored)),
      ("endpoints", .members(endpoints.map { ($0.name, $0.fileValue) })),
    ])
  }
}

extension API.Authentication {
  fileprivate init(_ node: SchemaNode) throws(SchemaError) {
    try node.allow(Place.allCases.map(\.rawValue) + ["scheme"], of: "a way to authenticate")
    let places = Place.allCases.filter { node[$0.rawValue] != nil }
    guard places.count == 1 else {
      throw node.mistake(
        "a way to authenticate names one header, query item or cookie",
        suggestion: #"Write it like { "header": "Authorization", "scheme": "Bearer" }."#)
    }
    self.init(
      places[0], try node.required(places[0].rawValue).string(),
      scheme: try node["scheme"]?.string())
  }
}

extension SchemaNode {
  /// An object whose values are all text.
  func texts() throws(SchemaError) -> [String: String] {
    var texts: [String: String] = [:]
    for (name, node) in try members() { texts[name] = try node.string() }
    return texts
  }
}
