extension Endpoint {
  /// What a call sends.
  package enum Body: Hashable, Sendable {
    case none
    case json(ValueType)
    case form(ValueType)
    case multipart(ValueType)
    /// A `String`, which may be optional.
    case text(ValueType)
    /// An ``NamedType/upload``, which may be optional.
    case file(ValueType)
    /// The caller gives the bytes and their media type.
    case bytes
    /// A GraphQL operation with its variables, or a JSON-RPC call with its parameters.
    case operation(Operation, arguments: [Property])

    /// The type of the value that is sent. Setting it keeps the kind, or makes JSON of no body.
    package var type: ValueType? {
      get {
        switch self {
        case .json(let type), .form(let type), .multipart(let type), .text(let type),
          .file(let type):
          type
        case .none, .bytes, .operation: nil
        }
      }
      set {
        switch self {
        case .none, .json: self = newValue.map(Body.json) ?? .none
        case .form: self = newValue.map(Body.form) ?? .none
        case .multipart: self = newValue.map(Body.multipart) ?? .none
        case .text: self = newValue.map(Body.text) ?? .none
        case .file: self = newValue.map(Body.file) ?? .none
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

  /// How one field of a form or one part of a multipart body is written, if not in the usual way.
  package struct Field: Hashable, Sendable {
    package var style: Style?
    /// The media types that a part may have.
    package var contentType: String?

    package init(style: Style? = nil, contentType: String? = nil) {
      self.style = style
      self.contentType = contentType
    }
  }

  /// What tells endpoints apart that share a method and a path.
  package enum Operation: Hashable, Sendable {
    /// A persisted query has a hash in place of its document.
    case graphQL(document: String?, name: String?, hash: String?)
    /// A notification has no `id`, and gets no result.
    case jsonRPC(method: String, isPositional: Bool, isNotification: Bool = false)

    package var document: GraphQLDocument? {
      guard case .graphQL(let text?, let name, _) = self else { return nil }
      return GraphQLDocument(text, operation: name)
    }

    var label: String {
      switch self {
      case .graphQL(_, let name, _): name ?? document?.label ?? ""
      case .jsonRPC(let method, _, _): method
      }
    }

    /// Nil if only the HTTP method can tell.
    var isReading: Bool? { document.map { $0.kind == "query" } }
  }
}

extension NamedType {
  /// The library's type of a file to send. To all but the client, it is Base64 text.
  package static let upload = NamedType(
    name: "Loader.Upload", definition: .external(ExternalType(type: .data, module: "DecantLoading"))
  )
}

extension ValueType {
  package static let upload = ValueType.named(NamedType.upload.typeName)
}

extension Schema {
  /// Declares ``NamedType/upload``, if something uses it and it is not there yet.
  package mutating func declareUpload() {
    let name = NamedType.upload.name
    guard sentTypes.contains(name), !types.contains(where: { $0.name == name }) else { return }
    types.append(.upload)
  }

  /// The schema for models that cannot import the library, in which a file is its bytes.
  package var withoutUploads: Schema {
    var schema = self
    schema.types.removeAll { $0 == .upload }
    guard schema.types.count < types.count else { return self }
    schema.updateWires { $0.substituting { $0 == NamedType.upload.name ? .data : nil } }
    return schema
  }
}
