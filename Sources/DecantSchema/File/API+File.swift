import DecantJSON

extension API {
  static let settings = [
    "name", "baseURL", "why", "authentication", "headers", "error", "ignore", "endpoints",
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
      ("error", Wire.value(error?.description)), ("ignore", .list(ignored)),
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

extension Endpoint {
  static let settings =
    [
      "method", "path", "summary", "parameters", "query", "ignore", "headers", "graphQL",
      "operationName", "persistedQuery", "jsonRPC", "positional", "arguments", "body", "encoding",
      "returns", "at", "paging", "why",
    ] + Remarks.settings

  fileprivate init(name: String, _ node: SchemaNode, typeNames: Set<String>) throws(SchemaError) {
    try node.allow(Self.settings, of: "an endpoint")
    let text = try node.required("path")
    guard let path = PathTemplate(try text.string()) else {
      throw text.mistake(
        "\(text.value) is not a path",
        suggestion: "Write it like /products/{id}, with one parameter at most between two slashes.")
    }
    self.init(name: name, method: try node["method"]?.string() ?? "GET", path: path)
    for (setting, list) in [
      ("parameters", \Endpoint.parameters), ("query", \.query), ("arguments", \.arguments),
    ] {
      for (name, entry) in try node[setting]?.members() ?? [] {
        self[keyPath: list].append(try Property(name: name, entry, typeNames: typeNames))
      }
    }
    (summary, reason) = (try node["summary"]?.string(), try node["why"]?.string())
    remarks = try Remarks(node)
    ignoredQuery = try node["ignore"]?.strings() ?? []
    headers = try node["headers"]?.texts() ?? [:]
    operation = try Self.operation(in: node)
    if let type = node["body"] { body = try ValueType(type, typeNames: typeNames) }
    encoding = try node["encoding"]?.choice("an encoding") ?? .json
    if let type = node["returns"] { returns = try ValueType(type, typeNames: typeNames) }
    resultKeys = try node["at"]?.strings() ?? []
    paging = try node["paging"].map(Paging.init)
  }

  private static func operation(in node: SchemaNode) throws(SchemaError) -> Operation? {
    let (document, hash) = (try node["graphQL"]?.string(), try node["persistedQuery"]?.string())
    let isGraphQL = document != nil || hash != nil
    let needs = [
      ("operationName", isGraphQL), ("positional", node["jsonRPC"] != nil), ("jsonRPC", !isGraphQL),
    ]
    for (setting, isMet) in needs {
      if let stray = node[setting], !isMet {
        throw stray.mistake("\"\(setting)\" has no effect here")
      }
    }
    if let method = try node["jsonRPC"]?.string() {
      return .jsonRPC(method: method, isPositional: try node["positional"]?.bool() ?? false)
    }
    return isGraphQL
      ? .graphQL(document: document, name: try node["operationName"]?.string(), hash: hash) : nil
  }

  fileprivate var fileValue: JSONValue {
    func entries(_ list: [Property]) -> JSONValue? {
      list.isEmpty ? nil : .members(list.map { ($0.name, $0.fileValue) })
    }
    var members: [(String, JSONValue?)] = [
      ("method", .string(method)), ("path", .string(path.description)),
      ("summary", Wire.value(summary)), ("parameters", entries(parameters)),
      ("query", entries(query)), ("ignore", .list(ignoredQuery)), ("headers", .texts(headers)),
    ]
    members.insert(contentsOf: remarks.members, at: 3)
    switch operation {
    case .graphQL(let document, let name, let hash):
      members += [
        ("graphQL", Wire.value(document)), ("operationName", Wire.value(name)),
        ("persistedQuery", Wire.value(hash)),
      ]
    case .jsonRPC(let method, let isPositional):
      members += [("jsonRPC", .string(method)), ("positional", isPositional ? true : nil)]
    case nil: break
    }
    members += [
      ("arguments", entries(arguments)), ("body", Wire.value(body?.description)),
      ("encoding", encoding == .json ? nil : .string(encoding.rawValue)),
      ("returns", Wire.value(returns?.description)),
      ("at", resultKeys.isEmpty ? nil : .keys(resultKeys)), ("paging", paging?.fileValue),
      ("why", Wire.value(reason)),
    ]
    return .members(members)
  }
}

extension Paging {
  static let settings = [
    "style", "items", "next", "parameter", "first", "total", "pageCount", "hasMore", "name", "why",
  ]

  fileprivate init(_ node: SchemaNode) throws(SchemaError) {
    try node.allow(Self.settings, of: "paging")
    self.init(
      try node.required("style").choice("a style of paging"), items: try node["items"]?.string())
    (next, parameter) = (try node["next"]?.string(), try node["parameter"]?.string())
    (total, pageCount) = (try node["total"]?.string(), try node["pageCount"]?.string())
    (hasMore, first) = (try node["hasMore"]?.string(), try node["first"]?.count() ?? 1)
    (name, reason) = (try node["name"]?.string(), try node["why"]?.string())
  }

  fileprivate var fileValue: JSONValue {
    .members([
      ("style", .string(style.rawValue)), ("items", Wire.value(items)), ("next", Wire.value(next)),
      ("parameter", Wire.value(parameter)), ("first", first == 1 ? nil : .count(first)),
      ("total", Wire.value(total)), ("pageCount", Wire.value(pageCount)),
      ("hasMore", Wire.value(hasMore)), ("name", Wire.value(name)), ("why", Wire.value(reason)),
    ])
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
