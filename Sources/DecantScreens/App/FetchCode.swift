import DecantCodegen
import DecantSchema

/// Writes the statements that give a fetch as a `FeedSource`.
struct FetchCode {
  private let fetch: Fetch
  private let app: AppGenerator
  private var call = Expression.text("")
  /// The values without which there is no call, each with the name that it is bound to.
  private var conditions: [(name: String, value: Expression)] = []

  var isConditional: Bool { !conditions.isEmpty }

  /// - Parameter model: The record that the arguments come from.
  init(_ fetch: Fetch, in app: AppGenerator, of model: String = "self") {
    self.fetch = fetch
    self.app = app
    guard let endpoint = fetch.endpoint else {
      let document = fetch.route.steps[0]
      let source = "from: origin.\(app.names.documents[document.name] ?? "")"
      call = .calling("try await origin.loader.load", "\(document.type).self", source)
      return
    }
    func access(_ route: Route) -> ValueAccess {
      route.steps.reduce(ValueAccess(model, type: .json)) { $0.first($1) }
    }
    let client = app.names.client
    var locals = LocalNames(reserving: [client, "parts", "query", "reply", "pages"])
    if let address = fetch.address {
      let patterns = fetch.patterns.map(\.swiftLiteral).joined(separator: ", ")
      let pattern = "\(app.library("PathPattern"))(\(patterns))"
      conditions.append(("parts", .calling(pattern + ".values", "in: " + access(address).code)))
    }
    var arguments: [Expression] = []
    for (parameter, argument) in fetch.arguments {
      let value: Expression =
        switch argument {
        case .query: .text("query")
        case .constant(let constant): Literals(app.models, in: nil).value(constant, parameter.type)
        case .value(let route): bind(access(route), to: parameter, naming: &locals)
        case .part(let position):
          bind(ValueAccess("parts[\(position)]", type: .string), to: parameter, naming: &locals)
        }
      arguments.append(.labeled(parameter.name, value))
    }
    let method = "\(client).\((fetch.isPaged ? endpoint.pagedName : nil) ?? endpoint.name)"
    call = .call((fetch.isPaged ? "" : "try await ") + method, arguments)
  }

  /// Ends with an expression for a list of records, after `lead`.
  func writeList(lead: String? = nil, to writer: inout SourceWriter) {
    let records = app.code(of: fetch.typeName)
    writeConditions(to: &writer)
    let lead = lead ?? (isConditional ? "return " : "")
    guard fetch.isPaged else { return writeLoading(lead: lead, to: &writer, records.all(in:)) }
    let items = records.all(in: ValueAccess("$0", type: fetch.route.last.type.unwrapped))
    writer.write(.call(source, [call], closure: items == "$0" ? nil : .text(items)), lead: lead)
  }

  /// - Parameter wrapper: The case of an enum that the record goes into.
  func writeRecord(wrapper: String?, to writer: inout SourceWriter) {
    writeConditions(to: &writer)
    writeLoading(lead: isConditional ? "return " : "", to: &writer) { reply in
      let record = app.code(of: fetch.typeName).one(in: reply)
      guard let wrapper else { return record.code }
      return record.isOptional ? "\(record.operand).map(\(wrapper))" : "\(wrapper)(\(record.code))"
    }
  }

  private var source: String { app.library("FeedSource") }

  private func writeLoading(
    lead: String, to writer: inout SourceWriter, _ result: (ValueAccess) -> String
  ) {
    let reply = ValueAccess("reply", type: fetch.route.steps[0].type)
    let result = result(fetch.route.steps.dropFirst().reduce(reply) { $0.every($1) })
    guard result != reply.code else {
      return writer.write(.call(source, closure: call), lead: lead)
    }
    writer.block(lead + source) {
      $0.write(call, lead: "let reply = ")
      $0.write(.text(result), lead: "return ")
    }
  }

  private func writeConditions(to writer: inout SourceWriter) {
    for (name, value) in conditions {
      let whole = "guard let \(name) = \(value.oneLine) else { return nil }"
      if writer.fits(whole) {
        writer.line(whole)
      } else {
        writer.write(value, lead: "let \(name) = ")
        writer.line("guard let \(name) else { return nil }")
      }
    }
  }

  /// The value as the parameter takes it. One that may be missing, or has another type, is bound first.
  private mutating func bind(
    _ value: ValueAccess, to parameter: Property, naming locals: inout LocalNames
  ) -> Expression {
    let wanted = parameter.type.leaf
    var code = value.code
    if value.isOptional || value.type.unwrapped != wanted {
      code = locals.make(parameter.name)
      let converted = Expression.calling(
        "\(app.library("CallArgument")).make", "\(wanted).self", "of: " + value.code)
      conditions.append((code, value.type.unwrapped == wanted ? .text(value.code) : converted))
    }
    return parameter.type.element == nil ? .text(code) : .list([.text(code)])
  }
}
