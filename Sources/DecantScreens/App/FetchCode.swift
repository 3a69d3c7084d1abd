import DecantCodegen
import DecantSchema

/// Writes the statements that make a fetch's call, and present the records that it gives.
struct FetchCode {
  private let fetch: Fetch
  private let presenter: String
  /// What the code calls the loaded data.
  private let data: String
  private let call: Expression
  /// The values without which there is no call, each with the name that it is bound to.
  private var conditions: [(name: String, value: Expression)] = []

  init(_ fetch: Fetch, in app: AppGenerator, data: String) {
    (self.fetch, self.data) = (fetch, data)
    presenter = app.names.records[fetch.typeName]?.presenter ?? ""
    guard let endpoint = fetch.endpoint else {
      let source = "from: \(data).origin.\(app.names.documents[fetch.route.steps[0].name] ?? "")"
      let type = "\(fetch.route.steps[0].type).self"
      call = .call("try await \(data).origin.loader.load", [.text(type), .text(source)])
      return
    }
    let models = ModelGenerator(app.outline.schema)
    var locals = LocalNames(reserving: ["data", "model", "parts", "query", "reply", "pages"])
    if let address = fetch.address {
      let pattern = Expression.call("PathPattern", fetch.patterns.map { .text($0.swiftLiteral) })
      conditions.append(
        ("parts", .call(pattern.oneLine + ".values", [.text("in: " + Self.access(address).code)])))
    }
    var arguments: [Expression] = []
    for (parameter, argument) in fetch.arguments {
      let value: Expression
      switch argument {
      case .query: value = .text("query")
      case .constant(let constant):
        value = Literals(models, in: nil).value(constant, parameter.type)
      case .value(let route):
        value = Self.bind(Self.access(route), to: parameter, among: &conditions, naming: &locals)
      case .part(let position):
        let part = ValueAccess("parts[\(position)]", type: .string)
        value = Self.bind(part, to: parameter, among: &conditions, naming: &locals)
      }
      arguments.append(.labeled(parameter.name, value))
    }
    let method = "\(data).client.\((fetch.isPaged ? endpoint.pagedName : nil) ?? endpoint.name)"
    call = .call((fetch.isPaged ? "" : "try await ") + method, arguments)
  }

  /// The body of a property that gives a `RemoteRecord?`.
  func writeRecord(to writer: inout SourceWriter) {
    writeConditions(to: &writer)
    writer.block(lead + "RemoteRecord") { writeLoading(tail: ".first", to: &$0) }
  }

  /// The body of a property or a function that gives a `RemoteList`.
  func writeList(titled title: String, to writer: inout SourceWriter) {
    writeConditions(to: &writer)
    guard fetch.isPaged else {
      return writer.block(lead + "RemoteList(\(title.swiftLiteral))") { writeLoading(to: &$0) }
    }
    writer.write(call, lead: "let pages = ")
    let items = ValueAccess("$0", type: fetch.route.last.type.unwrapped)
    writer.write(
      .call(
        "RemoteList", [.text(title.swiftLiteral), .text("pages: pages")], closure: presenting(items)
      ), lead: "return ")
  }

  private var lead: String { conditions.isEmpty ? "" : "return " }

  private func writeLoading(tail: String = "", to writer: inout SourceWriter) {
    writer.write(call, lead: "let reply = ")
    let reply = ValueAccess("reply", type: fetch.route.steps[0].type)
    let records = fetch.route.steps.dropFirst().reduce(reply) { $0.every($1) }
    writer.write(presenting(records, tail: tail), lead: "return ")
  }

  private func presenting(_ records: ValueAccess, tail: String = "") -> Expression {
    let models = records.flattened()
    let isOne = models.type.element == nil
    let (maker, label) = !isOne ? ("list", "") : tail.isEmpty ? ("list", "of: ") : ("one", "")
    return .call(
      "\(presenter).\(maker)", [.text(label + models.code), .text("in: \(data)")],
      tail: isOne ? "" : tail)
  }

  private func writeConditions(to writer: inout SourceWriter) {
    for (name, value) in conditions {
      let whole = "guard let \(name) = \(value.oneLine) else {"
      if writer.fits(whole + " return nil }") {
        writer.line(whole + " return nil }")
      } else {
        writer.write(value, lead: "let \(name) = ")
        writer.line("guard let \(name) else { return nil }")
      }
    }
  }

  private static func access(_ route: Route) -> ValueAccess {
    route.steps.reduce(ValueAccess("model", type: .json)) { $0.first($1) }
  }

  /// The value as the parameter takes it. One that may be missing, or has another type, is bound first.
  private static func bind(
    _ value: ValueAccess, to parameter: Property,
    among conditions: inout [(name: String, value: Expression)],
    naming locals: inout LocalNames
  ) -> Expression {
    let wanted = parameter.type.leaf
    var code = value.code
    if value.isOptional || value.type.unwrapped != wanted {
      code = locals.make(parameter.name)
      let converted = Expression.call(
        "CallArgument.make", [.text("\(wanted).self"), .text("of: " + value.code)])
      conditions.append((code, value.type.unwrapped == wanted ? .text(value.code) : converted))
    }
    return parameter.type.element == nil ? .text(code) : .list([.text(code)])
  }
}
