import DecantSchema
import DecantSources

extension OperationImporter {
  func parameters(in place: String) -> [SpecNode] { parameters.filter { $0.text("in") == place } }

  /// Swagger 2 has the type in the parameter itself.
  func schema(of parameter: SpecNode) -> TypeImporter.Choice {
    [[parameter["schema"] ?? parameter["content"]?.members.first?["schema"] ?? parameter]]
  }

  func addParameters(to endpoint: inout Endpoint) {
    let context = Words(endpoint.name)
    let inPath = endpoint.path.names.map { pathParameter(named: $0, in: context) }
    let query = parameters(in: "query").flatMap { queryItems(of: $0, in: context) }.grouped(
      by: \.key
    ).map { $0[0] }
    let own = TypeImporter.named(inPath, taken: ["contentType"])
    var names = own.map(\.name)[...]
    for index in endpoint.path.segments.indices where endpoint.path.segments[index].name != nil {
      endpoint.path.segments[index].name = names.popFirst()
    }
    endpoint[.path] = own.map { parameter in
      var parameter = parameter
      parameter.key = parameter.name
      return parameter
    }
    endpoint[.query] = TypeImporter.named(
      query, taken: Set(own.map(\.name) + (endpoint.method == "GET" ? [] : ["contentType"])))
    let places = Set(words: "body cookie formData header path query")
    for parameter in parameters where !places.contains(parameter.text("in") ?? "") {
      files.note(
        parameter, "\"in\" names no place that Decant knows, so this parameter is left out")
    }
    for header in parameters(in: "header") + parameters(in: "cookie") { add(header, to: &endpoint) }
  }

  private func property(of parameter: SpecNode, at place: TypeImporter.Place) -> Property {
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
    return property
  }

  private func kinds(of parameter: SpecNode) -> Set<Alternative.Kind> {
    Set(types.expand(schema(of: parameter)).alternatives.flatMap { $0.kinds ?? [] })
  }

  private func pathParameter(named name: String, in context: Words) -> Property {
    guard let parameter = parameters(in: "path").first(where: { $0.text("name") == name }) else {
      return Property(name: name, type: .string)
    }
    guard kinds(of: parameter).isDisjoint(with: [.array, .object]), !isMixed(parameter) else {
      return text(for: parameter)
    }
    var property = property(of: parameter, at: .init(Words(name), in: context))
    property.wire = property.type.unwrapped == .json ? .scalar(.string) : property.wire.unwrapped
    return property
  }

  /// Whether it may be a number or a name, say. In an address both are text.
  private func isMixed(_ parameter: SpecNode) -> Bool {
    let kinds = kinds(of: parameter)
    return kinds.subtracting([.integer]).count
      + (kinds.contains(.integer) && !kinds.contains(.number) ? 1 : 0) != 1
      && kinds.isDisjoint(with: [.array, .object])
  }

  private func text(for parameter: SpecNode, as wire: WireType = .scalar(.string)) -> Property {
    let isRequired = parameter.flag("required") || parameter.text("in") == "path"
    var property = Property(
      name: parameter.text("name") ?? "", wire: isRequired ? wire : wire.madeOptional)
    property.remarks = Remarks(of: [parameter] + schema(of: parameter).joined())
    return property
  }

  private func queryItems(of parameter: SpecNode, in context: Words) -> [Property] {
    let (kinds, style) = (kinds(of: parameter), parameter.text("style") ?? "form")
    let explodes = parameter["explode"]?.value.boolValue ?? (style == "form")
    var place = TypeImporter.Place(Words(parameter.text("name") ?? ""), in: context)
    guard parameter["content"] == nil else {
      var property = property(of: parameter, at: place)
      let embedded = WireType.embedded(property.wire.unwrapped)
      property.wire = property.wire.isOptional ? .optional(embedded) : embedded
      return [property]
    }
    if kinds.contains(.array),
      let separator = separator(of: parameter, style: style, explodes: explodes)
    {
      return [text(for: parameter, as: .list(separator: separator))]
    }
    if isMixed(parameter) { return [text(for: parameter)] }
    guard kinds == [.object], style != "deepObject" else {
      place.allowsPacking = true
      var property = property(of: parameter, at: place)
      property.wire = WireType(property.type)
      return [property]
    }
    // Each of an object's keys is an item of its own.
    let alternatives = types.expand(schema(of: parameter)).alternatives
    let members = alternatives.flatMap(types.members)
    guard explodes, !members.isEmpty else {
      files.note(
        parameter, "a method cannot send an object in this style, so the parameter is left out")
      return []
    }
    return members.map { key, choice in
      let isRequired =
        parameter.flag("required") && alternatives.allSatisfy { $0.requiredKeys.contains(key) }
      var property = types.property(
        key, of: choice, isRequired: isRequired, at: .init(Words(key), in: context))
      property.keepDefaultAsRemark()
      return property
    }
  }

  /// What stands between an array's items. Nil if its name is repeated instead.
  private func separator(of parameter: SpecNode, style: String, explodes: Bool) -> Character? {
    let marks: [String: Character] = [
      "csv": ",", "ssv": " ", "tsv": "\t", "pipes": "|", "form": ",", "spaceDelimited": " ",
      "pipeDelimited": "|",
    ]
    guard parameter["schema"] == nil else { return explodes ? nil : marks[style] }
    return marks[parameter.text("collectionFormat") ?? "csv"]
  }

  /// A header with a default, or a required one with only one value, is always sent. A method takes
  /// no others.
  private func add(_ header: SpecNode, to endpoint: inout Endpoint) {
    let name = header.text("name") ?? ""
    guard !["accept", "authorization", "content-type"].contains(name.lowercased()) else { return }
    let alternatives = types.expand(schema(of: header)).alternatives
    let values = alternatives.flatMap { $0.values ?? [] }
    let fixed =
      values.count == 1 && header.flag("required")
      ? values[0] : alternatives.first?.all("default").first?.value
    if header.text("in") == "header", API.isToken(name),
      !NameRole(name).mayBeSecret, let value = fixed?.scalarText,
      value.unicodeScalars.allSatisfy({ (0x20...0x7E).contains($0.value) })
    {
      endpoint.fixedHeaders[name] = value
    } else {
      files.note(
        header,
        "the \(header.flag("required") ? "required" : "optional") \(header.text("in") ?? "") \(name.clipped()) is left out; "
          + "send it with the loader's headers or adjustRequest")
    }
  }

  /// The struct of a Swagger form, whose fields are parameters.
  func form(of fields: [SpecNode], at place: TypeImporter.Place) -> ValueType {
    var all = Alternative()
    for field in fields { all.define(by: field) }
    return types.type(of: [all], definedBy: nil, from: fields[0], at: place) { index, _ in
      let properties = fields.map { field in
        let separator =
          kinds(of: field) == [.array] ? separator(of: field, style: "form", explodes: true) : nil
        return separator.map { text(for: field, as: .list(separator: $0)) }
          ?? property(of: field, at: types.place(of: field.text("name") ?? "", in: index))
      }
      return .record(Record(properties: TypeImporter.named(properties)))
    }.type
  }
}
