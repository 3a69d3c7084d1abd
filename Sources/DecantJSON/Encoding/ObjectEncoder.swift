/// The keyed container.
struct ObjectEncoder<Key: CodingKey>: KeyedEncodingContainerProtocol {
  let session: EncodingSession
  let node: Int

  var codingPath: [any CodingKey] { session.codingPath(of: node) }

  func encode<Value: Encodable>(_ value: Value, forKey key: Key) throws {
    let child = session.makeNode(under: node, key: key)
    try ValueEncoder(session: session, node: child).encodeAsChild(value)
    session.set(session.name(of: key, in: node), in: node, child: child) { _ in }
  }

  func nestedContainer<Inner: CodingKey>(keyedBy type: Inner.Type, forKey key: Key)
    -> KeyedEncodingContainer<Inner>
  {
    ValueEncoder(session: session, node: session.nestedNode(for: key, in: node)).container(
      keyedBy: type)
  }

  func nestedUnkeyedContainer(forKey key: Key) -> any UnkeyedEncodingContainer {
    ValueEncoder(session: session, node: session.nestedNode(for: key, in: node)).unkeyedContainer()
  }

  func superEncoder() -> any Encoder { encoder(for: PlainKey(stringValue: "super")) }
  func superEncoder(forKey key: Key) -> any Encoder { encoder(for: key) }

  private func encoder(for key: some CodingKey) -> ValueEncoder {
    let child = session.makeNode(under: node, key: key)
    session.set(session.name(of: key, in: node), in: node, child: child) { _ in }
    return ValueEncoder(session: session, node: child)
  }

  @inline(__always) private func set(_ value: some PlainEncodable, for key: Key) {
    session.set(session.name(of: key, in: node), in: node, value: value.write(to:))
  }

  @inline(__always) private func set(number: some PlainEncodable & FloatingPoint, for key: Key)
    throws
  {
    guard !number.isFinite else { return set(number, for: key) }
    set(try session.substitute(for: number, at: codingPath + [key]), for: key)
  }

  func encodeNil(forKey key: Key) { set(String?.none, for: key) }
  func encode(_ value: Double, forKey key: Key) throws { try set(number: value, for: key) }
  func encode(_ value: Float, forKey key: Key) throws { try set(number: value, for: key) }
  func encode(_ value: Bool, forKey key: Key) { set(value, for: key) }
  func encode(_ value: String, forKey key: Key) { set(value, for: key) }
  func encode(_ value: Int, forKey key: Key) { set(value, for: key) }
  func encode(_ value: Int8, forKey key: Key) { set(value, for: key) }
  func encode(_ value: Int16, forKey key: Key) { set(value, for: key) }
  func encode(_ value: Int32, forKey key: Key) { set(value, for: key) }
  func encode(_ value: Int64, forKey key: Key) { set(value, for: key) }
  func encode(_ value: UInt, forKey key: Key) { set(value, for: key) }
  func encode(_ value: UInt8, forKey key: Key) { set(value, for: key) }
  func encode(_ value: UInt16, forKey key: Key) { set(value, for: key) }
  func encode(_ value: UInt32, forKey key: Key) { set(value, for: key) }
  func encode(_ value: UInt64, forKey key: Key) { set(value, for: key) }
  @available(macOS 15, iOS 18, tvOS 18, watchOS 11, visionOS 2, *)
  func encode(_ value: Int128, forKey key: Key) { set(value, for: key) }
  @available(macOS 15, iOS 18, tvOS 18, watchOS 11, visionOS 2, *)
  func encode(_ value: UInt128, forKey key: Key) { set(value, for: key) }
}
