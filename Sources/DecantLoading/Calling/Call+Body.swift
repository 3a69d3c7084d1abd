import Foundation

extension Loader.Call {
  /// What a call sends.
  public struct Body: Sendable {
    private enum Kind {
      case plain, form, graphQL, jsonRPC
    }

    let contentType: String
    private let kind: Kind
    /// JSON, unless the body is the caller's own bytes. It is made when the call is sent.
    private var contents: @Sendable () throws(LoadFailure) -> Data

    /// A value as JSON. Without an encoder, dates are written in ISO 8601.
    public static func json(_ value: some Encodable & Sendable, encoder: JSONEncoder? = nil) -> Body
    {
      Body(contentType: "application/json", kind: .plain) { () throws(LoadFailure) in
        try Data(sending: value, with: encoder)
      }
    }

    /// A value's properties as the fields of a form.
    public static func form(_ value: some Encodable & Sendable) -> Body {
      Body(
        contentType: "application/x-www-form-urlencoded", kind: .form,
        contents: json(value).contents)
    }

    /// Bytes as they are.
    public static func data(_ data: Data, contentType: String) -> Body {
      Body(contentType: contentType, kind: .plain) { data }
    }

    /// A GraphQL operation. A reply that lists any error is a failure, even if it has some data.
    ///
    /// - Parameters:
    ///   - document: The text of the operation. A persisted query has none.
    ///   - name: The name of the operation.
    ///   - variables: The values of the variables that it declares.
    ///   - hash: The SHA-256 by which the server knows a persisted query.
    public static func graphQL(
      _ document: GraphQL?, named name: String? = nil, variables: Values = [:], hash: String? = nil
    ) -> Body {
      object(.graphQL) { () throws(LoadFailure) in
        var json: JSONValue = [:]
        if let document { json["query"] = .string(try document.text()) }
        json["operationName"] = name.map(JSONValue.string)
        if !variables.isEmpty { json["variables"] = .object(try Loader.Call.members(variables)) }
        json["extensions"] = hash.map {
          ["persistedQuery": ["version": 1, "sha256Hash": .string($0)]]
        }
        return json
      }
    }

    /// A JSON-RPC 2.0 call with its parameters in order. Those at the end that are nil are left out.
    public static func jsonRPC(_ method: String, _ parameters: [(any Encodable & Sendable)?] = [])
      -> Body
    {
      jsonRPC(method) { () throws(LoadFailure) in
        var items: [JSONValue] = []
        for value in parameters.dropLast(parameters.reversed().prefix { $0 == nil }.count) {
          items.append(try JSONValue(sending: value ?? JSONValue.null))
        }
        return .array(items)
      }
    }

    /// A JSON-RPC 2.0 call with its parameters by name.
    public static func jsonRPC(_ method: String, named parameters: Values) -> Body {
      jsonRPC(method) { () throws(LoadFailure) in .object(try Loader.Call.members(parameters)) }
    }

    private static func jsonRPC(
      _ method: String, parameters: @escaping @Sendable () throws(LoadFailure) -> JSONValue
    ) -> Body {
      object(.jsonRPC) { () throws(LoadFailure) in
        ["jsonrpc": "2.0", "id": 1, "method": .string(method), "params": try parameters()]
      }
    }

    private static func object(
      _ kind: Kind, _ make: @escaping @Sendable () throws(LoadFailure) -> JSONValue
    ) -> Body {
      Body(contentType: "application/json", kind: kind) { () throws(LoadFailure) in
        Data(try make().description.utf8)
      }
    }

    func data() throws(LoadFailure) -> Data {
      guard kind == .form else { return try contents() }
      return Data(Form.fields(of: try object()).joined(separator: "&").utf8)
    }

    /// The value of one of its properties, variables or named parameters.
    func value(for key: String) -> JSONValue? {
      let json = try? object()
      return (parametersKey.map { json?[$0] } ?? json)?[key]
    }

    mutating func set(_ value: JSONValue, for key: String) throws(LoadFailure) {
      var json = try object()
      if let parametersKey {
        var parameters = json[parametersKey] ?? [:]
        parameters[key] = value
        json[parametersKey] = parameters
      } else {
        json[key] = value
      }
      contents = { [json] in Data(json.description.utf8) }
    }

    /// Whether the reply is one by which an operation reports its failure.
    func isRefused(by reply: Loader.Reply) -> Bool {
      parametersKey != nil
        && ErrorReply.refusesOperation(reply.unicodeBody, isGraphQL: kind == .graphQL)
    }

    private var parametersKey: String? {
      kind == .graphQL ? "variables" : kind == .jsonRPC ? "params" : nil
    }

    private func object() throws(LoadFailure) -> JSONValue {
      let data = try contents()
      guard let json = try? DecantDecoder().decode(JSONValue.self, from: data),
        json.objectValue != nil
      else { throw .invalidRequest("its body must be an object to have fields") }
      return json
    }
  }
}
