/// The members of an object.
///
/// These methods run unspecialised, since the key type belongs to the model's module. So each gets
/// its key's string and hands over to code that is not generic in it.
struct KeyedContainer<Key: CodingKey>: KeyedDecodingContainerProtocol {
  let decoder: ValueDecoder

  var codingPath: [any CodingKey] { decoder.codingPath }

  var allKeys: [Key] {
    let document = decoder.document
    let object = decoder.node
    // A model that asks for all keys has no fixed ones, so they are data.
    if Key(stringValue: "\u{0}") != nil {
      decoder.session.journal.markDictionary(at: decoder.offset)
    }
    return document.children(of: object).compactMap { member in
      let name = document.name(of: member, in: object)
      guard document.member(of: object, named: name) == member else { return nil }
      if let key = Key(stringValue: name) { return key }
      guard document.matchesAnySpelling else { return nil }
      let camelCase = KeyNames.camelCase(String(name.map { $0 == "-" ? "_" : $0 }))
      let spellings = [
        camelCase, camelCase.prefix(1).lowercased() + camelCase.dropFirst(), name.lowercased(),
      ]
      return spellings.lazy.compactMap(Key.init(stringValue:)).first {
        document.member(of: object, named: $0.stringValue) == nil
      }
    }
  }

  func contains(_ key: Key) -> Bool { member(for: key) != nil }

  func decodeNil(forKey key: Key) throws -> Bool {
    guard let member = member(for: key) else {
      throw decoder.missingKeyError(key, as: Never.self)
    }
    return member.isNull
  }

  // This one method stands for the protocol's many, one for each scalar type.

  @inline(__always) func decode<Value: Scalar>(_ type: Value.Type, forKey key: Key) throws -> Value
  {
    try decoder.quickScalar(type, named: key.stringValue) ?? decodeSlowly(type, forKey: key)
  }

  // A debug build specialises nothing, so the commonest types have methods of their own.

  func decode(_ type: String.Type, forKey key: Key) throws -> String {
    if let member = decoder.member(named: key.stringValue, isRequired: true),
      let value = String(quickly: member, in: decoder.document)
    {
      return value
    }
    return try decodeSlowly(type, forKey: key)
  }

  func decode(_ type: Int.Type, forKey key: Key) throws -> Int {
    if let member = decoder.member(named: key.stringValue, isRequired: true),
      let value = Int(quickly: member, in: decoder.document)
    {
      return value
    }
    return try decodeSlowly(type, forKey: key)
  }

  func decode(_ type: Bool.Type, forKey key: Key) throws -> Bool {
    if let member = decoder.member(named: key.stringValue, isRequired: true),
      let value = Bool(quickly: member, in: decoder.document)
    {
      return value
    }
    return try decodeSlowly(type, forKey: key)
  }

  @_transparent func optionalScalar<Value: Scalar>(_ type: Value.Type, forKey key: Key) throws
    -> Value?
  {
    if let value = decoder.quickOptionalScalar(type, named: key.stringValue) { return value }
    return try decodeSlowlyIfPresent(type, forKey: key)
  }

  func decode<Value: Decodable>(_ type: Value.Type, forKey key: Key) throws -> Value {
    guard let member = decoder.member(named: key.stringValue, isRequired: true) else {
      return try decoder.decodeMissing(type, forKey: key)
    }
    return try decoder.child(member, key: key, as: type).decodeProperty(type)
  }

  func decodeIfPresent<Value: Decodable>(_ type: Value.Type, forKey key: Key) throws -> Value? {
    guard let member = optionalMember(for: key), !member.isNull else { return nil }
    return try decoder.child(member, key: key, as: type, step: .optionalKey)
      .decodeOrDrop(type, .madeNil)
  }

  @inline(never) func decodeSlowly<Value: Decodable>(_ type: Value.Type, forKey key: Key)
    throws -> Value
  {
    try decode(type, forKey: key)
  }

  @inline(never) private func decodeSlowlyIfPresent<Value: Scalar>(
    _ type: Value.Type, forKey key: Key
  )
    throws -> Value?
  {
    guard let member = optionalMember(for: key), !member.isNull else { return nil }
    let child = decoder.child(member, key: key, as: type, step: .optionalKey)
    // This is what the error would come to, without the cost of throwing it.
    if type != String.self, child.isOpen, child.token?.isPlaceholder == true,
      !child.isNonConformingFloat
    {
      child.record(.repaired, .placeholder)
      return nil
    }
    return try child.decodeOrDrop(type, .madeNil)
  }

  func nestedContainer<NestedKey: CodingKey>(keyedBy type: NestedKey.Type, forKey key: Key) throws
    -> KeyedDecodingContainer<NestedKey>
  {
    try nested(try decoder.requiredMember(key), key: key).container(keyedBy: type)
  }

  func nestedUnkeyedContainer(forKey key: Key) throws -> any UnkeyedDecodingContainer {
    try nested(try decoder.requiredMember(key), key: key).unkeyedContainer()
  }

  func superDecoder() throws -> any Decoder {
    try superDecoder(for: PlainKey(stringValue: "super"))
  }

  func superDecoder(forKey key: Key) throws -> any Decoder { try superDecoder(for: key) }

  /// Foundation treats a missing key here as a null.
  private func superDecoder(for key: some CodingKey) throws -> ValueDecoder {
    if let member = member(for: key) { return nested(member, key: key) }
    let null = try Document(
      "null".withBytes(OwnedBytes.init), at: decoder, basePath: decoder.path + [key])
    let place = decoder.place.child(.embedded, Place.Container.self, key: key, in: null)
    return ValueDecoder(document: null, node: null.root, place: place)
  }

  private func nested(_ member: Node, key: some CodingKey) -> ValueDecoder {
    decoder.child(member, key: key, as: Place.Container.self)
  }

  @inline(__always) private func member(for key: some CodingKey) -> Node? {
    decoder.member(named: key.stringValue, isRequired: false)
      ?? decoder.memberInAnySpelling(for: key, isRequired: false)
  }

  @inline(__always) private func optionalMember(for key: Key) -> Node? {
    decoder.member(named: key.stringValue, isRequired: false)
      ?? (decoder.looksForOtherSpellings ? decoder.memberForAbsentOptional(key) : nil)
  }
}

extension ValueDecoder {
  @_transparent func member(named name: String, isRequired: Bool) -> Node? {
    guard let member = document.member(of: node, named: name) else { return nil }
    if document.isWatched { noteReading(of: member, isRequired: isRequired) }
    return member
  }

  @inline(__always) fileprivate var looksForOtherSpellings: Bool {
    document.isReporting || document.matchesAnySpelling
  }

  /// The value, if it is there in its everyday form.
  @_transparent fileprivate func quickScalar<Value: Scalar>(_: Value.Type, named name: String)
    -> Value?
  {
    guard let member = member(named: name, isRequired: true) else { return nil }
    return Value(quickly: member, in: document)
  }

  /// The same for an optional, which may also be null or plainly absent.
  @_transparent fileprivate func quickOptionalScalar<Value: Scalar>(
    _: Value.Type, named name: String
  ) -> Value?? {
    guard let member = member(named: name, isRequired: false) else {
      return looksForOtherSpellings ? nil : .some(nil)
    }
    if member.isNull { return .some(nil) }
    guard let value = Value(quickly: member, in: document) else { return nil }
    return .some(.some(value))
  }
}
