// From the types that the models declare to those that data has.

extension Schema {
  /// The types that values can have: each generic struct gives way to one struct for each of its
  /// uses, with the arguments in place of the parameters.
  package var concreteTypes: [NamedType] {
    let instances = Dictionary(grouping: instances()) { $0.typeName.base }
    return types.flatMap { $0.parameters.isEmpty ? [$0] : instances[$0.name] ?? [] }
  }

  /// The schema for an app or a page, which has none of the user's code and shows things in order:
  /// each of the user's own types is what the wire holds, and each set an array.
  package var selfContained: Schema {
    var held: [String: ValueType] = [:]
    for type in types where type != .upload {
      if case .external(let external) = type.definition { held[type.name] = external.type }
    }
    func ordered(_ wire: WireType) -> WireType {
      if case .set(let array) = wire { return ordered(array) }
      guard case .named(var use) = wire else { return wire.mapInner(ordered) }
      use.arguments = use.arguments.map { ordered(WireType($0)).type }
      return .named(use)
    }
    var schema = self
    schema.types.removeAll { held[$0.name] != nil }
    schema.updateWires { ordered($0.substituting { held[$0] }) }
    return schema
  }

  /// Changes every tree: those of the documents, the API, the properties, the variants and what is external.
  package mutating func updateWires(_ change: (WireType) -> WireType) {
    for index in documents.indices { documents[index].wire = change(documents[index].wire) }
    api?.updateWires(change)
    types = types.map { $0.mapWires(change) }
  }

  /// Changes each property of each struct. `update` also gets the type as it was.
  package mutating func updateProperties(_ update: (NamedType, inout Property) -> Void) {
    for (index, type) in types.enumerated() {
      guard var record = type.record else { continue }
      for position in record.properties.indices { update(type, &record.properties[position]) }
      types[index].definition = .record(record)
    }
  }

  /// Gives types new names, wherever they are declared or used.
  package mutating func renameTypes(_ names: [String: String]) {
    updateWires { $0.substituting { names[$0].map { .named($0) } } }
    for (index, type) in types.enumerated() {
      types[index].typeName.base = names[type.name] ?? type.name
    }
  }

  /// The structs that the uses of generic ones stand for, and then the uses inside those.
  ///
  /// It stops at a use that is nested too deeply to be read, since the rest could be without end.
  ///
  /// - Parameter coversUnused: Also gives each generic struct with `JSONValue` for its arguments.
  func instances(coversUnused: Bool = false) -> [NamedType] {
    let generics = types.filter { !$0.parameters.isEmpty }
    guard !generics.isEmpty else { return [] }
    let byName = Dictionary(keepingFirst: generics.map { ($0.name, $0) })
    var wires = rootWires + types.filter(\.parameters.isEmpty).flatMap(\.wires)
    if coversUnused {
      wires += generics.map { .named(TypeName($0.name, $0.parameters.map { _ in .json })) }
    }
    var (pending, seen, found) = (Array(wires.reversed()), Set<TypeName>(), [NamedType]())
    while let wire = pending.popLast() {
      guard case .named(let use) = wire.leaf, use.isGeneric, seen.insert(use).inserted
      else { continue }
      guard ValueType.named(use).nesting <= ValueType.depthLimit else { break }
      guard let instance = byName[use.base]?.specialized(for: use) else { continue }
      found.append(instance)
      pending += instance.wires.reversed()
    }
    return found
  }
}

extension NamedType {
  /// The trees in its definition.
  package var wires: [WireType] {
    switch definition {
    case .record(let record): record.properties.map(\.wire)
    case .union(let union): union.variants.map { .named($0.type) }
    case .external(let external): [WireType(external.type)]
    case .vocabulary: []
    }
  }

  package func mapWires(_ change: (WireType) -> WireType) -> NamedType {
    var type = self
    switch definition {
    case .record(var record):
      for index in record.properties.indices {
        record.properties[index].wire = change(record.properties[index].wire)
      }
      type.definition = .record(record)
    case .union(var union):
      for (index, variant) in union.variants.enumerated() {
        union.variants[index].type = change(.named(variant.type)).type.leafType ?? variant.type
      }
      type.definition = .union(union)
    case .external(var external):
      external.type = change(WireType(external.type)).type
      type.definition = .external(external)
    case .vocabulary: break
    }
    return type
  }

  fileprivate func specialized(for use: TypeName) -> NamedType? {
    guard use.arguments.count == parameters.count else { return nil }
    var instance = mapWires { wire in
      wire.substituting { name in parameters.firstIndex(of: name).map { use.arguments[$0] } }
    }
    instance.typeName = use
    instance.parameters = []
    return instance
  }
}
