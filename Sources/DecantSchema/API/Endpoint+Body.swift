extension Endpoint {
  /// What a call sends.
  package enum Body: Hashable, Sendable {
    case none
    case json(ValueType)
    case form(ValueType)
    /// The caller gives the bytes and their media type.
    case bytes
    /// A GraphQL operation with its variables, or a JSON-RPC call with its parameters.
    case operation(Operation, arguments: [Property])

    /// The type of the value that is sent. Setting it keeps the kind, or makes JSON of no body.
    package var type: ValueType? {
      get {
        switch self {
        case .json(let type), .form(let type): type
        case .none, .bytes, .operation: nil
        }
      }
      set {
        switch self {
        case .none, .json: self = newValue.map(Body.json) ?? .none
        case .form: self = newValue.map(Body.form) ?? .none
        case .bytes, .operation: break
        }
      }
    }

    package var operation: Operation? {
      if case .operation(let operation, _) = self { operation } else { nil }
    }

    /// Those of the operation. No other kind has any.
    package var arguments: [Property] {
      get {
        if case .operation(_, let arguments) = self { arguments } else { [] }
      }
      set {
        if let operation { self = .operation(operation, arguments: newValue) }
      }
    }
  }

  /// What tells endpoints apart that share a method and a path.
  package enum Operation: Hashable, Sendable {
    /// A persisted query has a hash in place of its document.
    case graphQL(document: String?, name: String?, hash: String?)
    case jsonRPC(method: String, isPositional: Bool)

    package var document: GraphQLDocument? {
      guard case .graphQL(let text?, let name, _) = self else { return nil }
      return GraphQLDocument(text, operation: name)
    }

    var label: String {
      switch self {
      case .graphQL(_, let name, _): name ?? document?.label ?? ""
      case .jsonRPC(let method, _): method
      }
    }

    /// Nil if only the HTTP method can tell.
    var isReading: Bool? { document.map { $0.kind == "query" } }
  }
}
