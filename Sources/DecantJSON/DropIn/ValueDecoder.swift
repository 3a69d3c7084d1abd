/// The decoder for one value, which is its single-value container too.
///
/// It is three words, so an existential holds it without an allocation.
struct ValueDecoder {
  let document: Document
  let node: Node
  let place: Place

  /// Decodes this value as the type that its place was made for.
  @inline(__always) func decodeValue<Value: Decodable>(_ type: Value.Type) throws -> Value {
    if document.isWatched { return try decodeWatched(type) }
    guard place.usesOwnInit else { return try place.decodeByRoute(type, from: self) }
    return try noticingErrors { try type.init(from: self) }
  }

  @inline(never) private func decodeWatched<Value: Decodable>(_ type: Value.Type) throws -> Value {
    try watching(as: type) { try place.decodeByRoute(type, from: self) }
  }

  /// Decodes this value as another type, for one whose `init(from:)` was called directly.
  func decodeInPlace<Value: Decodable>(_ type: Value.Type) throws -> Value {
    try sameValue(as: type).decodeValue(type)
  }

  @inline(__always) func sameValue(as type: Any.Type, step: Place.Step = .same) -> ValueDecoder {
    ValueDecoder(document: document, node: node, place: place.child(step, type, in: document))
  }

  @inline(__always) func child<Key: CodingKey>(
    _ member: Node, key: Key, as type: Any.Type, step: Place.Step = .key
  ) -> ValueDecoder {
    ValueDecoder(
      document: document, node: member, place: place.child(step, type, key: key, in: document))
  }
}

extension ValueDecoder: Decoder {
  var userInfo: [CodingUserInfoKey: Any] { session.strategies.userInfo }

  var codingPath: [any CodingKey] {
    session.hasShownPath = true
    return path
  }

  /// The place knows the model's keys, and the index knows the positions in collections.
  var path: [any CodingKey] {
    var reversed: [any CodingKey] = []
    var (place, node) = (place, node)
    while let parent = place.parent, place.step != .embedded {
      switch place.step {
      case .key, .optionalKey:
        if let key = place.key { reversed.append(key) }
        node = document.parent(of: node)
      case .element:
        let array = document.parent(of: node)
        let position = document.children(of: array).position(of: node)
        reversed.append(
          array.isArray
            ? PlainKey(.index(position)) : PlainKey(stringValue: document.wireKey(of: node).text))
        node = array
      case .entry:
        let object = document.parent(of: node)
        reversed.append(document.entryKey(of: node, in: object, of: parent.type))
        node = object
      case .root, .embedded, .missingKey, .same, .request, .lone: break
      }
      place = parent
    }
    return document.basePath + reversed.reversed()
  }

  func container<Key: CodingKey>(keyedBy _: Key.Type) throws -> KeyedDecodingContainer<Key> {
    let object = try (node.isObject ? self : repairedObject()).withNames()
    if object.document.isWatched { session.watch.mark(.opened, object.node, in: object.document) }
    return KeyedDecodingContainer(KeyedContainer<Key>(decoder: object))
  }

  /// This object, ready to be searched.
  @inline(__always) func withNames() throws -> ValueDecoder {
    if document.usesNames(node) { try assignNames() }
    return self
  }

  func unkeyedContainer() throws -> any UnkeyedDecodingContainer {
    UnkeyedContainer(decoder: self, elements: try elements())
  }

  func singleValueContainer() -> any SingleValueDecodingContainer { self }
}

extension ValueDecoder: SingleValueDecodingContainer {
  func decodeNil() -> Bool { node.isNull }

  // This one method stands for the protocol's many, one for each scalar type.
  @inline(__always) func decode<Value: Scalar>(_ type: Value.Type) throws -> Value {
    if !document.isWatched, let value = Value(quickly: node, in: document) { return value }
    return try decodeInPlace(type)
  }

  func decode<Value: Decodable>(_ type: Value.Type) throws -> Value { try decodeInPlace(type) }
}

extension ValueDecoder {
  /// Nil for another decoder. Comparing the types first saves a slow cast that fails.
  @inline(__always) init?(_ decoder: any Decoder) {
    guard type(of: decoder) == Self.self, let own = decoder as? Self else { return nil }
    self = own
  }
}
