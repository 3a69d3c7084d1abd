extension Schema {
  /// The schema with the types of `old` in place of those added since that are the same things, or nil
  /// if there is none. The old types may have to widen for their new places.
  package func reusingTypes(of old: Schema) -> Schema? {
    let known = Set(old.types.map(\.name))
    var (schema, hasChanged) = (self, false)
    // Contents come first, since a shell is the same as another only if they are.
    for _ in 0..<4 {
      let replacements = schema.twins(among: known) ?? schema.shells(among: known)
      guard let replacements else { break }
      schema.replace(replacements, keeping: known)
      hasChanged = true
    }
    return hasChanged ? schema : nil
  }

  private func twins(among known: Set<String>) -> [String: ValueType]? {
    let table = DeclaredSketch.Table(self)
    return withExtendedLifetime(table) {
      // What a client sends has types of its own, so only replies count.
      let replies = (api?.endpoints ?? []).compactMap { endpoint in
        endpoint.returns.map { (name: $0.leafType?.base ?? "", type: $0) }
      }
      let roots = documents.map { (name: $0.name, type: $0.type) } + replies
      let sites = Site.all(under: roots.map { ($0.name, table.records(in: $0.type)) })
        .filter { $0.variantValue == nil }
      let old = sites.filter {
        ValueType.named($0.object.type.typeName).names.allSatisfy(known.contains)
      }
      let added = sites.filter {
        !known.contains($0.object.type.name) && !$0.object.type.typeName.isGeneric
      }
      let twins = SharingRule.match(added, to: old, areReplies: api != nil)
      let pairs = zip(added, twins).compactMap { site, twin in
        twin.map { (site.object.type.name, ValueType.named($0.type.typeName)) }
      }
      return pairs.isEmpty ? nil : Dictionary(keepingFirst: pairs)
    }
  }

  /// The added structs that are one of the generic ones, around some argument.
  private func shells(among known: Set<String>) -> [String: ValueType]? {
    let generics = types.filter { known.contains($0.name) && $0.parameters.count == 1 }
    var found: [String: ValueType] = [:]
    for type in types where !known.contains(type.name) {
      found[type.name] = generics.lazy.compactMap { $0.use(for: type) }.first
    }
    return found.isEmpty ? nil : found
  }

  private mutating func replace(_ replacements: [String: ValueType], keeping known: Set<String>) {
    // An argument may itself be replaced.
    for _ in 0..<2 { updateWires { $0.substituting { replacements[$0] } } }
    let used = names(reachedFrom: Array(known) + rootWires.flatMap(\.type.names))
    types.removeAll { !used.contains($0.name) }
    // What was nested in a type that has gone stands by itself.
    let orphans = types.filter { $0.ownerName.map(used.contains) == false }.map {
      DraftType(handle: $0.name, wish: Words($0.simpleName), context: Words($0.ownerName ?? ""))
    }
    var others = self
    others.types.removeAll { $0.ownerName.map(used.contains) == false }
    renameTypes(TypePlacer.names(for: orphans, beside: others))
  }
}

extension NamedType {
  /// What stands for another struct that is this generic one: its use, or for a generic one its name.
  fileprivate func use(for other: NamedType) -> ValueType? {
    guard let own = record, let theirs = other.record, own.layout == theirs.layout,
      let content = own.properties.first(where: { $0.type.leafName == parameters[0] }),
      let held = theirs.properties.first(where: { $0.key == content.key }),
      content.dottedPaths == held.dottedPaths
    else { return nil }
    let keys = [own, theirs].map { Shape(keys: $0.knownKeys) }
    guard keys[0].resembles(keys[1]) else { return nil }
    var outer = content.type.unwrapped
    var argument = held.type.unwrapped
    while let element = outer.element {
      guard outer.emptyValue == argument.emptyValue, let inner = argument.element else {
        return nil
      }
      outer = element.unwrapped
      argument = inner.unwrapped
    }
    if own.layout == .idOrRecord, own.properties[0] != theirs.properties[0] { return nil }
    guard other.parameters.isEmpty else {
      return argument == .named(other.parameters[0]) ? .named(name) : nil
    }
    // An argument is written in the plain way, and cannot hold its own use.
    let isPlain = held.wire.leaf == WireType(argument).leaf && !held.wire.isEmbedded
    return isPlain && !argument.names.contains(other.name)
      ? .named(TypeName(name, [argument])) : nil
  }
}
