extension SchemaValidator {
  func checkParameters(of type: NamedType, at place: [String]) throws(SchemaError) {
    guard !type.parameters.isEmpty else { return }
    guard let record = type.record, record.layout != .slots, type.ownerName == nil,
      type.name != "Set"
    else {
      throw SchemaError(
        at: place, "\(type.name) cannot have parameters",
        suggestion: "Only a struct of your own at the top level, without numbered keys, is generic."
      )
    }
    for (index, name) in type.parameters.enumerated() {
      try checkTypeName(name, at: place)
      guard types[name] == nil, schema.document(named: name) == nil,
        type.parameters.firstIndex(of: name) == index
      else {
        throw SchemaError(
          at: place, "the parameter \(name) has the name of another type",
          suggestion: "Declare it as \(type.name)<Element>, and use it as \(type.name)<\(name)>.")
      }
    }
  }

  func checkArguments(_ arguments: [ValueType], of type: NamedType, at place: [String])
    throws(SchemaError)
  {
    guard arguments.count == type.parameters.count else {
      throw type.parameters.isEmpty
        ? SchemaError(
          at: place, "\(type.name) is not generic",
          suggestion: "Remove its arguments, or declare it as \"\(type.name)<Element>\".")
        : SchemaError(
          at: place, "\(type.name) needs one type for each of its parameters",
          suggestion: "Write it like \(type.declaredName), with types in their places.")
    }
    for argument in arguments {
      try check(argument, at: place)
      guard argument.isOptional else { continue }
      throw SchemaError(
        at: place, "the argument \(argument) cannot be optional",
        suggestion: "Put the ? on the property of \(type.name) that may be absent.")
    }
  }

  /// Checks what only the arguments can break.
  func checkInstances() throws(SchemaError) {
    for instance in schema.instances(coversUnused: true) {
      guard let record = instance.record, let generic = types[instance.typeName.base]
      else { continue }
      let place = ["types", generic.declaredName, "properties"]
      for property in record.properties where property.type.nesting > ValueType.depthLimit {
        throw SchemaError(
          at: place + [property.name],
          "the type of \(property.name) would be nested over \(ValueType.depthLimit) deep",
          suggestion: "Inside \(generic.name), pass its parameters on as they are.")
      }
    }
  }

  /// A file may have its own `Data`, `UUID` or `Set`, and then the models cannot use Swift's.
  func checkHiddenTypes() throws(SchemaError) {
    let hidden = schema.hiddenTypes
    guard !hidden.isEmpty else { return }
    func check(_ wire: WireType, at place: [String]) throws(SchemaError) {
      for node in wire.nodes {
        guard let name = node.builtInName, hidden.contains(name) else { continue }
        throw SchemaError(
          at: place, "this file's own \(name) hides the built-in one",
          suggestion: "Rename the file's \(name).")
      }
    }
    for document in schema.documents { try check(document.wire, at: ["documents", document.name]) }
    for wire in schema.api?.wires ?? [] { try check(wire, at: ["api"]) }
    for type in schema.concreteTypes {
      let place = ["types", types[type.typeName.base]?.declaredName ?? type.name]
      for wire in type.wires { try check(wire, at: place) }
    }
  }
}

extension Schema {
  /// The built-in names that the schema uses for something of its own.
  fileprivate var hiddenTypes: Set<String> {
    let own = types.flatMap { [$0.simpleName] + $0.parameters } + rootNames
    return Set(own).intersection(["Data", "UUID", "Set"])
  }

  /// Keeps as text whatever was inferred to be a `Data` or a `UUID` that the schema hides.
  package mutating func avoidHiddenTypes() {
    let hidden = hiddenTypes
    guard !hidden.isEmpty else { return }
    updateWires {
      hidden.contains($0.leaf.builtInName ?? "") ? $0.replacingLeaf(with: .scalar(.string)) : $0
    }
  }
}

extension WireType {
  fileprivate var builtInName: String? {
    if case .set = self { return "Set" }
    return if case .scalar(let scalar, _) = self { scalar.type.description } else { nil }
  }
}
