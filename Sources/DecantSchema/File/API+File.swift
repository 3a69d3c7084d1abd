import DecantJSON

extension API {
  static let settings = [
    "name", "baseURL", "why", "servers", "templates", "authentication", "credentials", "headers",
    "error", "failures", "success", "ignore", "endpoints",
  ]

  init(_ node: SchemaNode, typeNames: Set<String>) throws(SchemaError) {
    try node.allow(Self.settings, of: "the api")
    self.init(
      name: try node.required("name").string(), baseURL: try node.required("baseURL").string())
    reason = try node["why"]?.string()
    for (name, address) in try node["servers"]?.members() ?? [] {
      servers.append(Server(name: name, url: try address.string()))
    }
    for (name, template) in try node["templates"]?.members() ?? [] {
      templates.append(try ServerTemplate(name: name, template))
    }
    credentials = try node["credentials"]?.credentials()
    failures = try Failures(node["failures"], typeNames: typeNames)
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
    let addresses = servers.map { ($0.name, JSONValue.string($0.url)) }
    let ways: JSONValue? = authentication.isEmpty ? nil : .array(authentication.map(\.fileValue))
    let codes: JSONValue? = success.isEmpty ? nil : Wire.dictionary(success) { $0 }
    let variables = JSONValue.section(templates.map { ($0.name, $0.fileValue) })
    let calls = JSONValue.members(endpoints.map { ($0.name, $0.fileValue) })
    return .members([
      ("name", .string(name)), ("baseURL", .string(baseURL)), ("why", Wire.value(reason)),
      ("servers", .section(addresses)), ("templates", variables), ("authentication", ways),
      ("credentials", credentials.map(JSONValue.credentials)), ("headers", .texts(headers)),
      ("error", Wire.value(error?.description)), ("failures", failures.fileValue),
      ("success", codes), ("ignore", .list(ignored)), ("endpoints", calls),
    ])
  }
}

extension API.Authentication {
  fileprivate init(_ node: SchemaNode) throws(SchemaError) {
    try node.allow(
      Place.allCases.map(\.rawValue) + ["scheme", "name", "main"], of: "a way to authenticate")
    let places = Place.allCases.filter { node[$0.rawValue] != nil }
    guard places.count == 1 else {
      throw node.mistake(
        "a way to authenticate names one header, query item or cookie",
        suggestion: #"Write it like { "header": "Authorization", "scheme": "Bearer" }."#)
    }
    self.init(
      places[0], try node.required(places[0].rawValue).string(),
      scheme: try node["scheme"]?.string())
    member = try node["name"]?.string()
    isMain = try node["main"]?.bool() ?? false
  }

  fileprivate var fileValue: JSONValue {
    .members([
      ("name", Wire.value(member)), (place.rawValue, .string(name)), ("scheme", Wire.value(scheme)),
      ("main", isMain ? true : nil),
    ])
  }
}

extension API.ServerTemplate {
  fileprivate init(name: String, _ node: SchemaNode) throws(SchemaError) {
    try node.allow(["url", "defaults"], of: "a template")
    self.init(
      name: name, text: try node.required("url").string(),
      defaults: try node["defaults"]?.texts() ?? [:])
  }

  package var fileValue: JSONValue {
    .members([("url", .string(text)), ("defaults", .texts(defaults))])
  }
}

extension Failures {
  init(_ node: SchemaNode?, typeNames: Set<String>) throws(SchemaError) {
    self.init()
    for (status, type) in try node?.members() ?? [] {
      guard Self.isStatus(status) else {
        throw type.mistake(
          "\"\(status)\" is not a status", suggestion: "Write it like 409, 4XX or default.")
      }
      types[status] = try ValueType(type, typeNames: typeNames)
    }
  }

  var fileValue: JSONValue? { .texts(types.mapValues(\.description)) }
}

extension JSONValue {
  /// An object, or nothing if it would be empty.
  package static func section(_ members: [(String, JSONValue?)]) -> JSONValue? {
    members.isEmpty ? nil : .members(members)
  }

  static func credentials(_ alternatives: API.Credentials) -> JSONValue {
    .array(alternatives.map { .array($0.map(JSONValue.string)) })
  }
}

extension SchemaNode {
  func credentials() throws(SchemaError) -> API.Credentials {
    var alternatives: API.Credentials = []
    for item in try items() { alternatives.append(try item.strings()) }
    return alternatives
  }

  /// An object whose values are all text.
  func texts() throws(SchemaError) -> [String: String] {
    var texts: [String: String] = [:]
    for (name, node) in try members() { texts[name] = try node.string() }
    return texts
  }
}
