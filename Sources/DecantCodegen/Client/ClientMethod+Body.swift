import DecantSchema

extension ClientMethod {
  /// The declarations of the parameters that give the body. An operation's are among the options.
  var bodyParameters: [String] {
    switch endpoint.body {
    case .none, .operation: []
    case .json(let type), .form(let type), .multipart(let type), .text(let type), .file(let type):
      ["_ \(locals.body): \(spelling(type))\(type.isOptional ? " = nil" : "")"]
    case .bytes:
      ["_ \(locals.body): \(client.library("Data", in: "Foundation"))", "contentType: String"]
    }
  }

  /// The call's body. What it needs declared before the call is written at once.
  func body(sending value: (Property) -> Expression, to writer: inout SourceWriter) -> Expression? {
    let mediaType = endpoint.contentType.map {
      Expression.labeled("contentType", .text($0.swiftLiteral))
    }
    let styles = Expression.table("styles", endpoint.fields.compactMapValues(\.style?.code))
    let partTypes = Expression.table(
      "contentTypes", endpoint.fields.compactMapValues(\.contentType?.swiftLiteral))
    return switch endpoint.body {
    case .none: nil
    case .json: typedBody(".json", [mediaType])
    case .form: typedBody(".form", [styles])
    case .multipart: typedBody(".multipart", [partTypes, styles])
    case .text: typedBody(".text", [mediaType])
    case .file: typedBody(".file", [mediaType])
    case .bytes: .call(".data", [.text(locals.body), .text("contentType: contentType")])
    case .operation(let operation, let arguments):
      body(of: operation, with: arguments, sending: value, to: &writer)
    }
  }

  /// The headers that are set after the call is made. Some kinds of body are given their media type.
  var fixedHeaders: [String: String] {
    var headers = endpoint.fixedHeaders
    switch endpoint.body {
    case .json, .text, .file, .multipart: headers["Content-Type"] = nil
    case .none, .form, .bytes, .operation: break
    }
    return headers
  }

  private func typedBody(_ maker: String, _ settings: [Expression?]) -> Expression {
    let constants = endpoint.bodyConstants.sorted { $0.key < $1.key }.map { key, value in
      ".setting(\(key.swiftLiteral), to: \(literal(value, .json)))"
    }
    return .call(
      maker, [.text(locals.body)] + settings.compactMap(\.self), tail: constants.joined())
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
      let isPersisted = hash != nil && document != nil
      return .call(isPersisted ? ".persistedQuery" : ".graphQL", parts.compactMap(\.self))
    case .jsonRPC(let method, let isPositional, let isNotification):
      var parts = [Expression.text(method.swiftLiteral)]
      if !isPositional {
        parts.append(.labeled("named", .values(arguments, value)))
      } else if !arguments.isEmpty {
        parts.append(.list(arguments.map(value)))
      }
      if isNotification { parts.append(.text("isNotification: true")) }
      return .call(".jsonRPC", parts)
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
    .entries(properties.map { .labeled($0.key.swiftLiteral, value($0)) })
  }

  /// A dictionary literal, which may be empty.
  static func entries(_ entries: [Expression]) -> Expression {
    entries.isEmpty ? .text("[:]") : .list(entries)
  }

  /// An argument that is a dictionary of code by key, or nothing if that is empty.
  static func table(_ label: String, _ code: [String: String]) -> Expression? {
    guard !code.isEmpty else { return nil }
    return .labeled(label, .list(code.sorted(by: <).map { .labeled($0.swiftLiteral, .text($1)) }))
  }
}
