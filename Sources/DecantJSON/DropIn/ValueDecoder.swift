/// The decoder for one value, which is its single-value container too.
///
/// It is three words, so an existential holds it without an allocation.
struct ValueDecoder {
  let document: Document
  let node: Node
  let place: Place

  /// Decodes this value as the type that its place was made for.
  @inline(__always) func decodeValue<Value: Decodable>(_ type: Value.Type) throws -> Value {
    guard place.usesOwnInit else { return try place.decodeByRoute(type, from: self) }
    return try noticingErrors { try Value(from: self) }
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
        reversed.append(PlainKey(.index(document.children(of: array).position(of: node))))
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
    let container = KeyedContainer<Key>(decoder: try keyed())
    // An error reply, or records under keys, must not pass for one element with nothing in it.
    if place.step == .lone, container.decoder.node.count > 0, container.allKeys.isEmpty {
      throw mismatch(.array)
    }
    return KeyedDecodingContainer(container)
  }

  func keyed() throws -> ValueDecoder {
    let object = node.isObject ? self : try repairedObject(as: .object) ?? self
    if object.document.usesNames(object.node) { try object.assignNames() }
    return object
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
    try Value(quickly: node, in: document) ?? decodeInPlace(type)
  }

  func decode<Value: Decodable>(_ type: Value.Type) throws -> Value { try decodeInPlace(type) }
}
