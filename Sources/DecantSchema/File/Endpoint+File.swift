import DecantJSON

extension Endpoint {
  static let settings =
    ["method", "path", "summary", "parameters", "query", "ignore", "headers", "paging", "why"]
    + Body.settings + Reply.settings + Remarks.settings

  init(name: String, _ node: SchemaNode, typeNames: Set<String>) throws(SchemaError) {
    try node.allow(Self.settings, of: "an endpoint")
    let text = try node.required("path")
    guard let path = PathTemplate(try text.string()) else {
      throw text.mistake(
        "\(text.value) is not a path",
        suggestion: "Write it like /products/{id}, with one parameter at most between two slashes.")
    }
    self.init(name: name, method: try node["method"]?.string() ?? "GET", path: path)
    summary = try node["summary"]?.string()
    remarks = try Remarks(node)
    self[.path] = try node["parameters"]?.properties(typeNames: typeNames) ?? []
    self[.query] = try node["query"]?.properties(typeNames: typeNames) ?? []
    ignoredQuery = try node["ignore"]?.strings() ?? []
    fixedHeaders = try node["headers"]?.texts() ?? [:]
    body = try Body(node, typeNames: typeNames)
    reply = try Reply(node, typeNames: typeNames)
    paging = try node["paging"].map(Paging.init)
    reason = try node["why"]?.string()
  }

  var fileValue: JSONValue {
    var members: [(String, JSONValue?)] = [
      ("method", .string(method)), ("path", .string(path.description)),
      ("summary", Wire.value(summary)),
    ]
    members += remarks.members
    members += [
      ("parameters", .properties(self[.path])), ("query", .properties(self[.query])),
      ("ignore", .list(ignoredQuery)), ("headers", .texts(fixedHeaders)),
    ]
    members += body.members
    members += reply.members
    members += [("paging", paging?.fileValue), ("why", Wire.value(reason))]
    return .members(members)
  }
}

extension Endpoint.Body {
  enum Encoding: String, CaseIterable {
    case json, form, data
  }

  fileprivate static let settings = [
    "graphQL", "operationName", "persistedQuery", "jsonRPC", "positional", "arguments", "body",
    "encoding",
  ]

  fileprivate init(_ node: SchemaNode, typeNames: Set<String>) throws(SchemaError) {
    let encoding: Encoding = try node["encoding"]?.choice("an encoding") ?? .json
    let operation = try Endpoint.Operation(node)
    let arguments = try node["arguments"]?.properties(typeNames: typeNames) ?? []
    if let stray = node["body"], operation != nil || encoding == .data {
      throw stray.mistake(
        "this endpoint's body has no type",
        suggestion: "Remove \"body\". An operation takes \"arguments\".")
    }
    if let operation {
      self = .operation(operation, arguments: arguments)
      return
    }
    if let stray = node["arguments"], !arguments.isEmpty {
      throw stray.mistake(
        "\"arguments\" has no effect here",
        suggestion: "Add \"graphQL\" or \"jsonRPC\", or use \"query\" or \"body\".")
    }
    let type = try node["body"]?.valueType(typeNames: typeNames)
    switch encoding {
    case .json: self = type.map(Self.json) ?? .none
    case .form: self = type.map(Self.form) ?? .none
    case .data: self = .bytes
    }
  }

  fileprivate var members: [(String, JSONValue?)] {
    switch self {
    case .none: []
    case .json(let type): [("body", .string(type.description))]
    case .form(let type): [("body", .string(type.description)), ("encoding", "form")]
    case .bytes: [("encoding", "data")]
    case .operation(let operation, let arguments):
      operation.members + [("arguments", .properties(arguments))]
    }
  }
}

extension Endpoint.Operation {
  fileprivate init?(_ node: SchemaNode) throws(SchemaError) {
    let document = try node["graphQL"]?.string()
    let hash = try node["persistedQuery"]?.string()
    let isGraphQL = document != nil || hash != nil
    try node.refuse("operationName", unless: isGraphQL)
    try node.refuse("positional", unless: node["jsonRPC"] != nil)
    try node.refuse("jsonRPC", unless: !isGraphQL)
    if let method = try node["jsonRPC"]?.string() {
      self = .jsonRPC(method: method, isPositional: try node["positional"]?.bool() ?? false)
    } else if isGraphQL {
      self = .graphQL(document: document, name: try node["operationName"]?.string(), hash: hash)
    } else {
      return nil
    }
  }

  fileprivate var members: [(String, JSONValue?)] {
    switch self {
    case .graphQL(let document, let name, let hash):
      [
        ("graphQL", Wire.value(document)), ("operationName", Wire.value(name)),
        ("persistedQuery", Wire.value(hash)),
      ]
    case .jsonRPC(let method, let isPositional):
      [("jsonRPC", .string(method)), ("positional", isPositional ? true : nil)]
    }
  }
}

extension Endpoint.Reply {
  fileprivate static let settings = ["returns", "at", "unseen"]

  fileprivate init(_ node: SchemaNode, typeNames: Set<String>) throws(SchemaError) {
    let keys = try node["at"]?.strings() ?? []
    guard let type = try node["returns"]?.valueType(typeNames: typeNames) else {
      self = .none
      return
    }
    // A user who has written the type need not also remove the mark.
    let isUnseen = try node["unseen"]?.bool() == true && type.leaf == .json
    self = isUnseen ? .unseen(type, at: keys) : .json(type, at: keys)
  }

  fileprivate var members: [(String, JSONValue?)] {
    switch self {
    case .none: []
    case .json(let type, let keys), .unseen(let type, let keys):
      [
        ("returns", .string(type.description)), ("at", keys.isEmpty ? nil : .keys(keys)),
        ("unseen", isUnseen ? true : nil),
      ]
    }
  }
}

extension SchemaNode {
  fileprivate func valueType(typeNames: Set<String>) throws(SchemaError) -> ValueType {
    try ValueType(self, typeNames: typeNames)
  }

  fileprivate func properties(typeNames: Set<String>) throws(SchemaError) -> [Property] {
    var properties: [Property] = []
    for (name, entry) in try members() {
      properties.append(try Property(name: name, entry, typeNames: typeNames))
    }
    return properties
  }

  fileprivate func refuse(_ setting: String, unless isOfUse: Bool) throws(SchemaError) {
    if let stray = self[setting], !isOfUse {
      throw stray.mistake("\"\(setting)\" has no effect here")
    }
  }
}

extension JSONValue {
  fileprivate static func properties(_ list: [Property]) -> JSONValue? {
    list.isEmpty ? nil : .members(list.map { ($0.name, $0.fileValue) })
  }
}
