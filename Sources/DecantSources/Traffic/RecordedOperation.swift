import DecantJSON
import DecantSchema
import Foundation

/// The GraphQL operation or JSON-RPC method that a request asks for.
package struct RecordedOperation: Sendable {
  /// The items by which a GET carries GraphQL.
  static let queryKeys = ["query", "operationName", "variables", "extensions"]

  /// What an endpoint for it has. A GraphQL document has a gap for each value that was written in it.
  package private(set) var kind: Endpoint.Operation
  /// `mutation archive_board`, or the method.
  package private(set) var label: String
  /// By name, or by position from "0".
  package private(set) var arguments = JSONValue.Object()
  package private(set) var document: GraphQLDocument?
  /// What the server knows a persisted query by.
  private(set) var hash: String?
  private(set) var isInQuery = false

  /// Nil if the query is an ordinary one.
  init?(query: [Entry.Field]) {
    var body: JSONValue = [:]
    for (name, value) in query where Self.queryKeys.contains(name) {
      body[name] = name == "extensions" ? JSONValue(parsing: Data(value.utf8)) : .string(value)
    }
    self.init(body)
    isInQuery = true
  }

  /// Nil if the body is an ordinary one.
  init?(_ body: JSONValue) {
    guard let members = body.objectValue else { return nil }
    if let method = body["method"]?.stringValue,
      body["jsonrpc"] != nil || Set(members.keys) == ["id", "method", "params"]
    {
      let list = body["params"]?.arrayValue
      kind = .jsonRPC(
        method: method, isPositional: body["params"]?.objectValue == nil,
        isNotification: body["id"] == nil)
      label = method
      arguments =
        body["params"]?.objectValue ?? .init((list ?? []).enumerated().map { (String($0), $1) })
      return
    }
    let name = body["operationName"]?.stringValue
    let hash = body["extensions"]?["persistedQuery"]?["sha256Hash"]?.stringValue
    document = body["query"]?.stringValue.flatMap { GraphQLDocument($0, operation: name) }
    guard let label = document?.label ?? hash.map({ "query \(name ?? String($0.prefix(8)))" })
    else { return nil }
    self.label = label
    self.hash = hash
    // The server's copy has the values that were written in it, and would ignore the caller's.
    let isAsStored = document?.writtenValues.isEmpty ?? true
    kind = .graphQL(document: document?.template, name: name, hash: isAsStored ? hash : nil)
    let variables = body["variables"]?.stringValue.flatMap { JSONValue(parsing: Data($0.utf8)) }
    arguments = (variables ?? body["variables"])?.objectValue ?? [:]
    addWrittenValues()
  }

  mutating func adoptDocument(of other: RecordedOperation) {
    kind = other.kind
    label = other.label
    document = other.document
    addWrittenValues()
  }

  func masked(by mask: Mask) -> RecordedOperation {
    var masked = self
    masked.arguments = mask.hiding(.object(arguments)).objectValue ?? [:]
    return masked
  }

  private mutating func addWrittenValues() {
    for literal in document?.literals ?? [] { arguments[literal.key] = literal.value }
    for literal in document?.defaults ?? [] where arguments[literal.key] == nil {
      arguments[literal.key] = literal.value
    }
    // Some servers overlook a variable that is used and not declared.
    for gap in document?.gaps ?? [] where arguments[gap] == nil { arguments[gap] = .null }
  }

  func isRefused(by reply: Data) -> Bool {
    let isGraphQL = if case .graphQL = kind { true } else { false }
    return ErrorReply.refusesOperation(reply, isGraphQL: isGraphQL)
  }
}
