import DecantSchema

// A wrapper stays for as long as no value is lost by it. A new key beside the value becomes a property
// of the struct around it. Around an element it has no such place, so the wrapper becomes a struct.

extension Widener {
  /// Where the wrappers that are being widened stand.
  struct Holder {
    var owner: String
    /// The keys that lead to the next wrapper.
    var path: [String]
    /// How many wrappers from here on are around the property's whole value.
    var wholeCount: Int
  }

  func widened(_ inner: WireType, under name: String, to values: Observation, key: Words)
    -> WireType
  {
    guard values.kinds.isSubset(of: [.object]), values.object?.entry == nil else {
      // Several properties cannot each hold the whole, so there the check fails instead.
      return isShared ? inner.wrapped(in: [name]) : .scalar(.json)
    }
    if let object = values.object { merger.forgetVariants(of: object) }
    merger.finish()
    let outer = holder
    defer { holder = outer }
    let others = unreadKeys(in: values.object, beside: name)
    if let outer, !others.keys.isEmpty {
      guard outer.wholeCount > 0 else {
        let whole = makeStruct(around: inner, under: name, for: values, key: key, in: outer)
        return values.objects < values.count ? whole.madeOptional : whole
      }
      setAside(others, in: &newWrappedKeys[outer.owner, default: [:]][outer.path])
    }
    holder?.path.append(name)
    holder?.wholeCount -= 1
    let content = values.object?[name] ?? Observation()
    let wider = widened(inner, to: content, key: key).wrapped(in: [name])
    return content.count < values.count ? wider.madeOptional : wider
  }

  /// Whether several properties are in the wrapper that comes next.
  private var isShared: Bool {
    guard let holder, case .record(let record)? = self[holder.owner] else { return false }
    return record.properties.count { $0.keyPath.starts(with: holder.path) } > 1
  }

  private func unreadKeys(in object: ObjectEvidence?, beside name: String) -> ObjectEvidence {
    let others = ObjectEvidence()
    guard let object, object.keys != [name], let holder,
      case .record(let record)? = self[holder.owner]
    else { return others }
    let known = Set(record.properties.flatMap(\.dottedPaths) + record.ignoredKeys)
    // The properties of one wrapper all meet its keys, and may set them aside only once.
    let taken = newWrappedKeys[holder.owner]?[holder.path]?.current
    for (key, values) in object.fields
    where key != name && !known.contains((holder.path + [key]).joined(separator: "."))
      && taken?[key] !== values
    {
      others.add(values, for: key)
    }
    return others
  }

  private func makeStruct(
    around inner: WireType, under name: String, for values: Observation, key: Words,
    in holder: Holder
  ) -> WireType {
    let parameters = instance?.parameters ?? []
    guard !inner.type.names.contains(where: parameters.contains),
      case .record(let owner)? = self[holder.owner]
    else { return .scalar(.json) }
    var namer = MemberNamer(keys: [name], typeName: Words(""))
    var property = Property(name: namer.names(for: [name])[0], key: name, wire: inner)
    if case .lenient = inner.withoutWrappers { property.wire = inner.madeOptional }
    var record = Record(properties: [property], seen: Record.enoughRecords)
    let prefix = holder.path.joined(separator: ".") + "."
    record.ignoredKeys = owner.ignoredKeys.filter { $0.hasPrefix(prefix) }.map {
      String($0.dropFirst(prefix.count))
    }
    let typeName = add(record, wishing: key.singular, in: holder.owner)
    pending.append((TypeName(typeName), values))
    return .named(typeName)
  }

  /// Properties for the keys that have turned up in a struct's wrappers.
  func wrappedProperties(
    adding record: Record, in owner: TypeBuilder.Owner, with builder: TypeBuilder
  )
    -> [Property]
  {
    var known = record
    // A family of numbered keys cannot stand in a wrapper.
    (known.folds, known.ignoredKeys) = (false, [])
    for (path, extra) in wrappedKeys(of: owner.handle) {
      for var property in builder.properties(of: extra, in: owner, adding: known) {
        property.wire = property.wire.wrapped(in: path.dropFirst() + [property.key])
        property.key = path[0]
        known.properties.append(property)
      }
    }
    return Array(known.properties.dropFirst(record.properties.count))
  }

  func wrappedKeys(of typeName: String) -> [(path: [String], extra: ObjectEvidence)] {
    (newWrappedKeys[typeName] ?? [:]).map { ($0, $1.current) }.sorted {
      $0.path.lexicographicallyPrecedes($1.path)
    }
  }
}

extension Observation {
  /// How many of the objects here have a value under the key.
  func objects(with key: String) -> Int {
    let kinds = object.map { [$0] + $0.variants.map(\.object) } ?? []
    return kinds.compactMap { $0[key] }.reduce(0) { $0 + $1.count - $1.nulls }
  }
}
