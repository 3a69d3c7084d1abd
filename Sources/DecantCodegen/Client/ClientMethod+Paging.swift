import DecantJSON
import DecantSchema

extension ClientMethod {
  func writePaging(to writer: inout SourceWriter) {
    guard let paging = endpoint.paging, let name = endpoint.pagedName,
      let reply = endpoint.reply.decodedType,
      let items = path(paging.items, from: reply), let item = items.type.unwrapped.element
    else { return }
    let start = start(of: paging)
    writer.blankLine()
    writer.documentation("The items of `\(endpoint.name)`, page after page as they are asked for.")
    writeAvailability(to: &writer)
    writer.function(
      head(name), parameters(without: start?.property),
      tail: " -> \(client.library("PagedSequence"))<\(spelling(item))>"
    ) { writer in
      let call = writeCall(fixing: start, to: &writer)
      writer.closure("return \(loader).items(from: \(call))", "(page: \(spelling(reply)))") {
        let found = code(items, of: "page") + (items.type.isOptional ? " ?? []" : "")
        $0.write(.call("", [.text(found), nextPage(paging, in: reply, items: items)]))
      }
    }
  }

  /// The parameter that the sequence sets by itself, with its value for the first page. A cursor
  /// that is required has no such value, and stays the caller's to give.
  private func start(of paging: Paging) -> (property: Property, code: String)? {
    guard let property = endpoint.options.first(where: endpoint.turnsPages) else { return nil }
    if let value = property.defaultValue { return (property, literal(value, property.type)) }
    if property.type.isOptional { return (property, "nil") }
    return (property, (paging.style == .offset ? 0 : paging.first).swiftLiteral)
  }

  private func nextPage(_ paging: Paging, in reply: ValueType, items: PropertyPath) -> Expression {
    func member(_ text: String?) -> PropertyPath? { text.flatMap { path($0, from: reply) } }
    func argument(_ label: String, _ text: String?) -> [Expression] {
      member(text).map { [.labeled(label, .text(code($0, of: "page")))] } ?? []
    }
    let parameter = Expression.text((paging.parameter ?? "").swiftLiteral)
    let next = member(paging.next)
    let value = next.map { code($0, of: "page") } ?? "nil"
    let way: Expression
    switch paging.style {
    case .link: way = .text(".link")
    case .url:
      let text =
        next?.type.unwrapped == .json
        ? "\(next?.isLastOptional == true ? "?" : "").stringValue" : ""
      way = .call(".url", [.text(value + text)])
    case .cursor: way = .call(".cursor", [parameter, .text(value)])
    case .after:
      let last = code(items, of: "page") + (items.isLastOptional ? "?" : "") + ".last"
      let cursor = path(paging.next, from: (items.type.unwrapped.element ?? .json).madeOptional)
      way = .call(".cursor", [parameter, .text(cursor.map { code($0, of: last) } ?? "nil")])
    case .offset: way = .call(".offset", [parameter] + argument("total", paging.total))
    case .page:
      let first = paging.first == 1 ? [] : [Expression.text("from: \(paging.first.swiftLiteral)")]
      way = .call(
        ".number",
        [parameter] + first + argument("pageCount", paging.pageCount)
          + argument("total", paging.total))
    }
    guard let hasMore = member(paging.hasMore) else { return way }
    return .conditional(code(hasMore, of: "page") + " == false", .text("nil"), way)
  }

  private func path(_ text: String?, from root: ValueType) -> PropertyPath? {
    PropertyPath(text, from: root, types: client.models.types)
  }

  private func code(_ path: PropertyPath, of root: String) -> String {
    zip([path.root] + path.steps.map(\.type), path.steps).reduce(root) { code, step in
      "\(code)\(step.0.isOptional ? "?" : "").\(step.1.name)"
    }
  }
}

extension PropertyPath {
  /// Whether a member of its value needs a `?` before it.
  fileprivate var isLastOptional: Bool { (steps.last?.type ?? root).isOptional }
}
