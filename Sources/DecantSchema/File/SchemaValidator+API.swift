import DecantJSON
import Foundation

extension API {
  /// The members that every client has.
  package static let ownMembers = Identifier.forbiddenMembers.union([
    "baseURL", "loader", "credential", "defaultBaseURL", "makeCall", "sample", "recordedExchanges",
    "customMirror",
  ])

  /// Whether text can be a header's name or a method.
  package static func isToken(_ text: String) -> Bool {
    !text.isEmpty
      && text.allSatisfy { $0.isASCII && ($0.isLetter || $0.isNumber || "-_.".contains($0)) }
  }
}

extension SchemaValidator {
  func check(_ api: API) throws(SchemaError) {
    try checkTypeName(api.name, at: ["api", "name"])
    let others = schema.types.map(\.name) + schema.documents.map(\.name)
    guard !simpleNames.contains(api.name),
      !others.contains(where: { $0.lowercased() == api.name.lowercased() })
    else {
      throw SchemaError(
        at: ["api", "name"], "the client has the name of the type \(api.name)",
        suggestion: "Rename one of them.")
    }
    try checkAddress(api.baseURL, at: ["api", "baseURL"])
    try checkServers(of: api)
    try check(api.credentials, of: api, at: ["api", "credentials"])
    try check(api.failures, at: ["api", "failures"])
    try checkHeaders(api.headers, at: ["api", "headers"])
    if let error = api.error { try check(error, at: ["api", "error"]) }
    var names: Set<String> = []
    for endpoint in api.endpoints {
      let place = ["api", "endpoints", endpoint.name]
      for name in [endpoint.name, endpoint.pagedName].compactMap(\.self) {
        try checkMemberName(name, forbidden: API.ownMembers, at: place)
        guard names.insert(name).inserted else {
          throw SchemaError(
            at: place, "two methods of the client would be named \(name)",
            suggestion: "Rename one endpoint, or give the paging a \"name\".")
        }
      }
      try check(endpoint, at: place)
      try check(endpoint.credentials, of: api, at: place + ["credentials"])
      if let server = endpoint.server, !api.servers.contains(where: { $0.name == server }) {
        throw SchemaError(
          at: place + ["server"], unknown: server, as: "a server", among: api.servers.map(\.name))
      }
    }
    for server in api.servers where names.contains(server.name) {
      throw SchemaError(
        at: ["api", "servers", server.name], "\(server.name) is also an endpoint",
        suggestion: "Rename one of them.")
    }
  }

  private func checkAddress(_ text: String, at place: [String]) throws(SchemaError) {
    let address = URLComponents(string: text)
    guard ["http", "https"].contains(address?.scheme), address?.host?.isEmpty == false,
      URL(string: text) != nil
    else {
      throw SchemaError(
        at: place, "the base URL is not an http or https address",
        suggestion: "Write it like https://api.example.com/v1.")
    }
  }

  private func checkServers(of api: API) throws(SchemaError) {
    for server in api.servers {
      let place = ["api", "servers", server.name]
      try checkMemberName(server.name, forbidden: API.ownMembers.union(["credentials"]), at: place)
      try checkAddress(server.url, at: place)
    }
    let names = ["baseURL"] + api.servers.map(\.name)
    for template in api.templates where !names.contains(template.name) {
      throw SchemaError(
        at: ["api", "templates", template.name], unknown: template.name, as: "a server",
        among: names)
    }
  }

  private func check(_ credentials: API.Credentials?, of api: API, at place: [String])
    throws(SchemaError)
  {
    guard let credentials else { return }
    let known = api.credentialNames
    for name in credentials.joined() where !known.contains(name) {
      throw SchemaError(at: place, unknown: name, as: "a way to authenticate", among: known)
    }
  }

  private func check(_ failures: Failures, at place: [String]) throws(SchemaError) {
    for (status, type) in failures.sorted { try check(type, at: place + [status]) }
  }

  private func checkBody(of endpoint: Endpoint, at place: [String]) throws(SchemaError) {
    guard let type = endpoint.body.type else { return }
    try check(type, at: place)
    let needed: [Endpoint.Body.Encoding: ValueType] = [.text: .string, .file: .upload]
    if let needed = needed[endpoint.body.encoding], type.unwrapped != needed {
      throw SchemaError(
        at: place, "\(type) cannot be sent as \(endpoint.body.encoding.rawValue)",
        suggestion: "Make it \(needed) or \(needed)?.")
    }
  }

  private func checkHeaders(_ headers: [String: String], at place: [String]) throws(SchemaError) {
    for (name, value) in headers.sorted(by: <)
    where !API.isToken(name) || value.unicodeScalars.contains(where: { $0 < " " }) {
      throw SchemaError(at: place + [name], "this cannot be sent as a header")
    }
  }

  private func check(_ endpoint: Endpoint, at place: [String]) throws(SchemaError) {
    guard API.isToken(endpoint.method), endpoint.method == endpoint.method.uppercased() else {
      throw SchemaError(
        at: place + ["method"], unknown: endpoint.method, as: "a method",
        among: ["GET", "POST", "PUT", "PATCH", "DELETE"])
    }
    try checkHeaders(endpoint.fixedHeaders, at: place + ["headers"])
    try checkParameters(of: endpoint, at: place)
    if let accept = endpoint.accept { try checkHeaders(["accept": accept], at: place) }
    if let type = endpoint.returns ?? endpoint.reply.eventType {
      try check(type, at: place + ["returns"])
    }
    try checkBody(of: endpoint, at: place + ["body"])
    try check(endpoint.failures, at: place + ["failures"])
    if endpoint.method == "GET", endpoint.body != .none, endpoint.body.operation == nil {
      throw SchemaError(at: place + ["body"], "a GET request cannot have a body")
    }
    if case .graphQL(let text?, let name, _) = endpoint.body.operation {
      guard let document = GraphQLDocument(text, operation: name) else {
        throw SchemaError(at: place + ["graphQL"], "this is not a GraphQL operation")
      }
      for gap in document.gaps where !endpoint.body.arguments.contains(where: { $0.key == gap }) {
        throw SchemaError(
          at: place + ["graphQL"], "$\(gap) is neither declared nor one of the \"arguments\"")
      }
    }
    if let paging = endpoint.paging { try check(paging, of: endpoint, at: place + ["paging"]) }
  }

  private func checkParameters(of endpoint: Endpoint, at place: [String]) throws(SchemaError) {
    for stray in endpoint[.path] where !endpoint.path.names.contains(stray.name) {
      throw SchemaError(
        at: place + ["parameters", stray.name], unknown: stray.name, as: "a parameter of the path",
        among: endpoint.path.names)
    }
    var names = Set(endpoint.body == .bytes ? ["contentType"] : [])
    let lists = [
      ("parameters", schema.pathParameters(of: endpoint)), ("arguments", endpoint.body.arguments),
      ("query", endpoint[.query]), ("headerParameters", endpoint[.header]),
      ("cookies", endpoint[.cookie]),
    ]
    for (setting, list) in lists {
      for property in list {
        let place = place + [setting, property.name]
        try checkMemberName(property.name, forbidden: Identifier.forbiddenMembers, at: place)
        guard names.insert(property.name).inserted else {
          throw SchemaError(
            at: place, "\(endpoint.name) has two parameters named \(property.name)",
            suggestion: "Rename one. The wire's spelling stays in its \"key\".")
        }
        try check(property.type, at: place)
        try checkDefault(of: property, at: place + ["default"])
        guard !property.isNumbered else { throw .packing(at: place, needs: "a struct around it") }
        if setting == "headerParameters" {
          try checkHeaders([property.key: ""], at: Array(place.dropLast()))
        }
        if setting == "parameters" { try checkInPath(property, of: endpoint, at: place) }
      }
    }
  }

  private func checkInPath(_ property: Property, of endpoint: Endpoint, at place: [String])
    throws(SchemaError)
  {
    let isRecord = property.type.leafName.flatMap { types[$0]?.record } != nil
    let isSingle = property.type.element == nil && !isRecord
    let hasStyle = endpoint.parameter(property.key, in: .path)?.style != nil
    guard !property.type.isOptional, isSingle || hasStyle else {
      throw SchemaError(
        at: place, "\(property.type) cannot stand in a path",
        suggestion: "Make it a required String, number, UUID or enum, or give it a \"style\".")
    }
  }
}
