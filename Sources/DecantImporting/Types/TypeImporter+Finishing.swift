import DecantSchema

extension TypeImporter {
  /// Names the types and adds them to a schema that so far refers to them by their handles.
  func finish(into schema: inout Schema) {
    drain()
    var origins: Set<String> = []
    schema.types = entries.map { entry in
      var type = NamedType(name: entry.draft.handle, definition: entry.draft.definition)
      let numbered = (2...).lazy.map { "\(entry.origin) (\($0))" }
      type.origin =
        origins.insert(entry.origin).inserted
        ? entry.origin : numbered.first { origins.insert($0).inserted }
      type.remarks = entry.remarks
      return type
    }
    let survivors = joinTwins(in: &schema)
    schema.ignoreUndeclaredTags()
    let recursion = Recursion(schema)
    schema.updateProperties { type, property in
      guard recursion.isEndless(property, of: type.name) else { return }
      property.wire = property.wire.madeOptional
      property.reason = "the spec requires it, but then no value would have an end"
    }
    schema.renameTypes(names(survivors: survivors, beside: schema))
    schema.avoidHiddenTypes()
  }

  /// Makes one type of those that the spec spells out alike, under one name, in several places.
  private func joinTwins(in schema: inout Schema) -> [String: String] {
    struct Likeness: Hashable {
      let wish: Words
      let definition: NamedType.Definition
    }
    let wishes = Dictionary(
      uniqueKeysWithValues: entries.filter { $0.definition == nil }.map {
        ($0.draft.handle, $0.draft.wish)
      })
    var survivors: [String: String] = [:]
    while true {
      var firsts = [Likeness: String]()
      var joined = [String: String]()
      for type in schema.types {
        guard let wish = wishes[type.name] else { continue }
        let likeness = Likeness(wish: wish, definition: type.definition)
        if let first = firsts[likeness] {
          joined[type.name] = first
        } else {
          firsts[likeness] = type.name
        }
      }
      guard !joined.isEmpty else { return survivors }
      schema.types.removeAll { joined[$0.name] != nil }
      schema.renameTypes(joined)
      survivors = survivors.mapValues { joined[$0] ?? $0 }.merging(joined) { $1 }
    }
  }

  private func names(survivors: [String: String], beside schema: Schema) -> [String: String] {
    var users: [String: [String]] = [:]
    for draft in entries.map(\.draft) {
      users[survivors[draft.handle] ?? draft.handle, default: []] += draft.users.map {
        survivors[$0] ?? $0
      }
    }
    let roots = Dictionary(keepingFirst: schema.documents.map { ($0.type.description, $0.name) })
    var taken = Set(schema.rootNames.map { $0.lowercased() })
    let owner = schema.rootNames.first ?? ""
    let namespaces = Namespaces(entries.compactMap(\.definition?.definedName))
    var drafts = entries.filter { survivors[$0.draft.handle] == nil }.map { entry in
      var draft = entry.draft
      draft.users = users[draft.handle] ?? []
      if entry.definition?.parent == nil, let name = roots[draft.handle] {
        draft.fixedName = name
      } else if let name = entry.definition?.definedName.map(namespaces.name(for:)) {
        // `Error` or `Image` would hide a type that the app needs.
        let stem = Identifier.wellKnownTypes.contains(name) ? owner + name : name
        func claim(_ name: String) -> Bool { taken.insert(name.lowercased()).inserted }
        draft.fixedName = [stem, stem + "Model"].first(where: claim) ?? stem.numbered(until: claim)
      }
      draft.weight = draft.fixedName == nil ? Set(draft.users).count : .max
      return draft
    }
    // The placer keeps the end of a long wish, and an operation's types would lose their verb.
    for (index, draft) in drafts.enumerated()
    where draft.fixedName == nil && draft.users.isEmpty && draft.wish.spelled.count > 4 {
      let name = String(typeNameLike: draft.wish.longUpperCamel)
      if taken.insert(name.lowercased()).inserted { drafts[index].fixedName = name }
    }
    var bare = schema
    bare.types = []
    return TypePlacer.names(for: drafts, beside: bare)
  }
}

/// Takes the namespace off a name such as `io.shop.v1.Order`, as far as it stays the only one.
private struct Namespaces {
  /// With fewer, as in `checkout.session`, each part says something.
  private static let fewestParts = 3

  /// How many names have each ending.
  private var counts: [String: Int] = [:]

  init(_ names: [String]) {
    for ending in Set(names).flatMap(Self.endings) { counts[ending, default: 0] += 1 }
  }

  func name(for whole: String) -> String {
    let endings = Self.endings(of: whole)
    return endings.first { counts[$0] == 1 } ?? String(typeNameLike: whole)
  }

  /// The shortest first.
  private static func endings(of name: String) -> [String] {
    let parts = name.split(separator: ".")
    guard parts.count >= fewestParts else { return [String(typeNameLike: name)] }
    return parts.indices.reversed().filter { parts[$0].first?.isLetter == true }.map {
      String(typeNameLike: parts[$0...].joined(separator: "."))
    }
  }
}

extension String {
  /// The spec's name for a type, if Swift's conventions allow it, or else the nearest that they do.
  init(typeNameLike name: String) {
    let pieces = name.split { !$0.isLetter && !$0.isNumber }.map { piece in
      piece.first?.isUppercase == true
        && (piece.count == name.count || piece.contains(where: \.isLowercase))
        || piece.first?.isNumber == true
        ? String(piece) : Words(String(piece)).longUpperCamel
    }
    let whole = pieces.joined()
    let joined = whole.count > Words.longestDeclaredName ? Words(whole).longUpperCamel : whole
    self =
      Identifier.isValid(joined) && joined.first?.isUppercase == true
      ? joined : Identifier.isValid("Model" + joined) ? "Model" + joined : "Model"
  }
}

extension Schema {
  /// A discriminator need not be among a kind's properties, and is no new key for that.
  fileprivate mutating func ignoreUndeclaredTags() {
    var tags: [String: Set<String>] = [:]
    for case .union(let union) in types.map(\.definition) {
      for variant in union.variants { tags[variant.type.base, default: []].insert(union.tag) }
    }
    for (index, type) in types.enumerated() {
      guard var record = type.record, let own = tags[type.name] else { continue }
      record.ignoredKeys = own.subtracting(record.properties.map(\.key)).sorted()
      types[index].definition = .record(record)
    }
  }
}
