import DecantJSON

extension Schema {
  init(_ file: SchemaNode) throws(SchemaError) {
    // The version comes first, since a newer file may hold settings that would look like mistakes.
    guard let version = file["decant"] else {
      throw file.mistake(
        "this is not a schema file: it has no \"decant\" version",
        suggestion: "Make one from a sample with `decant infer`.")
    }
    let number = try version.count()
    guard (1...SchemaFile.version).contains(number) else {
      throw version.mistake(
        "this schema file has format \(number), but this release reads formats 1 to \(SchemaFile.version)",
        suggestion: number > SchemaFile.version ? "It is from a newer release: update Decant." : nil
      )
    }
    try file.allow(SchemaFile.sections, of: "a schema file")
    self.init(documents: [], types: [], isLiteral: try file["literal"]?.bool() ?? false)
    editorSchema = try file["$schema"]?.string()
    let declared = try file["types"]?.members() ?? []
    let typeNames = Set(declared.map { TypeName(spelled: $0.name).base })
    if let node = file["api"] { api = try API(node, typeNames: typeNames) }
    let listed = api == nil ? try file.required("documents") : file["documents"]
    for (name, node) in try listed?.members() ?? [] {
      let type = try ValueType(node, typeNames: typeNames)
      documents.append(Document(name: name, wire: WireType(type)))
    }
    for (name, node) in declared {
      types.append(try NamedType(name: name, node, typeNames: typeNames))
    }
    screens = try file["screens"].map(ScreenPlan.init)
    spec = try file["spec"].map(SpecRecord.init)
    declareUpload()
    migrate(from: number)
  }
}

extension TypeName {
  /// Text that spells no use of a generic struct is taken whole, for the validator to judge.
  fileprivate init(spelled text: String, declared: Set<String> = []) {
    var parser = TypeParser(text, declared: declared)
    if case .named(let use)? = parser.wholeType(), use.isGeneric {
      self = use
    } else {
      self.init(text)
    }
  }
}

extension ValueType {
  init(_ node: SchemaNode, typeNames: Set<String>) throws(SchemaError) {
    let text = try node.string()
    guard let type = ValueType(text, declared: typeNames) else {
      throw node.mistake(
        "\"\(text)\" is not a type",
        suggestion: "Write it as in Swift: Int, URL?, [Meal], [String: Meal] or Page<Meal>.")
    }
    self = type
  }
}

extension NamedType {
  private static let common = ["why", "origin"] + Remarks.settings
  static let recordSettings =
    common + ["layout", "seen", "fold", "ignore", "otherKeys", "properties"]
  static let vocabularySettings = common + ["cases"]
  static let unionSettings = common + ["tag", "variants"]
  static let externalSettings = common + ["external", "import"]

  fileprivate init(name: String, _ node: SchemaNode, typeNames: Set<String>) throws(SchemaError) {
    let head = TypeName(spelled: name)
    guard !head.base.contains("<") else {
      throw node.mistake(
        "\"\(name)\" cannot be the name of a type",
        suggestion: "Write a generic struct as Page<Element> or Pair<First, Second>.")
    }
    let parameters = head.arguments.map(\.description)
    let typeNames = parameters.isEmpty ? typeNames : typeNames.union(parameters)
    let definition: Definition
    if let cases = node["cases"] {
      try node.allow(Self.vocabularySettings, of: "an enum")
      var vocabulary: [VocabularyCase] = []
      for (name, value) in try cases.members() {
        vocabulary.append(try VocabularyCase(name: name, value))
      }
      definition = .vocabulary(vocabulary)
    } else if node["tag"] != nil || node["variants"] != nil {
      try node.allow(Self.unionSettings, of: "a tagged enum")
      definition = .union(try Union(node, typeNames: typeNames))
    } else if let held = node["external"] {
      try node.allow(Self.externalSettings, of: "an external type")
      let type = try ValueType(held, typeNames: typeNames)
      definition = .external(ExternalType(type: type, module: try node["import"]?.string()))
    } else {
      try node.allow(Self.recordSettings + ["cases", "variants", "external"], of: "a type")
      definition = .record(try Record(node, typeNames: typeNames))
    }
    self.init(
      name: head.base, parameters: parameters, definition: definition,
      reason: try node["why"]?.string())
    (remarks, origin) = (try Remarks(node), try node["origin"]?.string())
  }
}

extension VocabularyCase {
  fileprivate init(name: String, _ node: SchemaNode) throws(SchemaError) {
    if case .object = node.value {
      try node.allow(["value"] + Remarks.settings, of: "a case")
      try self.init(name: name, value: node.required("value"))
      remarks = try Remarks(node)
    } else {
      try self.init(name: name, value: node)
    }
  }

  private init(name: String, value node: SchemaNode) throws(SchemaError) {
    guard case .number(let number) = node.value else {
      self.init(name: name, value: try node.string())
      return
    }
    guard let integer = number.intValue else {
      throw node.mistake(
        "\(number) cannot be the value of a case", suggestion: "Write text or a whole number.")
    }
    self.init(name: name, number: integer)
  }
}

extension Union {
  fileprivate init(_ node: SchemaNode, typeNames: Set<String>) throws(SchemaError) {
    self.init(tag: try node.required("tag").string(), variants: [])
    for (name, variant) in try node.required("variants").members() {
      try variant.allow(["value", "type"], of: "a variant")
      let number = variant["value"]?.value.intValue
      if variants.isEmpty { isNumeric = number != nil }
      guard isNumeric == (number != nil) else {
        throw variant.mistake(
          "these variants have both text and numbers for values",
          suggestion: "Put all of them in quotes, or none.")
      }
      let text = isNumeric ? nil : try variant["value"]?.string()
      let value = number.map(String.init) ?? text ?? name
      let spelled = try variant.required("type").string()
      let typeName = TypeName(spelled: spelled, declared: typeNames)
      variants.append(Variant(name: name, value: value, type: typeName))
    }
  }
}

extension Record {
  fileprivate init(_ node: SchemaNode, typeNames: Set<String>) throws(SchemaError) {
    self.init(
      layout: try node["layout"]?.choice("a layout") ?? .object,
      seen: try node["seen"]?.count() ?? 0)
    folds = try node["fold"]?.bool() ?? true
    keepsOtherKeys = try node["otherKeys"]?.bool() ?? false
    for key in try node["ignore"]?.items() ?? [] { ignoredKeys.append(try key.string()) }
    for (name, property) in try node.required("properties").members() {
      properties.append(try Property(name: name, property, typeNames: typeNames))
    }
  }
}

extension Property {
  static let settings =
    [
      "key", "elementKey", "type", "form", "pattern", "packing", "separator", "from", "lenient",
      "default", "references", "lookUp", "var", "access", "required", "presence", "irregular",
      "why",
    ] + Remarks.settings

  /// - Parameter others: Further settings that its entry may have.
  init(name: String, _ node: SchemaNode, typeNames: Set<String>, allowing others: [String] = [])
    throws(SchemaError)
  {
    if case .string = node.value {
      self.init(name: name, type: try ValueType(node, typeNames: typeNames))
      return
    }
    try node.allow(Self.settings + others, of: "a property")
    let keys = try node["key"]?.strings() ?? [name]
    guard let key = keys.first else {
      throw SchemaError(
        at: node.keys + ["key"], "the list of keys is empty",
        suggestion: "Write the property's key, and then that of each wrapper inside it.")
    }
    let wire = try WireSpelling(node, typeNames: typeNames).wire(
      at: node.keys, typeNames: typeNames)
    self.init(name: name, key: key, wire: wire.wrapped(in: Array(keys.dropFirst())))
    isMutable = try node["var"]?.bool() ?? false
    access = try node["access"]?.choice("a kind of access")
    isAlwaysSent = try node["required"]?.bool() ?? false
    defaultValue = node["default"]?.value
    references = try node["references"]?.string()
    lookUp = try node["lookUp"]?.string()
    presence = try node["presence"]?.choice("a kind of evidence")
    isIrregular = try node["irregular"]?.bool() ?? false
    remarks = try Remarks(node)
    reason = try node["why"]?.string()
  }
}
