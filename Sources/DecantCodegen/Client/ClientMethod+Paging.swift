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
        let (way, modifiers) = nextPage(paging, in: reply, items: items)
        guard let last = modifiers.last else { return $0.write(.call("", [.text(found), way])) }
        $0.write(
          way,
          lead:
            "\(modifiers.count == 1 ? "let" : "var") next: \(client.library("Loader")).NextPage = ")
        for modifier in modifiers.dropLast() { $0.write(modifier, lead: "next = ") }
        $0.write(.call("", [.text(found), last]), lead: "return ")
      }
    }
  }

  /// The parameter that the sequence sets by itself, with its value for the first page. A cursor
  /// that is required has no such value, and stays the caller's to give.
  private func start(of paging: Paging) -> (property: Property, code: String)? {
    guard let property = endpoint.options.first(where: endpoint.turnsPages) else { return nil }
    if let value = property.defaultValue { return (property, literal(value, property.type)) }
    if property.type.isOptional { return (property, "nil") }
    return (property, (paging.first ?? paging.usualFirst).swiftLiteral)
  }

  private func nextPage(_ paging: Paging, in reply: ValueType, items: PropertyPath) -> (
    way: Expression, modifiers: [Expression]
  ) {
    func member(_ text: String?) -> PropertyPath? { text.flatMap { path($0, from: reply) } }
    func argument(_ label: String, _ text: String?) -> [Expression] {
      member(text).map { [.labeled(label, .text(code($0, of: "page")))] } ?? []
    }
    let parameter = Expression.text((paging.parameter ?? "").swiftLiteral)
    let next = member(paging.next)
    let value = next.map { code($0, of: "page") } ?? "nil"
    let first: [Expression] =
      paging.first == paging.usualFirst
      ? [] : [.text("from: \(paging.first?.swiftLiteral ?? "nil")")]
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
    case .offset:
      way = .call(".offset", [parameter] + first + argument("total", paging.total))
    case .page:
      let counts = argument("pageCount", paging.pageCount) + argument("total", paging.total)
      way = .call(".number", [parameter] + first + counts)
    }
    var modifiers: [Expression] = []
    // Only text is sure to reach the model as the server wrote it.
    if let next, [.url, .cursor].contains(paging.style),
      ![.string, .json].contains(next.type.unwrapped)
    {
      let keys = endpoint.reply.keys + next.keys
      modifiers.append(
        .call("next.asWritten", [.text("at: " + keys.map(\.swiftLiteral).joined(separator: ", "))]))
    }
    if paging.total != nil, !paging.isTotalExact {
      modifiers.append(.call("next.doubtingTotal", []))
    }
    if paging.hasMore != nil {
      modifiers.append(.call("next.continuing", argument("if", paging.hasMore)))
    }
    return (way, modifiers)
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
