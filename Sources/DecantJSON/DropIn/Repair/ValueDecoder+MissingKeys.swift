// Keys that are absent, spelled another way, or have a declared default.

extension ValueDecoder {
  /// The member to read for a key that has no exact match, under `.anySpelling`.
  @inline(never) func memberInAnySpelling<Key: CodingKey>(for key: Key, isRequired: Bool) -> Node? {
    document.matchesAnySpelling ? unreadMember(resembling: key, isRequired: isRequired) : nil
  }

  /// For an optional that is absent: its member in another spelling, or else a hint about one.
  @inline(never) func memberForAbsentOptional<Key: CodingKey>(_ key: Key) -> Node? {
    let members = unreadMembers(resembling: key)
    guard let member = members.first else { return nil }
    if members.count == 1, document.matchesAnySpelling {
      noteReading(of: member, isRequired: false)
      return member
    }
    let names = members.map { document.wireKey(of: $0).text }
    let near = ValueDecoder(document: document, node: member, place: place)
    session.journal.recordOnce(
      .hint,
      members.count == 1
        ? near.fault(.nearMiss(wanted: key.stringValue))
        : fault(.rivalSpellings(wanted: key.stringValue, found: names)))
    for member in members { session.watch.mark(.read, member, in: document) }
    return nil
  }

  private func unreadMembers<Key: CodingKey>(resembling key: Key) -> [Node] {
    let members = document.members(of: node, resembling: key.stringValue)
    let isAnyRead = members.contains { isKey(document.name(of: $0, in: node), of: Key.self) }
    return isAnyRead ? [] : members
  }

  private func unreadMember<Key: CodingKey>(resembling key: Key, isRequired: Bool = true) -> Node? {
    let members = unreadMembers(resembling: key)
    guard members.count == 1 else { return nil }
    noteReading(of: members[0], isRequired: isRequired)
    return members[0]
  }

  /// Whether another property reads this name. A key type that takes any string cannot tell.
  private func isKey<Key: CodingKey>(_ name: String, of _: Key.Type) -> Bool {
    Key(stringValue: name) != nil && Key(stringValue: "\u{0}") == nil
  }

  @inline(never) func decodeMissing<Value: Decodable, Key: CodingKey>(
    _ type: Value.Type, forKey key: Key
  ) throws -> Value {
    if let member = memberInAnySpelling(for: key, isRequired: true) {
      return try child(member, key: key, as: type).decodeProperty(type)
    }
    let missing = child(node, key: key, as: type, step: .missingKey)
    guard missing.isOpen else { throw missingKeyError(key, as: type) }
    if let member = unreadMember(resembling: key) {
      let found = child(member, key: key, as: type)
      found.record(.repaired, .respelledKey(wanted: key.stringValue))
      return try found.decodeProperty(type)
    }
    guard let value = try hasRivalSpellings(of: key) ? nil : missing.declaredDefault(type) else {
      throw missingKeyError(key, as: type)
    }
    return value
  }

  /// Whether the value was sent under two other spellings, so that a default would replace it.
  private func hasRivalSpellings<Key: CodingKey>(of key: Key) -> Bool {
    guard place.type is any DecodingDefaults.Type else { return false }
    let folded = Spelling.folded(key.stringValue)
    return document.children(of: node).contains {
      let name = document.name(of: $0, in: node)
      return Spelling.folded(name) == folded && !isKey(name, of: Key.self)
    }
  }

  /// The member for a key that a nested container needs.
  func requiredMember<Key: CodingKey>(_ key: Key) throws -> Node {
    if let member = member(named: key.stringValue, isRequired: true)
      ?? memberInAnySpelling(for: key, isRequired: true)
    {
      return member
    }
    let type = Place.Container.self
    guard child(node, key: key, as: type, step: .missingKey).isOpen,
      let member = unreadMember(resembling: key)
    else { throw missingKeyError(key, as: type) }
    child(member, key: key, as: type).record(.repaired, .respelledKey(wanted: key.stringValue))
    return member
  }

  func missingKeyError<Key: CodingKey>(_ key: Key, as type: Any.Type) -> any Error {
    let missing = child(node, key: key, as: type, step: .missingKey)
    let settings = session.journal.settings
    // Only an error that will be shown is worth the search; probing throws many that are not.
    let isShown =
      missing.isOpen
      ? document.isReporting || settings.tolerance != .salvage : settings.tolerance == .strict
    var nearest: String?
    if isShown {
      let names = document.children(of: node).prefix(Spelling.candidateLimit).lazy.map {
        document.name(of: $0, in: node)
      }
      nearest = Spelling.nearest(to: key.stringValue, in: names.filter { !isKey($0, of: Key.self) })
    }
    return missing.raise(missing.fault(.missingKey(key.stringValue, nearest: nearest))) {
      .keyNotFound(key, $0)
    }
  }

  /// Decodes the value of a required key, which may fall back on its default if it is null.
  @inline(__always) func decodeProperty<Value: Decodable>(_ type: Value.Type) throws -> Value {
    node.isNull ? try decodeNullProperty(type) : try decodeValue(type)
  }

  @inline(never) private func decodeNullProperty<Value: Decodable>(_ type: Value.Type) throws
    -> Value
  {
    do {
      return try decodeValue(type)
    } catch {
      guard isOpen, let value = try declaredDefault(type) else { throw error }
      session.trail.end()
      return value
    }
  }

  private func declaredDefault<Value: Decodable>(_ type: Value.Type) throws -> Value? {
    guard let name = place.key?.stringValue, let owner = place.owner as? any DecodingDefaults.Type,
      let declared = owner.decodingDefaults[name]
    else { return nil }
    // A literal has its own idea of its type: 20 is an Int even where a Double is wanted.
    let literal: JSONValue? =
      switch declared {
      case let number as Int: Wire.value(number)
      case let number as Double: Wire.value(number)
      case let text as String: .string(text)
      default: nil
      }
    guard let value = declared as? Value ?? (try? literal?.decode(type)) else {
      throw raise(fault(.unusableDefault(key: name, Wanted(.other, type))))
    }
    record(.repaired, .defaulted(key: name))
    return value
  }
}
