import DecantSchema
import DecantSources

/// Makes an endpoint of one operation, whether OpenAPI 3 or Swagger 2 describes it.
struct OperationImporter {
  let node: SpecNode
  let path: SpecNode
  let types: TypeImporter
  /// The path's, and the operation's own in place of those with the same name.
  let parameters: [SpecNode]

  init(_ node: SpecNode, at path: SpecNode, types: TypeImporter) {
    self.node = node
    self.path = path
    self.types = types
    let listed = [types.files.resolved(path), node].flatMap { $0?["parameters"]?.items ?? [] }
    let named = listed.compactMap(types.files.resolved).filter { $0.text("name") != nil }
    parameters = named.grouped { [$0.text("in"), $0.text("name")] }.compactMap(\.last)
  }

  var files: SpecFiles { types.files }

  /// A setting of the operation, or else of its path.
  func inherited(_ key: String) -> SpecNode? { node[key] ?? files.resolved(path)?[key] }

  /// The endpoint without its name and types, but with enough to be named by.
  func outline() -> Endpoint? {
    guard let template = PathTemplate(address.fixed) else {
      files.note(node, "this path cannot be read, so this operation is left out")
      return nil
    }
    var endpoint = Endpoint(name: "", method: node.key.uppercased(), path: template)
    let alternatives = types.expand(successes.flatMap(contents).flatMap(\.choice)).alternatives
    let lists = alternatives.flatMap(\.properties).filter {
      $0.texts("type").contains("array") && Words($0.key).isVague
    }
    if alternatives.contains(where: { $0.kinds == [.array] }) || !lists.isEmpty {
      endpoint.reply = .json(.array(.json))
    }
    endpoint.summary = node.text("summary")
    endpoint.remarks = Remarks(of: [node])
    if endpoint.remarks.text == endpoint.summary { endpoint.remarks.text = nil }
    return endpoint
  }

  func complete(_ endpoint: inout Endpoint) {
    addParameters(to: &endpoint)
    addBody(to: &endpoint)
    addReply(to: &endpoint)
  }

  /// The further endpoints of an operation that can be called in other ways.
  func twins(of endpoint: Endpoint) -> [Endpoint] {
    [streamingTwin(of: endpoint), uploadingTwin(of: endpoint)].compactMap(\.self)
  }

  /// The path with the constant part of its query, and the parameter of each other item there.
  var address: (fixed: String, query: [(key: String, parameter: String)]) {
    var text = path.key.prefix { $0 != "#" }
    // As in `/search{?q,page}`, whose parameters are declared as usual.
    if let expansion = text.firstRange(of: "{?") { text = text[..<expansion.lowerBound] }
    let start = text.prefix { $0 != "?" }
    let items = text.dropFirst(start.count + 1).split(separator: "&")
    let constant = items.filter { !$0.contains("{") }
    let variable = items.filter { $0.contains("{") }.map { item in
      let parameter = item.drop { $0 != "{" }.dropFirst().prefix { $0 != "}" }
      return (key: String(item.prefix { $0 != "=" }), parameter: String(parameter))
    }
    return (start + (constant.isEmpty ? "" : "?" + constant.joined(separator: "&")), variable)
  }

  /// The contents of a request's body or of a response.
  func contents(of holder: SpecNode) -> [Content] {
    let isComponent =
      ["responses", "requestBodies"].contains(holder.parent?.key)
      && holder.parent?.parent?.parent?.parent == nil
    let name = isComponent ? holder.key : nil
    guard holder["content"] == nil, let schema = holder["schema"] else {
      return (holder["content"]?.members ?? []).map { entry in
        let node = files.resolved(entry)
        let schema = node?["itemSchema"] ?? node?["schema"]
        return Content(entry.key, node: node, schema: schema, name: name, types: types)
      }
    }
    let stated = mediaTypes(holder["in"] == nil ? "produces" : "consumes", or: "application/json")
    return stated.map { Content($0, node: nil, schema: schema, name: name, types: types) }
  }

  /// What Swagger says of an operation, or of all of them.
  func mediaTypes(_ key: String, or usual: String) -> [String] {
    [node, path.file.root].map { $0.texts(key) }.first { !$0.isEmpty } ?? [usual]
  }
}

extension Endpoint {
  /// A copy for another way of calling its operation.
  func twin(_ kind: String) -> Endpoint {
    var twin = self
    twin.name += kind
    twin.variant = [variant, kind].compactMap(\.self).joined(separator: " ")
    return twin
  }
}
