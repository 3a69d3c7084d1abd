/// The elements of an array, for a model that reads them one by one.
struct UnkeyedContainer: UnkeyedDecodingContainer {
  /// No model has this many types to try. One that fails so often on an element is in a loop.
  private static var attemptLimit: Int { 256 }

  let decoder: ValueDecoder
  let elements: ValueDecoder.Elements
  private(set) var currentIndex = 0
  private var failures = (index: 0, count: 0)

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
    guard !isAtEnd, !elements.document.isWatched,
      let value = Value(quickly: elements[currentIndex], in: elements.document)
    else { return try advancing(as: type) { try $0.decodeValue(type) } }
    currentIndex += 1
    return value
  }

  mutating func decode<Value: Decodable>(_ type: Value.Type) throws -> Value {
    try advancing(as: type) { try $0.decodeValue(type) }
  }

  mutating func decodeIfPresent<Value: Decodable>(_ type: Value.Type) throws -> Value? {
    try optional(
      type == Value.self || SystemFoundation.keepsClassOfOptionalElement ? type : Value.self)
  }

  mutating func optional<Value: Decodable>(_ type: Value.Type) throws -> Value? {
    isAtEnd ? nil : try advancing(as: Value?.self) { try $0.decodeOptional(type) }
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
    let element = try next(as: type)
    do {
      let result = try body(element)
      currentIndex += 1
      return result
    } catch {
      noteFailure(of: element)
      throw error
    }
  }

  /// Ends a loop that swallows its errors and never moves on. Its model gets no further than that:
  /// a lone value turns out to be no array, and any other array fails the document.
  @inline(never) private mutating func noteFailure(of element: ValueDecoder) {
    failures = (currentIndex, failures.index == currentIndex ? failures.count + 1 : 1)
    guard failures.count == Self.attemptLimit else { return }
    currentIndex = elements.count
    decoder.session.giveUp(onLoopAt: element)
  }

  private func next(as type: Any.Type) throws -> ValueDecoder {
    guard !isAtEnd else {
      // A point, say, is no collection, so null is not an empty one of it.
      if decoder.node.isNull || (decoder.node.isFalse && elements.count == 0) {
        throw decoder.request(Never.self).mismatch(.array)
      }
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
      document: document, node: elements[currentIndex],
      place: elements.place.child(elements.step, type, in: document))
  }
}
