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
    writeFailures(to: &writer)
    writeAvailability(to: &writer)
    let result = result
    // A call that changes something is often made only for that.
    if result.type != nil, !result.isLazy, !endpoint.isReading { writer.line("@discardableResult") }
    let tail = (result.isLazy ? "" : " async throws") + (result.type.map { " -> " + $0 } ?? "")
    writer.function(head(endpoint.name), parameters(), tail: tail) { writer in
      let call = writeCall(to: &writer)
      writeLoading(of: call, to: &writer)
    }
    writePaging(to: &writer)
  }

  func writeAvailability(to writer: inout SourceWriter) {
    if endpoint.remarks.isDeprecated { writer.line("@available(*, deprecated)") }
  }

  var loader: String { member("loader") }

  /// A member of the client, which a parameter may hide.
  private func member(_ name: String) -> String {
    let isHidden = (pathParameters + endpoint.options).contains { $0.name == name }
    return isHidden ? "self.\(name)" : name.swiftName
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
    func values(in place: Endpoint.Parameter.Place) -> Expression {
      let entries = endpoint.values(in: place).map { parameter in
        let code = parameter.constant.map { Expression.text($0.swiftLiteral) }
        return Expression.labeled(
          parameter.property.key.swiftLiteral, code ?? value(parameter.property))
      }
      return .list(entries)
    }
    var arguments: [Expression] = [.text(endpoint.method.swiftLiteral), .text(pathLiteral)]
    for part in endpoint.callParts {
      let argument: Expression? =
        switch part {
        case .at: endpoint.server.map { .text(member($0)) }
        case .query: values(in: .query)
        case .headers: values(in: .header)
        case .cookies: values(in: .cookie)
        case .styles:
          .list(
            endpoint.styles.mapValues(\.code).sorted(by: <).map {
              .labeled($0.swiftLiteral, .text($1))
            })
        case .body: body(sending: value, to: &writer)
        case .accept: endpoint.accept.map { .text($0.swiftLiteral) }
        case .resultAt:
          .text(JSONPath(endpoint.reply.keys.map { .key($0) }).description.swiftLiteral)
        }
      if let argument { arguments.append(.labeled(part.rawValue, argument)) }
    }
    let isAdjusted =
      !fixedHeaders.isEmpty || !endpoint.failures.isEmpty || endpoint.credentials != nil
      || endpoint.server != nil
    writer.write(
      .call(member("makeCall"), arguments), lead: "\(isAdjusted ? "var" : "let") \(locals.call) = ")
    writeAdjustments(to: &writer)
    return locals.call
  }

  /// Sets what differs from the client's other calls.
  private func writeAdjustments(to writer: inout SourceWriter) {
    let call = locals.call
    if let server = client.api.servers.first(where: { $0.name == endpoint.server }) {
      writer.line("\(call).publicBaseURL = Self.\(server.defaultName)")
    }
    writer.setHeaders(fixedHeaders, of: call)
    if let credentials = endpoint.credentials {
      writer.write(client.code(for: credentials), lead: "\(call).credentials = ")
    }
    client.set(endpoint.failures, of: call, to: &writer)
  }

  private var pathLiteral: String {
    let text = endpoint.path.text(literal: \.escapedForLiteral) { name in
      guard let property = pathParameters.first(where: { $0.name == name }) else { return name }
      var arguments = [sent(property).oneLine]
      if let style = endpoint.parameter(property.key, in: .path)?.style {
        arguments.append("style: " + style.code)
        if style.kind == .matrix { arguments.append("name: " + property.key.swiftLiteral) }
      }
      return "\\(\(arguments.joined(separator: ", ")))"
    }
    return "\"\(text)\""
  }

  /// A parameter as the wire has it. Most need no conversion, and read better without one.
  private func sent(_ property: Property) -> Expression {
    let name = LocalNames.awkward.contains(property.name) ? "`\(property.name)`" : property.name
    let isPlain = [nil, .iso8601].contains { property.wire == WireType(property.type, form: $0) }
    let zone = ".init(of: \(loader).configuration.decoder)"
    let writing = ValueWriting(generator: client.models, zone: zone)
    return isPlain ? .text(name) : writing.value(of: name, property.wire)
  }
}
