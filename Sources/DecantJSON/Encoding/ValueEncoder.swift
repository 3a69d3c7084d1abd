import Foundation

/// The encoder for one value, which is its single-value container too.
struct ValueEncoder {
  let session: EncodingSession
  let node: Int

  /// Encodes a value as this one, by its route.
  @inline(__always) func encodeHere<Value: Encodable>(_ value: Value) throws {
    guard let route = session.routes.route(for: Value.self) else {
      return try value.encode(to: self)
    }
    try route.lend(uncheckedAs: EncodingRoute<Value>.self) { try $0.encode(value, to: self) }
  }

  /// Encodes a value that its parent will hold. A model that contains itself ends here.
  @inline(__always) func encodeAsChild<Value: Encodable>(_ value: Value) throws {
    guard session.nodes[node].depth < Wire.Writer.depthLimit else { throw EncodingSession.tooDeep }
    try encodeHere(value)
  }

  /// Writes the whole value at once. Returns false, with nothing changed, if something is here
  /// already or the writer cannot do it.
  @inline(__always) func writeDirectly(_ write: (inout Wire.Writer) -> Void) -> Bool {
    guard session.nodes[node].kind == .blank else { return false }
    let start = session.writer.count
    session.writer.depth = Int(session.nodes[node].depth)
    write(&session.writer)
    guard !session.writer.hasFailed else {
      session.writer.output.truncate(to: start)
      session.writer.hasFailed = false
      session.writer.error = nil
      return false
    }
    (session.nodes[node].kind, session.nodes[node].first, session.nodes[node].last) = (
      .text, start, session.writer.count
    )
    return true
  }

  /// Where nothing is encoded, it gives `{}`, which is no error even for the whole document.
  func encodeOrEmpty(_ encode: () throws -> Void) rethrows {
    try encode()
    if session.nodes[node].kind == .blank { _ = session.open(node, as: .object) }
  }

  func encode(plain value: some PlainEncodable) throws {
    if writeDirectly(value.write(to:)) { return }
    guard session.nodes[node].kind == .blank else {
      // As in Foundation, a container that is here already wins.
      if session.nodes[node].kind == .text {
        session.refuse(at: node, "A second value was encoded at one place.")
      }
      return
    }
    try encode(plain: session.substitute(for: value, at: codingPath))
  }
}

extension ValueEncoder: Encoder {
  /// Nil for another encoder. Comparing the types first saves a slow cast that fails.
  @inline(__always) init?(_ encoder: any Encoder) {
    guard type(of: encoder) == Self.self, let own = encoder as? Self else { return nil }
    self = own
  }

  var codingPath: [any CodingKey] { session.codingPath(of: node) }
  var userInfo: [CodingUserInfoKey: Any] { session.options.userInfo }

  func container<Key: CodingKey>(keyedBy: Key.Type) -> KeyedEncodingContainer<Key> {
    KeyedEncodingContainer(ObjectEncoder(session: session, node: session.open(node, as: .object)))
  }

  func unkeyedContainer() -> any UnkeyedEncodingContainer {
    ArrayEncoder(session: session, node: session.open(node, as: .array))
  }

  func singleValueContainer() -> any SingleValueEncodingContainer { self }
}

extension ValueEncoder: SingleValueEncodingContainer {
  func encodeNil() throws { try encode(plain: String?.none) }

  func encode<Value: Encodable>(_ value: Value) throws {
    try encodeOrEmpty { try encodeHere(value) }
  }

  func encode(_ value: Bool) throws { try encode(plain: value) }
  func encode(_ value: String) throws { try encode(plain: value) }
  func encode(_ value: Double) throws { try encode(plain: value) }
  func encode(_ value: Float) throws { try encode(plain: value) }
  func encode(_ value: Int) throws { try encode(plain: value) }
  func encode(_ value: Int8) throws { try encode(plain: value) }
  func encode(_ value: Int16) throws { try encode(plain: value) }
  func encode(_ value: Int32) throws { try encode(plain: value) }
  func encode(_ value: Int64) throws { try encode(plain: value) }
  func encode(_ value: UInt) throws { try encode(plain: value) }
  func encode(_ value: UInt8) throws { try encode(plain: value) }
  func encode(_ value: UInt16) throws { try encode(plain: value) }
  func encode(_ value: UInt32) throws { try encode(plain: value) }
  func encode(_ value: UInt64) throws { try encode(plain: value) }
  @available(macOS 15, iOS 18, tvOS 18, watchOS 11, visionOS 2, *)
  func encode(_ value: Int128) throws { try encode(plain: value) }
  @available(macOS 15, iOS 18, tvOS 18, watchOS 11, visionOS 2, *)
  func encode(_ value: UInt128) throws { try encode(plain: value) }
}

extension EncodingSession {
  /// The text that the strategy has for a number which is not finite.
  func substitute(for value: Any, at path: @autoclosure () -> [any CodingKey]) throws -> String {
    let number = value as? Double ?? Double(value as? Float ?? .nan)
    guard case .convertToString(let positive, let negative, let nan) = options.nonConformingFloat
    else {
      throw EncodingError.notFinite(value, at: path())
    }
    return number.isNaN ? nan : number > 0 ? positive : negative
  }
}

extension EncodingError {
  static func notFinite(_ value: Any, at path: [any CodingKey]) -> EncodingError {
    .invalidValue(
      value,
      .init(
        codingPath: path,
        debugDescription: "Unable to encode \(type(of: value)).\(value) directly in JSON."))
  }
}
