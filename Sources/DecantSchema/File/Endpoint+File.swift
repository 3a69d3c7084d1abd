import DecantJSON

extension Endpoint {
  static let settings =
    [
      "method", "path", "variant", "server", "credentials", "summary", "ignore", "headers",
      "fields", "set", "accept", "failures", "paging", "why",
    ] + Parameter.Place.allCases.map(\.setting) + Body.settings + Reply.settings + Remarks.settings

  init(name: String, _ node: SchemaNode, typeNames: Set<String>) throws(SchemaError) {
    try node.allow(Self.settings, of: "an endpoint")
    let text = try node.required("path")
    guard let path = PathTemplate(try text.string()) else {
      throw text.mistake(
        "\(text.value) is not a path",
        suggestion: "Write it like /products/{id}.")
    }
    self.init(name: name, method: try node["method"]?.string() ?? "GET", path: path)
    summary = try node["summary"]?.string()
    remarks = try Remarks(node)
    variant = try node["variant"]?.string()
    server = try node["server"]?.string()
    credentials = try node["credentials"]?.credentials()
    for place in Parameter.Place.allCases {
      for (name, entry) in try node[place.setting]?.members() ?? [] {
        parameters.append(try Parameter(place, name: name, entry, typeNames: typeNames))
      }
    }
    ignoredQuery = try node["ignore"]?.strings() ?? []
    fixedHeaders = try node["headers"]?.texts() ?? [:]
    body = try Body(node, typeNames: typeNames)
    for (key, field) in try node["fields"]?.members() ?? [] { fields[key] = try Field(field) }
    for (key, constant) in try node["set"]?.members() ?? [] { bodyConstants[key] = constant.value }
    reply = try Reply(node, typeNames: typeNames)
    accept = try node["accept"]?.string()
    failures = try Failures(node["failures"], typeNames: typeNames)
    paging = try node["paging"].map(Paging.init)
    reason = try node["why"]?.string()
  }

  var fileValue: JSONValue {
    var members: [(String, JSONValue?)] = [
      ("method", .string(method)), ("path", .string(path.description)),
      ("variant", Wire.value(variant)), ("server", Wire.value(server)),
      ("credentials", credentials.map(JSONValue.credentials)), ("summary", Wire.value(summary)),
    ]
    members += remarks.members
    for place in Parameter.Place.allCases {
      let listed = parameters.filter { $0.place == place && !$0.isFixedHeader }
      members.append((place.setting, .section(listed.map { ($0.property.name, $0.fileValue) })))
    }
    members += [("ignore", .list(ignoredQuery)), ("headers", .texts(fixedHeaders))]
    members += body.members
    members += bodyDetails
    members += reply.members
    members += [("accept", Wire.value(accept)), ("failures", failures.fileValue)]
    members += [("paging", paging?.fileValue), ("why", Wire.value(reason))]
    return .members(members)
  }

  /// The settings beside the body's kind and type.
  package var bodyDetails: [(String, JSONValue?)] {
    [
      ("fields", fields.isEmpty ? nil : Wire.dictionary(fields, \.fileValue)),
      ("set", bodyConstants.isEmpty ? nil : Wire.dictionary(bodyConstants) { $0 }),
    ]
  }
}

extension Endpoint.Body {
  package enum Encoding: String, CaseIterable {
    case json, form, multipart, text, file, data
  }

  package var encoding: Encoding {
    switch self {
    case .none, .json, .operation: .json
    case .form: .form
    case .multipart: .multipart
    case .text: .text
    case .file: .file
    case .bytes: .data
    }
  }

  fileprivate static let settings = [
    "graphQL", "operationName", "persistedQuery", "jsonRPC", "positional", "notification",
    "arguments", "body",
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
    case .multipart: self = type.map(Self.multipart) ?? .none
    case .text: self = .text(type ?? .string)
    case .file: self = .file(type ?? .upload)
    case .data: self = .bytes
    }
  }

  fileprivate var members: [(String, JSONValue?)] {
    switch self {
    case .none: []
    case .json(let type): [("body", .string(type.description))]
    case .form(let type), .multipart(let type), .text(let type), .file(let type):
      [("body", .string(type.description)), ("encoding", .string(encoding.rawValue))]
    case .bytes: [("encoding", "data")]
    case .operation(let operation, let arguments):
      operation.members + [("arguments", .section(arguments.map { ($0.name, $0.fileValue) }))]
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
    try node.refuse("notification", unless: node["jsonRPC"] != nil)
    try node.refuse("jsonRPC", unless: !isGraphQL)
    if let method = try node["jsonRPC"]?.string() {
      self = .jsonRPC(
        method: method, isPositional: try node["positional"]?.bool() ?? false,
        isNotification: try node["notification"]?.bool() ?? false)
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
    case .jsonRPC(let method, let isPositional, let isNotification):
      [
        ("jsonRPC", .string(method)), ("positional", isPositional ? true : nil),
        ("notification", isNotification ? true : nil),
      ]
    }
  }
}

extension Endpoint.Reply {
  package enum Kind: String, CaseIterable {
    case json, text, bytes, undeclared, events
  }

  fileprivate static let settings = ["reply", "returns", "at", "unseen"]

  package var kind: Kind {
    switch self {
    case .none, .json, .unseen: .json
    case .text: .text
    case .bytes: .bytes
    case .undeclared: .undeclared
    case .events: .events
    }
  }

  fileprivate init(_ node: SchemaNode, typeNames: Set<String>) throws(SchemaError) {
    let kind: Kind = try node["reply"]?.choice("a kind of reply") ?? .json
    let type = try node["returns"]?.valueType(typeNames: typeNames)
    try node.refuse("returns", unless: kind != .text && kind != .bytes)
    try node.refuse("at", unless: kind == .json)
    switch kind {
    case .json: try self.init(json: type, node)
    case .text: self = .text
    case .bytes: self = .bytes
    case .undeclared: self = type.map { .json($0) } ?? .undeclared
    case .events: self = .events(type ?? .json)
    }
  }

  private init(json type: ValueType?, _ node: SchemaNode) throws(SchemaError) {
    let keys = try node["at"]?.strings() ?? []
    guard let type else {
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
    case .text, .bytes, .undeclared, .events:
      [("reply", .string(kind.rawValue)), ("returns", Wire.value(eventType?.description))]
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

  func refuse(_ setting: String, unless isOfUse: Bool) throws(SchemaError) {
    if let stray = self[setting], !isOfUse {
      throw stray.mistake("\"\(setting)\" has no effect here")
    }
  }
}
