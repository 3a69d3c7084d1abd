import DecantJSON

extension Schema {
  /// Finds the first thing that would keep the models from compiling or from reading as declared.
  package func validate() throws(SchemaError) {
    let validator = SchemaValidator(self)
    guard !documents.isEmpty || api != nil else {
      throw SchemaError(at: ["documents"], "the schema has no document")
    }
    try validator.checkTypeNames()
    for document in documents { try validator.check(document) }
    for type in types { try validator.inside(type).check(type) }
    try validator.checkInstances()
    if let api { try validator.check(api) }
    try validator.checkHiddenTypes()
  }
}

struct SchemaValidator {
  let schema: Schema
  let types: [String: NamedType]
  let collections: [RecordCollection]
  /// Those of the generic struct that is being checked.
  var parameters: [String] = []
  let simpleNames: Set<String>
  private let recursion: Recursion

  init(_ schema: Schema) {
    self.schema = schema
    types = schema.typesByName
    collections = schema.collections
    recursion = Recursion(schema)
    simpleNames = Set(
      schema.types.filter { $0 != .upload }.flatMap { [$0.simpleName] + $0.parameters })
  }

  func inside(_ type: NamedType) -> SchemaValidator {
    var validator = self
    validator.parameters = type.parameters
    return validator
  }

  func checkTypeNames() throws(SchemaError) {
    var (names, fileNames) = (Set<String>(), Set<String>())
    for type in schema.types {
      let place = ["types", type.declaredName]
      guard names.insert(type.name).inserted else {
        throw SchemaError(
          at: place, "\(type.name) is declared twice", suggestion: "Rename one of them.")
      }
      try checkParameters(of: type, at: place)
      guard type != .upload else { continue }
      for part in type.name.split(separator: ".", omittingEmptySubsequences: false) {
        try checkTypeName(String(part), at: place)
      }
      guard let owner = type.ownerName else {
        if fileNames.insert(type.name.lowercased()).inserted { continue }
        throw SchemaError(at: place, "\(type.name) differs from another type only in letter case")
      }
      guard types[owner]?.parameters.isEmpty != false, types[owner]?.isExternal != true else {
        throw SchemaError(
          at: place, "nothing can be nested in \(owner), which is generic or external",
          suggestion: "Name it \(owner)\(type.simpleName).")
      }
      guard types[owner] != nil, types[owner]?.ownerName == nil else {
        let outer = schema.types.filter { $0.ownerName == nil }.map(\.name)
        throw SchemaError(at: place, unknown: owner, as: "a top-level type", among: outer)
      }
      guard types[type.simpleName] == nil, schema.document(named: type.simpleName) == nil else {
        throw SchemaError(
          at: place, "\(type.name) would hide the top-level \(type.simpleName)",
          suggestion: "Rename one of them.")
      }
    }
  }

  func check(_ document: Schema.Document) throws(SchemaError) {
    let place = ["documents", document.name]
    try checkTypeName(document.name, at: place)
    try check(document.type, at: place)
    guard document.wire == WireType(document.type) else {
      throw SchemaError(at: place, "a document has no settings, only a type")
    }
    let twin = schema.types.first { $0.name.lowercased() == document.name.lowercased() }
    if let twin, twin.name != document.name || document.type != .named(twin.name) {
      throw SchemaError(
        at: place, "the document \(document.name) has the name of the type \(twin.name)",
        suggestion: "Rename one of them.")
    }
  }

  func check(_ type: NamedType) throws(SchemaError) {
    let place = ["types", type.declaredName]
    switch type.definition {
    case .record(let record):
      try check(record, at: place + ["properties"])
      for property in record.properties where recursion.isEndless(property, of: type.name) {
        throw SchemaError(
          at: place + ["properties", property.name],
          "\(type.name) would contain itself without end",
          suggestion: "Make \(property.name) optional.")
      }
    case .vocabulary(let cases):
      try checkCases(cases.map { ($0.name, $0.value) }, at: place + ["cases"])
      for item in cases where item.isInteger != cases[0].isInteger {
        throw SchemaError(
          at: place + ["cases", item.name], "\(type.name) has both text and numbers for values",
          suggestion: "Put all of them in quotes, or none.")
      }
    case .external(let external): try check(external, at: place)
    case .union(let union):
      try checkCases(union.variants.map { ($0.name, $0.value) }, at: place + ["variants"])
      for variant in union.variants {
        let place = place + ["variants", variant.name, "type"]
        try check(.named(variant.type), at: place)
        guard types[variant.typeName]?.record?.layout == .object else {
          throw SchemaError(at: place, "a variant must be a struct with keys")
        }
      }
    }
  }

  private func check(_ external: ExternalType, at place: [String]) throws(SchemaError) {
    try check(external.type, at: place + ["external"])
    guard !external.type.isOptional,
      external.type.names.allSatisfy({ types[$0]?.isExternal != true })
    else {
      throw SchemaError(
        at: place + ["external"], "\(external.type) does not say what the wire holds",
        suggestion:
          "Write a type that is neither optional nor external, such as String or JSONValue.")
    }
    if let module = external.module,
      !Identifier.isValid(module) || Identifier.keywords.contains(module)
    {
      throw SchemaError(
        at: place + ["import"], "\"\(module)\" cannot be the name of a module",
        suggestion: "Write it as it stands after `import`.")
    }
  }

  /// Checks that the type exists, and is a slots record only where numbered keys are read.
  func check(_ type: ValueType, at place: [String], allowsSlots: Bool = false) throws(SchemaError) {
    guard let use = type.leafType, !parameters.contains(use.description) else { return }
    let name = use.base
    guard let named = types[name] else {
      if let nested = schema.types.first(where: { $0.simpleName == name }) {
        throw SchemaError(
          at: place, "\"\(name)\" is not a type", suggestion: "Did you mean \"\(nested.name)\"?")
      }
      let known = parameters + ValueType.builtIn.map(\.description) + schema.types.map(\.name)
      let role = parameters.isEmpty ? "a type" : "a type or a parameter"
      throw SchemaError(at: place, unknown: name, as: role, among: known)
    }
    try checkArguments(use.arguments, of: named, at: place)
    if named.record?.layout == .slots, !allowsSlots {
      throw SchemaError(
        at: place, "\(name) is made of numbered keys",
        suggestion: "Use it as \"[\(name)]\" with \"packing\": \"numbered\".")
    }
  }

  func checkMemberName(_ name: String, forbidden: Set<String>, at place: [String])
    throws(SchemaError)
  {
    guard Identifier.isValid(name), !forbidden.contains(name) else {
      throw SchemaError(
        at: place, "\"\(name)\" cannot be a name in the models",
        suggestion: "Choose another Swift name; the wire's spelling stays in the entry's settings.")
    }
    if simpleNames.contains(name) || Identifier.forbiddenTypes.contains(name),
      !Identifier.keywords.contains(name)
    {
      throw SchemaError(at: place, "\"\(name)\" is also a type", suggestion: "Rename one of them.")
    }
  }

  func checkTypeName(_ name: String, at place: [String]) throws(SchemaError) {
    guard DocumentName.isValid(name) else {
      throw SchemaError(
        at: place, "\"\(name)\" cannot be the name of a type",
        suggestion: "Choose a capitalised name that Swift and Decant do not use.")
    }
  }

  private func checkCases(_ cases: [(name: String, value: String)], at place: [String])
    throws(SchemaError)
  {
    var values: Set<String> = []
    for (name, value) in cases {
      try checkMemberName(name, forbidden: Identifier.forbiddenCases, at: place + [name])
      guard values.insert(value).inserted else {
        throw SchemaError(at: place + [name], "another case already has the value \"\(value)\"")
      }
    }
  }
}
