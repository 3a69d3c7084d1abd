import Foundation

// The bodies of GraphQL and JSON-RPC, whose replies report failure under status 200.
extension Loader.Call.Body {
  /// A GraphQL operation. A reply that lists any error is a failure, even if it has some data. In a
  /// GET, it travels in the query.
  ///
  /// - Parameters:
  ///   - document: The text of the operation. A persisted query has none.
  ///   - name: The name of the operation.
  ///   - variables: The values of the variables that it declares.
  ///   - hash: The SHA-256 by which the server knows a persisted query.
  public static func graphQL(
    _ document: Loader.Call.GraphQL?, named name: String? = nil,
    variables: Loader.Call.Values = [:], hash: String? = nil
  ) -> Self {
    object(.graphQL(isPersisted: false)) { () throws(LoadFailure) in
      var json: JSONValue = [:]
      if let document { json["query"] = .string(try document.text()) }
      json["operationName"] = name.map(JSONValue.string)
      if !variables.isEmpty { json["variables"] = .object(try Loader.Call.members(variables)) }
      json["extensions"] = hash.map(extensions(naming:))
      return json
    }
  }

  /// A GraphQL operation that is sent as its hash, and again with its document if the server does
  /// not know that. The hash is by default the document's SHA-256.
  public static func persistedQuery(
    _ document: Loader.Call.GraphQL?, named name: String? = nil,
    variables: Loader.Call.Values = [:], hash: String? = nil
  ) -> Self {
    let plain = graphQL(document, named: name, variables: variables, hash: hash)
    let kind = Kind.graphQL(isPersisted: document != nil)
    return Self(kind: kind, contentType: plain.contentType, contents: plain.contents)
  }

  /// A JSON-RPC 2.0 call with its parameters in order. Those at the end that are nil are left out.
  /// A notification has no `id`, and gets no result.
  public static func jsonRPC(
    _ method: String, _ parameters: [(any Encodable & Sendable)?] = [],
    isNotification: Bool = false
  ) -> Self {
    jsonRPC(method, isNotification: isNotification) { () throws(LoadFailure) in
      var items: [JSONValue] = []
      for value in parameters.dropLast(parameters.reversed().prefix { $0 == nil }.count) {
        items.append(try JSONValue(sending: value ?? JSONValue.null))
      }
      return .array(items)
    }
  }

  /// A JSON-RPC 2.0 call with its parameters by name.
  public static func jsonRPC(
    _ method: String, named parameters: Loader.Call.Values, isNotification: Bool = false
  ) -> Self {
    jsonRPC(method, isNotification: isNotification) { () throws(LoadFailure) in
      .object(try Loader.Call.members(parameters))
    }
  }

  var isGraphQL: Bool {
    if case .graphQL = kind { true } else { false }
  }

  /// What a GraphQL body sends. The document of a persisted query goes only when it was asked for.
  func operation() throws(LoadFailure) -> JSONValue.Object {
    var members = try object()
    guard case .graphQL(isPersisted: true) = kind, let document = members["query"]?.stringValue
    else { return members }
    let sendsDocument = CallWitness.current?.wantsDocument == true
    // A given hash may be that of another spelling, and the server checks it against the document.
    if sendsDocument || members["extensions"] == nil {
      members["extensions"] = Self.extensions(naming: SHA256.hexDigest(of: document))
    }
    if !sendsDocument { members["query"] = nil }
    return members
  }

  /// Whether the server has refused a persisted query for lack of its document.
  func isDocumentWanted(by error: LoadError) -> Bool {
    guard case .graphQL(isPersisted: true) = kind else { return false }
    let errors = (try? error.decodeBody(JSONValue.self))?["errors"]?.arrayValue ?? []
    let texts = errors.flatMap { [$0["message"], $0["extensions"]?["code"]] }
    return texts.contains { text in
      let letters = text?.stringValue?.lowercased().filter(\.isLetter)
      return letters == "persistedquerynotfound" || letters == "persistedquerynotsupported"
    }
  }

  /// Whether the reply is one by which an operation reports its failure.
  func isRefused(by reply: Loader.Reply) -> Bool {
    switch kind {
    case .graphQL, .jsonRPC(isNotification: false):
      ErrorReply.refusesOperation(reply.unicodeBody, isGraphQL: isGraphQL)
    case .absent, .json, .text, .bytes, .form, .multipart, .file, .jsonRPC:
      false
    }
  }

  private static func extensions(naming hash: String) -> JSONValue {
    ["persistedQuery": ["version": 1, "sha256Hash": .string(hash)]]
  }

  private static func jsonRPC(
    _ method: String, isNotification: Bool,
    parameters: @escaping @Sendable () throws(LoadFailure) -> JSONValue
  ) -> Self {
    object(.jsonRPC(isNotification: isNotification)) { () throws(LoadFailure) in
      var json: JSONValue = ["jsonrpc": "2.0"]
      if !isNotification { json["id"] = 1 }
      json["method"] = .string(method)
      json["params"] = try parameters()
      return json
    }
  }

  private static func object(
    _ kind: Kind, _ make: @escaping @Sendable () throws(LoadFailure) -> JSONValue
  ) -> Self {
    Self(kind: kind, contentType: "application/json") { () throws(LoadFailure) in
      Data(try make().description.utf8)
    }
  }
}
