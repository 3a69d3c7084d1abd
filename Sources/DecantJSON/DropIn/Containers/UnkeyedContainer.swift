/// The elements of an array, for a model that reads them one by one.
struct UnkeyedContainer: UnkeyedDecodingContainer {
  let decoder: ValueDecoder
  let elements: ValueDecoder.Elements
  private(set) var currentIndex = 0

  init(decoder: ValueDecoder, elements: ValueDecoder.Elements) {
    (self.decoder, self.elements) = (decoder, elements)
  }

  var codingPath: [any CodingKey] { decoder.codingPath }
  var count: Int? { elements.count }
  var isAtEnd: Bool { currentIndex >= elements.count }

  mutating func decodeNil() throws -> Bool {
    guard try next(as: Never.self).decodeNil() else { return false }
    currentIndex += 1
    return true
  }

  // This one method stands for the protocol's many, one for each scalar type.

  @inline(__always) mutating func decode<Value: Scalar>(_ type: Value.Type) throws -> Value {
    guard !isAtEnd, let value = Value(quickly: elements.nodes[currentIndex], in: elements.document)
    else { return try advancing(as: type) { try $0.decodeValue(type) } }
    currentIndex += 1
    return value
  }

  mutating func decode<Value: Decodable>(_ type: Value.Type) throws -> Value {
    try advancing(as: type) { try $0.decodeValue(type) }
  }

  mutating func decodeIfPresent<Value: Decodable>(_ type: Value.Type) throws -> Value? {
    try optional(type)
  }

  mutating func optional<Value: Decodable>(_: Value.Type) throws -> Value? {
    isAtEnd ? nil : try decode(Value?.self)
  }

  mutating func nestedContainer<Key: CodingKey>(keyedBy type: Key.Type) throws
    -> KeyedDecodingContainer<Key>
  {
    try advancing(as: Place.Container.self) { try $0.container(keyedBy: type) }
  }

  mutating func nestedUnkeyedContainer() throws -> any UnkeyedDecodingContainer {
    try advancing(as: Place.Container.self) { try $0.unkeyedContainer() }
  }

  mutating func superDecoder() throws -> any Decoder {
    try advancing(as: Place.Container.self) { $0 }
  }

  /// Moves on only if `body` succeeds, so that a model can try the element as another type.
  mutating func advancing<Result>(
    as type: Any.Type, _ body: (ValueDecoder) throws -> Result
  )
    throws -> Result
  {
    let result = try body(next(as: type))
    currentIndex += 1
    return result
  }

  private func next(as type: Any.Type) throws -> ValueDecoder {
    guard !isAtEnd else {
      let key = PlainKey(.index(currentIndex))
      throw decoder.request(Never.self).raise(decoder.fault(.tooFewElements)) {
        .valueNotFound(
          type,
          .init(
            codingPath: $0.codingPath + [key], debugDescription: $0.debugDescription,
            underlyingError: $0.underlyingError))
      }
    }
    let document = elements.document
    return ValueDecoder(
      document: document, node: elements.nodes[currentIndex],
      place: elements.place.child(elements.step, type, in: document))
  }
}
