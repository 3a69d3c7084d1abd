import DecantSchema
import DecantSources

extension OperationImporter {
  private typealias Parameter = Endpoint.Parameter

  /// The headers that come from the body, the reply, the credentials or the connection.
  private static let ownHeaders = Set(
    words: """
      accept accept-encoding authorization connection content-length content-type host \
      transfer-encoding
      """)

  func parameters(in place: String) -> [SpecNode] { parameters.filter { $0.text("in") == place } }

  /// Swagger 2 has the type in the parameter itself.
  func schema(of parameter: SpecNode) -> TypeImporter.Choice {
    [[parameter["schema"] ?? parameter["content"]?.members.first?["schema"] ?? parameter]]
  }

  func addParameters(to endpoint: inout Endpoint) {
    let context = Words(endpoint.name)
    var all = endpoint.path.names.map { pathParameter(named: $0, in: context) }
    all += queryParameters(in: context)
    all += headerParameters(in: context)
    all += parameters(in: "cookie").map { parameter($0, in: .cookie, context) }
    var namer = MemberNamer(
      keys: [], typeName: Words(""), taken: endpoint.method == "GET" ? [] : ["contentType"])
    for place in Parameter.Place.allCases {
      let own = all.filter { $0.place == place }
      let distinct = place == .path ? own : own.grouped(by: \.property.key).map { $0[0] }
      endpoint.insert(Self.named(distinct, by: &namer))
    }
    endpoint.path = endpoint.path.renamed(to: endpoint[.path].map(\.name))
    let places = Set(words: "body cookie formData header path query querystring")
    for parameter in parameters where !places.contains(parameter.text("in") ?? "") {
      files.note(
        parameter, "\"in\" names no place that Decant knows, so this parameter is left out")
    }
  }

  private static func named(_ parameters: [Parameter], by namer: inout MemberNamer) -> [Parameter] {
    let given = parameters.filter { $0.constant == nil }
    let keys = given.map {
      $0.place == .header ? $0.property.key.withoutVendorMark : $0.property.key
    }
    let flags = Set(given.filter { $0.property.type.unwrapped == .bool }.map(\.property.key))
    let named = zip(given, namer.names(for: keys, flags: flags)).map { parameter, name in
      var parameter = parameter
      parameter.property.name = name
      // Of a path's parameters, only one in the matrix style has its name on the wire.
      if parameter.place == .path, parameter.style?.kind != .matrix {
        parameter.property.key = name
      }
      return parameter
    }
    return named + parameters.filter { $0.constant != nil }
  }

  // MARK: Places

  private func pathParameter(named name: String, in context: Words) -> Parameter {
    guard let node = parameters(in: "path").first(where: { $0.text("name") == name }) else {
      return Parameter(.path, Property(name: name, type: .string))
    }
    var parameter = parameter(node, in: .path, context)
    let wire = parameter.property.wire.unwrapped
    parameter.property.wire = wire == .scalar(.json) ? .scalar(.string) : wire
    return parameter
  }

  private func queryParameters(in context: Words) -> [Parameter] {
    let inAddress = address.query.map { key, name in
      let node = parameters.first { $0.text("name") == name }
      var item =
        node.map { parameter($0, in: .query, context) }
        ?? .init(.query, .init(name: key, type: .string))
      item.property.key = key
      return item
    }
    let declared = parameters(in: "query").flatMap { node in
      let isSpread = kinds(of: node) == [.object] && node["content"] == nil
      let items =
        isSpread && Endpoint.Style(node, usually: .form) == .init(.form)
        ? spread(node, in: context) : []
      return items.isEmpty ? [parameter(node, in: .query, context)] : items
    }
    let whole = parameters(in: "querystring").flatMap { node in
      let items = spread(node, in: context)
      if items.isEmpty { files.note(node, "this query has no named items, so it is left out") }
      return items
    }
    return inAddress + declared + whole
  }

  /// Each of an object's keys, as an item of its own.
  private func spread(_ node: SpecNode, in context: Words) -> [Parameter] {
    let alternatives = types.expand(schema(of: node)).alternatives
    return alternatives.flatMap(types.members).map { key, choice in
      let isRequired =
        node.flag("required") && alternatives.allSatisfy { $0.requiredKeys.contains(key) }
      var property = types.property(
        key, of: choice, isRequired: isRequired, at: .init(Words(key), in: context))
      property.keepDefaultAsRemark()
      return Parameter(.query, property)
    }
  }

  private func headerParameters(in context: Words) -> [Parameter] {
    parameters(in: "header").compactMap { node in
      let name = node.text("name") ?? ""
      guard !Self.ownHeaders.contains(name.lowercased()) else { return nil }
      guard API.isToken(name) else {
        files.note(node, "\(name.clipped()) cannot be the name of a header, so it is left out")
        return nil
      }
      var header = parameter(node, in: .header, context)
      // Servers that show a header's default, such as a version, often need it all the same.
      let stated = types.expand(schema(of: node)).alternatives.first?.all("default").first?.value
      if header.constant == nil, let stated, Self.isSendable(stated.scalarText, as: name),
        header.property.type.unwrapped.canDefault(to: stated, types: [:])
      {
        header.property.wire = header.property.wire.unwrapped
        header.property.defaultValue = stated
      }
      return header
    }
  }

  // MARK: One parameter

  private func parameter(_ node: SpecNode, in place: Parameter.Place, _ context: Words) -> Parameter
  {
    let key = node.text("name") ?? ""
    let listed = types.expand(schema(of: node)).alternatives.map(\.values)
    if place != .path, node.flag("required"), listed.count == 1, listed[0]?.count == 1,
      let constant = listed[0]?[0].scalarText, Self.isSendable(constant, as: key)
    {
      return Parameter(place, key: key, constant: constant)
    }
    var typePlace = TypeImporter.Place(Words(key.withoutVendorMark), in: context)
    typePlace.allowsPacking = true
    typePlace.allowsForms = true
    typePlace.allowsChoice = place != .path
    var property = isMixed(node) ? text(for: node) : property(of: node, at: typePlace)
    property.wire = WireType(property.type)
    return Parameter(place, property, style: style(of: node, in: place))
  }

  /// Whether a value from the spec may stand in the client. Examples of secrets are often real.
  private static func isSendable(_ value: String?, as name: String) -> Bool {
    guard let value, !NameRole(name).isSecret else { return false }
    return value.unicodeScalars.allSatisfy { (" "..."~").contains($0) }
  }

  func property(of parameter: SpecNode, at place: TypeImporter.Place) -> Property {
    var property = types.property(
      parameter.text("name") ?? "", of: schema(of: parameter),
      isRequired: parameter.flag("required"), at: place)
    let own = Remarks(of: [parameter])
    if let text = own.text, property.remarks.text?.hasPrefix(text) != true {
      property.remarks.text = [text, property.remarks.text].compactMap(\.self).joined(
        separator: "\n\n")
    }
    property.remarks.isDeprecated = property.remarks.isDeprecated || own.isDeprecated
    property.keepDefaultAsRemark()
    // No parameter can be null, and one that is required cannot be left out.
    if parameter.flag("required") { property.wire = property.wire.unwrapped }
    return property
  }

  private func kinds(of parameter: SpecNode) -> Set<Alternative.Kind> {
    types.expand(schema(of: parameter)).alternatives.kinds
  }

  /// Whether it may be a number or a name, say. In an address both are text.
  private func isMixed(_ parameter: SpecNode) -> Bool {
    var kinds = kinds(of: parameter)
    if kinds.contains(.number) { kinds.remove(.integer) }
    let isFile = parameter.text("type") == "file"
    return kinds.count != 1 && kinds.isDisjoint(with: [.array, .object]) && !isFile
      && parameter["content"] == nil
  }

  private func text(for parameter: SpecNode) -> Property {
    let type: ValueType = parameter.flag("required") ? .string : .optional(.string)
    var property = Property(name: parameter.text("name") ?? "", type: type)
    property.remarks = Remarks(of: [parameter] + schema(of: parameter).joined())
    return property
  }

  /// Nil where the loader's usual way gives the same text.
  func style(of node: SpecNode, in place: Endpoint.Parameter.Place) -> Endpoint.Style? {
    if let content = node["content"]?.members.first {
      return content.key.contains("json") ? .init(.json) : nil
    }
    let kinds = kinds(of: node)
    let usual: Endpoint.Style.Kind = place == .path || place == .header ? .simple : .form
    let style =
      node["schema"] == nil
      ? Endpoint.Style(collectionFormat: node.text("collectionFormat") ?? "csv", usually: usual)
      : Endpoint.Style(node, usually: usual)
    if style.allowsReserved || style.kind == .label || style.kind == .matrix { return style }
    if kinds.contains(.object) {
      return style.kind == .deepObject && !kinds.contains(.array) ? nil : style
    }
    guard kinds.contains(.array) else { return nil }
    return style == .init(usual) && place != .path ? nil : style
  }
}

extension Endpoint.Style {
  static func isStated(in node: SpecNode) -> Bool {
    ["style", "explode", "allowReserved"].contains { node[$0] != nil }
  }

  /// What a parameter or a field's encoding says.
  init(_ node: SpecNode, usually usual: Kind) {
    self.init(
      node.text("style").flatMap(Kind.init) ?? usual, explodes: node["explode"]?.value.boolValue)
    allowsReserved = node.flag("allowReserved")
  }

  fileprivate init(collectionFormat: String, usually usual: Kind) {
    let kinds: [String: Kind] = [
      "ssv": .spaceDelimited, "tsv": .tabDelimited, "pipes": .pipeDelimited,
    ]
    self.init(kinds[collectionFormat] ?? usual, explodes: collectionFormat == "multi")
  }
}
