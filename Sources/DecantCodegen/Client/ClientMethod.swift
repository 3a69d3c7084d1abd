import DecantJSON
import DecantSchema

/// Writes an endpoint's method, and the one that goes through all of its pages.
struct ClientMethod {
  let endpoint: Endpoint
  let client: ClientGenerator
  private let pathParameters: [Property]
  let locals: (body: String, call: String, document: String)

  init(_ endpoint: Endpoint, of client: ClientGenerator) {
    (self.endpoint, self.client) = (endpoint, client)
    pathParameters = client.models.schema.pathParameters(of: endpoint)
    var names = LocalNames(
      reserving: (pathParameters + endpoint.options).map(\.name))
    let isChange = endpoint.body.type?.leafName.map(client.models.changes.contains) == true
    locals = (names.make(isChange ? "changes" : "body"), names.make("call"), names.make("document"))
  }

  /// The declarations of its methods, without their bodies.
  var signatures: String {
    var writer = SourceWriter()
    writer.omitsBodies = true
    write(to: &writer)
    return writer.text.split(separator: "\n").joined(separator: "\n")
  }

  func write(to writer: inout SourceWriter) {
    writer.blankLine()
    writer.documentation(Remarks(endpoint.summary))
    writer.documentation(Remarks(endpoint.remarks.text))
    writer.documentation("`\(endpoint.label.inComment.replacing("`", with: "'"))`")
    let described = (pathParameters + endpoint.options).filter { !$0.remarks.isEmpty }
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
      guard let returns = endpoint.returns, let reply = endpoint.reply.decodedType else {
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

  var loader: String {
    (pathParameters + endpoint.options).contains { $0.name == "loader" } ? "self.loader" : "loader"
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
    return pathParameters.map(declaration) + bodyParameters
      + endpoint.options.filter { $0 != omitted }.map(declaration)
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
    let path = endpoint.path.text(literal: \.escapedForLiteral) { name in
      "\\(\(pathParameters.first { $0.name == name }.map(sent)?.oneLine ?? name))"
    }
    var arguments: [Expression] = [.text(endpoint.method.swiftLiteral), .text("\"\(path)\"")]
    if !endpoint[.query].isEmpty {
      arguments.append(.labeled("query", .values(endpoint[.query], value)))
    }
    if let body = body(sending: value, to: &writer) { arguments.append(.labeled("body", body)) }
    if !endpoint.reply.keys.isEmpty {
      let path = JSONPath(endpoint.reply.keys.map(JSONPath.Component.key))
      arguments.append(.labeled("resultAt", .text(path.description.swiftLiteral)))
    }
    let isHidden = (pathParameters + endpoint.options).contains { $0.name == "makeCall" }
    writer.write(
      .call(isHidden ? "self.makeCall" : "makeCall", arguments),
      lead: "\(endpoint.fixedHeaders.isEmpty ? "let" : "var") \(locals.call) = ")
    writer.setHeaders(endpoint.fixedHeaders, of: locals.call)
    return locals.call
  }

  /// A parameter as the wire has it. Most need no conversion, and read better without one.
  private func sent(_ property: Property) -> Expression {
    let name = LocalNames.awkward.contains(property.name) ? "`\(property.name)`" : property.name
    let isPlain = [nil, .iso8601].contains { property.wire == WireType(property.type, form: $0) }
    let zone = ".init(of: \(loader).configuration.decoder)"
    return isPlain ? .text(name) : client.models.wireValue(of: name, property.wire, in: zone)
  }

}
