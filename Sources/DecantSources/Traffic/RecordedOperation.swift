import DecantJSON
import DecantSchema
import Foundation

/// The GraphQL operation or JSON-RPC method that a request's body asks for.
package struct RecordedOperation: Sendable {
  /// What an endpoint for it has. A GraphQL document has a gap for each value that was written in it.
  package let kind: Endpoint.Operation
  /// `mutation archive_board`, or the method.
  package let label: String
  /// By name, or by position from "0".
  package private(set) var arguments = JSONValue.Object()
  package private(set) var document: GraphQLDocument?

  /// Nil if the body is an ordinary one.
  init?(_ body: JSONValue) {
    guard let members = body.objectValue else { return nil }
    if let method = body["method"]?.stringValue,
      body["jsonrpc"] != nil || Set(members.keys) == ["id", "method", "params"]
    {
      let list = body["params"]?.arrayValue
      (kind, label) = (
        .jsonRPC(method: method, isPositional: body["params"]?.objectValue == nil), method
      )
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
    kind = .graphQL(document: document?.template, name: name, hash: document == nil ? hash : nil)
    let variables = body["variables"]?.stringValue.flatMap { JSONValue(parsing: Data($0.utf8)) }
    arguments = (variables ?? body["variables"])?.objectValue ?? [:]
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
