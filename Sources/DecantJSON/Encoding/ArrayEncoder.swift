/// The unkeyed container.
struct ArrayEncoder: UnkeyedEncodingContainer {
  let session: EncodingSession
  let node: Int

  var codingPath: [any CodingKey] { session.codingPath(of: node) }
  var count: Int { Int(session.nodes[node].count) }

  @inline(__always) func encode<Value: Encodable>(_ value: Value) throws {
    let child = session.makeNode(under: node, step: session.nodes[node].count)
    try ValueEncoder(session: session, node: child).encodeAsChild(value)
    hold(child)
  }

  func nestedContainer<Inner: CodingKey>(keyedBy type: Inner.Type) -> KeyedEncodingContainer<Inner>
  {
    nextEncoder().container(keyedBy: type)
  }

  func nestedUnkeyedContainer() -> any UnkeyedEncodingContainer { nextEncoder().unkeyedContainer() }
  func superEncoder() -> any Encoder { nextEncoder() }

  private func nextEncoder() -> ValueEncoder {
    let child = session.makeNode(under: node, step: session.nodes[node].count)
    hold(child)
    return ValueEncoder(session: session, node: child)
  }

  @inline(__always) private func hold(_ child: Int) {
    session.append(.init(start: 0, end: 0, keyLength: 0, node: Int32(child)), to: node)
  }

  @inline(__always) private func append(_ value: some PlainEncodable) {
    let start = session.writer.count
    value.write(to: &session.writer)
    session.append(.init(start: start, end: session.writer.count, keyLength: 0), to: node)
  }

  @inline(__always) private func append(number: some PlainEncodable & FloatingPoint) throws {
    guard !number.isFinite else { return append(number) }
    append(try session.substitute(for: number, at: codingPath + [PlainKey(.index(count))]))
  }

  func encodeNil() { append(String?.none) }
  func encode(_ value: Double) throws { try append(number: value) }
  func encode(_ value: Float) throws { try append(number: value) }
  func encode(_ value: Bool) { append(value) }
  func encode(_ value: String) { append(value) }
  func encode(_ value: Int) { append(value) }
  func encode(_ value: Int8) { append(value) }
  func encode(_ value: Int16) { append(value) }
  func encode(_ value: Int32) { append(value) }
  func encode(_ value: Int64) { append(value) }
  func encode(_ value: UInt) { append(value) }
  func encode(_ value: UInt8) { append(value) }
  func encode(_ value: UInt16) { append(value) }
  func encode(_ value: UInt32) { append(value) }
  func encode(_ value: UInt64) { append(value) }
  @available(macOS 15, iOS 18, tvOS 18, watchOS 11, visionOS 2, *)
  func encode(_ value: Int128) { append(value) }
  @available(macOS 15, iOS 18, tvOS 18, watchOS 11, visionOS 2, *)
  func encode(_ value: UInt128) { append(value) }
}
