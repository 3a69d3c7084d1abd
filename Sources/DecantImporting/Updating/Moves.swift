import DecantSchema

/// The operations and types that a newer spec has in another place, and that are still the same.
///
/// An operation is known by its `operationId`: see ``EndpointMoves``. A type has moved if its origin
/// is gone, and a new type with much the same members is used where it was.
struct Moves {
  /// The earlier schema, with its endpoints at their new paths.
  let schema: Schema
  /// One for each move.
  private(set) var lines: [String]
  /// By a type's former origin: its new one.
  private var newOrigins: [String: String] = [:]

  init(from old: Schema, to fresh: Schema, operationIDs: [String: String]) {
    let endpoints = EndpointMoves(from: old, to: fresh.api?.endpoints ?? [], ids: operationIDs)
    schema = endpoints.schema
    lines = endpoints.lines
    findMovedTypes(in: fresh)
  }

  var hasMovedTypes: Bool { !newOrigins.isEmpty }

  func withFormerOrigins(_ fresh: Schema) -> Schema {
    fresh.replacingOrigins(Dictionary(uniqueKeysWithValues: newOrigins.map { ($1, $0) }))
  }

  func withNewOrigins(_ merged: Schema) -> Schema { merged.replacingOrigins(newOrigins) }

  /// Walks both schemas side by side, from all that they are known to share.
  private mutating func findMovedTypes(in fresh: Schema) {
    let oldOrigins = Set(schema.types.compactMap(\.origin))
    let freshOrigins = Set(fresh.types.compactMap(\.origin))
    var gone = oldOrigins.subtracting(freshOrigins)
    var new = freshOrigins.subtracting(oldOrigins)
    guard !gone.isEmpty, !new.isEmpty else { return }

    let oldTypes = schema.typesByName
    let freshTypes = fresh.typesByName
    var pending = Self.pairs(schema.uses, fresh.uses)
    while let (ours, theirs) = pending.popLast() {
      guard let own = oldTypes[ours], let from = own.origin, gone.contains(from),
        let stated = freshTypes[theirs], let to = stated.origin, new.contains(to),
        own.resembles(stated)
      else { continue }
      gone.remove(from)
      new.remove(to)
      newOrigins[from] = to
      lines.append("\(own.name) has moved to \(to) in the spec")
      pending += Self.pairs(own.uses, stated.uses)
    }
  }

  /// The names of the types that stand in the same places.
  private static func pairs(_ old: [Use], _ fresh: [Use]) -> [(String, String)] {
    let stated = Dictionary(keepingFirst: fresh.map { ($0.place, $0.type?.leafName) })
    return old.compactMap { place, type in
      guard let ours = type?.leafName, case let theirs?? = stated[place] else { return nil }
      return (ours, theirs)
    }
  }
}

/// A place in a spec, in words that no renaming changes, and the type that stands there.
private typealias Use = (place: String, type: ValueType?)

extension Schema {
  fileprivate var uses: [Use] {
    var uses: [Use] = [("error", api?.error)]
    uses += documents.map { ("document " + $0.name, $0.type) }
    uses += (api?.failures.sorted ?? []).map { ("failure \($0)", $1) }
    for endpoint in api?.endpoints ?? [] {
      uses += endpoint.uses.map { ("\(endpoint.identity) \($0)", $1) }
    }
    for type in types {
      guard let origin = type.origin else { continue }
      uses += type.uses.map { ("\(origin) \($0)", $1) }
    }
    return uses
  }

  fileprivate func replacingOrigins(_ replacements: [String: String]) -> Schema {
    var schema = self
    for (index, type) in types.enumerated() {
      guard let origin = type.origin, let replacement = replacements[origin] else { continue }
      schema.types[index].origin = replacement
      let digests = schema.spec?.digests.removeValue(forKey: origin)
      schema.spec?.digests[replacement] = digests
    }
    return schema
  }
}

extension Endpoint {
  fileprivate var uses: [Use] {
    var uses: [Use] = [("reply", returns ?? reply.eventType), ("body", body.type)]
    uses += parameters.map { ("parameter " + $0.identity, $0.property.type) }
    uses += failures.sorted.map { ("failure \($0)", $1) }
    return uses
  }
}

extension NamedType {
  /// One for each member.
  fileprivate var uses: [Use] {
    switch definition {
    case .record(let record): record.properties.map { ($0.key, $0.type) }
    case .vocabulary(let cases): cases.map { ($0.value, nil) }
    case .union(let union): union.variants.map { ($0.value, .named($0.type)) }
    case .external: []
    }
  }

  /// Whether they have half of their members in common. The user's own type stands for any.
  fileprivate func resembles(_ other: NamedType) -> Bool {
    guard !isExternal else { return true }
    let ours = Set(uses.map(\.place)).union(record?.ignoredKeys ?? [])
    let theirs = Set(other.uses.map(\.place))
    return definition.kind == other.definition.kind
      && ours.intersection(theirs).count * 2 >= max(ours.count, theirs.count)
  }
}
