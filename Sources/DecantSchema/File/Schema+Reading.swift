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
    guard number == SchemaFile.version else {
      throw version.mistake(
        "this schema file has format \(number), but this release reads format \(SchemaFile.version)",
        suggestion: number > SchemaFile.version ? "It is from a newer release: update Decant." : nil
      )
    }
    try file.allow(SchemaFile.sections, of: "a schema file")
    self.init(documents: [], types: [], isLiteral: try file["literal"]?.bool() ?? false)
    editorSchema = try file["$schema"]?.string()
    for (name, node) in try file.required("documents").members() {
      documents.append(Document(name: name, wire: WireType(try ValueType(node))))
    }
    let declared = try file["types"]?.members() ?? []
    let typeNames = Set(declared.map(\.name))
    for (name, node) in declared {
      types.append(try NamedType(name: name, node, typeNames: typeNames))
    }
    screens = try file["screens"].map(ScreenPlan.init)
  }
}

extension ValueType {
  init(_ node: SchemaNode) throws(SchemaError) {
    let text = try node.string()
    guard let type = ValueType(text) else {
      throw node.mistake(
        "\"\(text)\" is not a type",
        suggestion: "Write it as in Swift: Int, URL?, [Meal] or [String: Meal].")
    }
    self = type
  }
}

extension NamedType {
  static let recordSettings = ["why", "layout", "seen", "fold", "ignore", "properties"]
  static let vocabularySettings = ["why", "cases"]
  static let unionSettings = ["why", "tag", "variants"]

  fileprivate init(name: String, _ node: SchemaNode, typeNames: Set<String>) throws(SchemaError) {
    let definition: Definition
    if let cases = node["cases"] {
      try node.allow(Self.vocabularySettings, of: "an enum")
      var vocabulary: [VocabularyCase] = []
      for (name, value) in try cases.members() {
        vocabulary.append(VocabularyCase(name: name, value: try value.string()))
      }
      definition = .vocabulary(vocabulary)
    } else if node["tag"] != nil || node["variants"] != nil {
      try node.allow(Self.unionSettings, of: "a tagged enum")
      definition = .union(try Union(node))
    } else {
      try node.allow(Self.recordSettings + ["cases", "variants"], of: "a type")
      definition = .record(try Record(node, typeNames: typeNames))
    }
    self.init(name: name, definition: definition, reason: try node["why"]?.string())
  }
}

extension Union {
  fileprivate init(_ node: SchemaNode) throws(SchemaError) {
    self.init(tag: try node.required("tag").string(), variants: [])
    for (name, variant) in try node.required("variants").members() {
      try variant.allow(["value", "type"], of: "a variant")
      let value = try variant["value"]?.string() ?? name
      let typeName = try variant.required("type").string()
      variants.append(Variant(name: name, value: value, typeName: typeName))
    }
  }
}

extension Record {
  fileprivate init(_ node: SchemaNode, typeNames: Set<String>) throws(SchemaError) {
    self.init(
      layout: try node["layout"]?.choice("a layout") ?? .object,
      seen: try node["seen"]?.count() ?? 0)
    folds = try node["fold"]?.bool() ?? true
    for key in try node["ignore"]?.items() ?? [] { ignoredKeys.append(try key.string()) }
    for (name, property) in try node.required("properties").members() {
      properties.append(try Property(name: name, property, typeNames: typeNames))
    }
  }
}

extension Property {
  static let settings = [
    "key", "type", "form", "packing", "separator", "from", "lenient", "default", "references",
    "lookUp", "presence", "why",
  ]

  fileprivate init(name: String, _ node: SchemaNode, typeNames: Set<String>) throws(SchemaError) {
    if case .string = node.value {
      self.init(name: name, type: try ValueType(node))
      return
    }
    try node.allow(Self.settings, of: "a property")
    let wire = try WireSpelling(node).wire(at: node.keys, typeNames: typeNames)
    self.init(name: name, key: try node["key"]?.string(), wire: wire)
    defaultValue = node["default"]?.value
    references = try node["references"]?.string()
    lookUp = try node["lookUp"]?.string()
    presence = try node["presence"]?.choice("a kind of evidence")
    reason = try node["why"]?.string()
  }
}
