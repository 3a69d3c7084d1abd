import DecantSchema

extension ClientMethod {
  /// The declarations of the parameters that give the body. An operation's are among the options.
  var bodyParameters: [String] {
    switch endpoint.body {
    case .none, .operation: []
    case .json(let type), .form(let type):
      ["_ \(locals.body): \(spelling(type))\(type.isOptional ? " = nil" : "")"]
    case .bytes:
      ["_ \(locals.body): \(client.library("Data", in: "Foundation"))", "contentType: String"]
    }
  }

  /// The call's body. What it needs declared before the call is written at once.
  func body(sending value: (Property) -> Expression, to writer: inout SourceWriter) -> Expression? {
    switch endpoint.body {
    case .none: nil
    case .json(let type): typedBody(".json", of: type)
    case .form(let type): typedBody(".form", of: type)
    case .bytes: .call(".data", [.text(locals.body), .text("contentType: contentType")])
    case .operation(let operation, let arguments):
      body(of: operation, with: arguments, sending: value, to: &writer)
    }
  }

  private func typedBody(_ maker: String, of type: ValueType) -> Expression {
    .text(type.isOptional ? "\(locals.body).map { \(maker)($0) }" : "\(maker)(\(locals.body))")
  }

  private func body(
    of operation: Endpoint.Operation, with arguments: [Property],
    sending value: (Property) -> Expression, to writer: inout SourceWriter
  ) -> Expression {
    switch operation {
    case .graphQL(_, let name, let hash):
      let document = operation.document
      if let document { write(document, with: value, to: &writer) }
      let variables = arguments.filter { document?.gaps.contains($0.key) != true }
      let parts: [Expression?] = [
        .text(document == nil ? "nil" : locals.document),
        name.map { .labeled("named", .text($0.swiftLiteral)) },
        variables.isEmpty ? nil : .labeled("variables", .values(variables, value)),
        hash.map { .labeled("hash", .text($0.swiftLiteral)) },
      ]
      return .call(".graphQL", parts.compactMap(\.self))
    case .jsonRPC(let method, isPositional: true):
      let items = arguments.isEmpty ? [] : [Expression.list(arguments.map(value))]
      return .call(".jsonRPC", [.text(method.swiftLiteral)] + items)
    case .jsonRPC(let method, isPositional: false):
      return .call(
        ".jsonRPC", [.text(method.swiftLiteral), .labeled("named", .values(arguments, value))])
    }
  }

  private func write(
    _ document: GraphQLDocument, with value: (Property) -> Expression, to writer: inout SourceWriter
  ) {
    let gaps = endpoint.body.arguments.filter { document.gaps.contains($0.key) }
    // No line may end inside an interpolation, so its spaces are hidden until the lines are made.
    let text = document.text(literal: \.escapedForLiteral) { key in
      gaps.first { $0.key == key }.map { gap in
        let type = gap.type.leafName.flatMap { client.models.types[$0] }
        let label = if case .vocabulary = type?.definition { "enum: " } else { "" }
        return "\\(\(label)\(value(gap).oneLine))".replacing(" ", with: "\t")
      }
    }
    writer.longLiteral(
      text.split(separator: " ", omittingEmptySubsequences: false).map {
        String($0).replacing("\t", with: " ")
      },
      lead: "let \(locals.document): \(client.library("Loader")).Call.GraphQL = ")
  }
}

extension Expression {
  /// A dictionary literal of parameters by their keys.
  static func values(_ properties: [Property], _ value: (Property) -> Expression) -> Expression {
    guard !properties.isEmpty else { return .text("[:]") }
    return .list(properties.map { .labeled($0.key.swiftLiteral, value($0)) })
  }
}
