import DecantJSON
import DecantSchema

/// Writes an endpoint's method, and the one that goes through all of its pages.
struct ClientMethod {
  let endpoint: Endpoint
  let client: ClientGenerator
  private let pathParameters: [Property]
  private let locals: (body: String, call: String, document: String)

  init(_ endpoint: Endpoint, of client: ClientGenerator) {
    (self.endpoint, self.client) = (endpoint, client)
    pathParameters = client.models.schema.pathParameters(of: endpoint)
    var names = LocalNames(
      reserving: (pathParameters + endpoint.arguments + endpoint.query).map(\.name))
    let isChange = endpoint.body?.leafName.map(client.models.changes.contains) == true
    locals = (names.make(isChange ? "changes" : "body"), names.make("call"), names.make("document"))
  }

  /// What the method takes apart from the body and the path.
  var options: [Property] { endpoint.arguments + endpoint.query }

  func write(to writer: inout SourceWriter) {
    writer.blankLine()
    writer.documentation(Remarks(endpoint.summary))
    writer.documentation(Remarks(endpoint.remarks.text))
    writer.documentation("`\(endpoint.label.inComment.replacing("`", with: "'"))`")
    let described = (pathParameters + options).filter { !$0.remarks.isEmpty }
    if !described.isEmpty { writer.documentation("- Parameters:") }
    for parameter in described {
      let parts = [parameter.remarks.isDeprecated ? "Deprecated." : nil, parameter.remarks.text]
      writer.listItem(
        "\(parameter.name): " + parts.compactMap(\.self).joined(separator: " ").inComment)
    }
    writeAvailability(to: &writer)
    // A call that changes something is often made only for that.
    if endpoint.returns != nil, !endpoint.isReading { writer.line("@discardableResult") }
    let result = endpoint.returns.map { " -> " + spelling($0) } ?? ""
    writer.function(head(endpoint.name), parameters(), tail: " async throws" + result) { writer in
      let call = writeCall(to: &writer)
      guard let returns = endpoint.returns, let reply = replyType else {
        return writer.line("try await \(loader).send(\(call))")
      }
      guard reply != returns, let empty = returns.emptyValue else {
        return writer.line("return try await \(loader).load(from: \(call))")
      }
      writer.write(
        .call(
          "try await \(loader).load", [.text("\(spelling(reply)).self"), .text("from: \(call)")],
          tail: " ?? " + (empty == [] ? "[]" : "[:]")), lead: "return ")
    }
    writePaging(to: &writer)
  }

  func writeAvailability(to writer: inout SourceWriter) {
    if endpoint.remarks.isDeprecated { writer.line("@available(*, deprecated)") }
  }

  /// What is decoded. Unlike what is returned, a collection under a key may be null.
  var replyType: ValueType? {
    endpoint.returns.map {
      !endpoint.resultKeys.isEmpty && $0.emptyValue != nil ? $0.madeOptional : $0
    }
  }

  var loader: String {
    (pathParameters + options).contains { $0.name == "loader" } ? "self.loader" : "loader"
  }

  func head(_ name: String) -> String { "\(client.models.access)func \(name.swiftName)" }
  func spelling(_ type: ValueType) -> String { client.models.spelling(type, in: nil) }

  /// The path's parameters, the body without a label, and then the rest with their defaults.
  func parameters(without omitted: Property? = nil) -> [String] {
    func declaration(_ property: Property) -> String {
      let value = property.defaultValue.map { literal($0, property.type) }
      let tail = (value ?? (property.type.isOptional ? "nil" : nil)).map { " = " + $0 } ?? ""
      return "\(property.name.swiftName): \(spelling(property.type))\(tail)"
    }
    let body =
      endpoint.encoding == .data
      ? ["_ \(locals.body): \(client.library("Data", in: "Foundation"))", "contentType: String"]
      : endpoint.body.map { ["_ \(locals.body): \(spelling($0))\($0.isOptional ? " = nil" : "")"] }
    return pathParameters.map(declaration) + (body ?? [])
      + options.filter { $0 != omitted }.map(declaration)
  }

  func literal(_ value: JSONValue, _ type: ValueType) -> String {
    Literals(client.models, in: nil).value(value, type).oneLine
  }

  /// Declares the call, and returns its name.
  ///
  /// - Parameter fixed: A parameter that the method does not take, with the code for its value.
  func writeCall(
    fixing fixed: (property: Property, code: String)? = nil, to writer: inout SourceWriter
  ) -> String {
    func value(_ property: Property) -> Expression {
      fixed.flatMap { $0.property == property ? .text($0.code) : nil } ?? sent(property)
    }
    func values(_ properties: [Property]) -> Expression {
      properties.isEmpty
        ? .text("[:]") : .list(properties.map { .labeled($0.key.swiftLiteral, value($0)) })
    }
    let path = endpoint.path.text(literal: \.escapedForLiteral) { name in
      "\\(\(pathParameters.first { $0.name == name }.map(sent)?.oneLine ?? name))"
    }
    var arguments: [Expression] = [.text(endpoint.method.swiftLiteral), .text("\"\(path)\"")]
    if !endpoint.query.isEmpty { arguments.append(.labeled("query", values(endpoint.query))) }
    var body = plainBody
    switch endpoint.operation {
    case .graphQL(let text, let name, let hash):
      let document = text.flatMap { GraphQLDocument($0, operation: name) }
      if let document { write(document, with: value, to: &writer) }
      let variables = endpoint.arguments.filter { document?.gaps.contains($0.key) != true }
      let parts: [Expression?] = [
        .text(document == nil ? "nil" : locals.document),
        name.map { .labeled("named", .text($0.swiftLiteral)) },
        variables.isEmpty ? nil : .labeled("variables", values(variables)),
        hash.map { .labeled("hash", .text($0.swiftLiteral)) },
      ]
      body = .call(".graphQL", parts.compactMap(\.self))
    case .jsonRPC(let method, true):
      let items = endpoint.arguments.isEmpty ? [] : [Expression.list(endpoint.arguments.map(value))]
      body = .call(".jsonRPC", [.text(method.swiftLiteral)] + items)
    case .jsonRPC(let method, false):
      body = .call(
        ".jsonRPC", [.text(method.swiftLiteral), .labeled("named", values(endpoint.arguments))])
    case nil: break
    }
    if let body { arguments.append(.labeled("body", body)) }
    if endpoint.returns != nil, !endpoint.resultKeys.isEmpty {
      let path = JSONPath(endpoint.resultKeys.map(JSONPath.Component.key))
      arguments.append(.labeled("resultAt", .text(path.description.swiftLiteral)))
    }
    let isHidden = (pathParameters + options).contains { $0.name == "makeCall" }
    writer.write(
      .call(isHidden ? "self.makeCall" : "makeCall", arguments),
      lead: "\(endpoint.headers.isEmpty ? "let" : "var") \(locals.call) = ")
    writer.setHeaders(endpoint.headers, of: locals.call)
    return locals.call
  }

  private var plainBody: Expression? {
    guard endpoint.encoding != .data else {
      return .call(".data", [.text(locals.body), .text("contentType: contentType")])
    }
    let maker = "." + endpoint.encoding.rawValue
    return endpoint.body.map {
      .text($0.isOptional ? "\(locals.body).map { \(maker)($0) }" : "\(maker)(\(locals.body))")
    }
  }

  /// A parameter as the wire has it. Most need no conversion, and read better without one.
  private func sent(_ property: Property) -> Expression {
    let name = LocalNames.awkward.contains(property.name) ? "`\(property.name)`" : property.name
    let isPlain = property.wire == WireType(property.type) && property.type.leaf != .date
    return isPlain ? .text(name) : client.models.wireValue(of: name, property.wire)
  }

  private func write(
    _ document: GraphQLDocument, with value: (Property) -> Expression, to writer: inout SourceWriter
  ) {
    let gaps = endpoint.arguments.filter { document.gaps.contains($0.key) }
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
