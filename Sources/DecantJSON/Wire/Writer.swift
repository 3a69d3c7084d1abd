import Foundation

extension Wire {
  /// Writes JSON on one line, straight into a buffer.
  ///
  /// Each value is followed by a comma, which the end of its container takes back. Nil writes
  /// nothing, which leaves a field out and makes an element null.
  public struct Writer: ~Copyable {
    /// `JSONEncoder` refuses a container at this depth.
    static var depthLimit: Int { 512 }

    var output = OutputBuffer()
    var escaping = Escaping.minimal
    var depth = 0
    /// Whether numbers keep their spelling, also those that JSON cannot hold, such as `NaN`.
    var keepsSpelling = false
    /// Set by a value that JSON cannot hold, or that is too deep. The encoder then writes the whole
    /// model again through its containers, which know the place and the strategy for that.
    var hasFailed = false
    /// What one of the user's own types has thrown.
    var error: (any Error)?
    private let powers = PowersOfFive.shared

    public mutating func write(_ text: String?) {
      text?.withBytes { output.append(quoting: $0, escaping, then: .comma) }
    }

    public mutating func write(_ number: Int?) {
      if let number { output.append(integer: Int64(number)) }
    }

    public mutating func write(_ flag: Bool?) {
      if let flag { output.append(flag ? "true," : "false,") }
    }

    public mutating func write(_ number: Double?) {
      if let number, !output.append(everyday: number, powers) { write(unusual: number) }
    }

    /// Numbers are spelled as `JSONEncoder` would, so `1.50` becomes `1.5`.
    public mutating func write(_ value: JSONValue?) {
      switch value {
      case nil: break
      case .null?: writeNull()
      case .bool(let flag)?: write(flag)
      case .string(let text)?: write(text)
      case .number(let number)?: write(number)
      case .array(let elements)?: array(elements) { $0.write($1) }
      case .object(let members)?:
        object { writer in
          for (key, value) in members { writer.field(escaping: key, value) { $0.write($1) } }
        }
      }
    }

    @inlinable public mutating func write(_ model: (some Model)?) { model?.write(to: &self) }

    @inlinable public mutating func write(_ models: [some Model]?) {
      array(models) { $1.write(to: &$0) }
    }

    public mutating func write(_ texts: [String]?) { array(texts) { $0.write($1) } }

    @inlinable @inline(__always) public mutating func object(_ fields: (inout Writer) -> Void) {
      guard open(isObject: true) else { return }
      fields(&self)
      close(isObject: true)
    }

    @inlinable public mutating func array<Element>(
      _ elements: [Element]?, _ write: (inout Writer, Element) -> Void
    ) {
      guard let elements, open(isObject: false) else { return }
      for index in elements.indices { item(elements[index], write) }
      close(isObject: false)
    }

    /// An element of an array or a tuple, which is null if nothing is written.
    @inlinable @inline(__always) public mutating func item<Value>(
      _ value: Value, _ write: (inout Writer, Value) -> Void
    ) {
      let start = count
      write(&self, value)
      if count == start { writeNull() }
    }

    /// An object with its keys sorted, so that equal dictionaries give equal bytes.
    @inlinable public mutating func dictionary<Value>(
      _ entries: [String: Value]?, _ write: (inout Writer, Value) -> Void
    ) {
      guard let entries, open(isObject: true) else { return }
      let keys = entries.indices.map { (key: entries.keys[$0], index: $0) }
      for (key, index) in keys.sorted(by: { $0.key < $1.key }) {
        _ = self.write(key: key)
        item(entries.values[index], write)
      }
      close(isObject: true)
    }

    private mutating func write(_ number: JSONValue.Number) {
      guard !keepsSpelling else { return write(verbatim: number.description) }
      switch number.encodable {
      case .integer(let integer)?: output.append(integer: integer)
      case .double(let double)?: write(double)
      case .decimal(let decimal)?: write(verbatim: decimal.description)
      case nil: hasFailed = true
      }
    }

    @usableFromInline var count: Int { output.count }

    @usableFromInline mutating func writeNull() { output.append("null,") }

    @usableFromInline mutating func open(isObject: Bool) -> Bool {
      guard depth &+ 1 < Self.depthLimit else {
        hasFailed = true
        return false
      }
      depth &+= 1
      output.append(isObject ? .openBrace : .openBracket)
      return true
    }

    @usableFromInline mutating func close(isObject: Bool) {
      depth &-= 1
      if output.last == .comma { output.truncate(to: count &- 1) }
      output.append(isObject ? "}," : "],")
    }

    /// Returns where the field starts.
    @usableFromInline mutating func write(plainKey key: StaticString) -> Int {
      defer { output.append(plainKey: key.run) }
      return count
    }

    @usableFromInline mutating func write(key: String) -> Int {
      defer { key.withBytes { output.append(quoting: $0, escaping, then: .colon) } }
      return count
    }

    @usableFromInline mutating func endField(from start: Int) {
      if output.last == .colon { output.truncate(to: start) }
    }

    mutating func write(verbatim text: String) {
      text.withBytes { output.append($0) }
      output.append(.comma)
    }

    @inline(never) mutating func write(
      unusual number: some BinaryFloatingPoint & CustomStringConvertible
    ) {
      guard !keepsSpelling else { return write(JSONValue.Number(anyDouble: Double(number))) }
      guard number.isFinite else {
        hasFailed = true
        return
      }
      let text = number.description
      write(verbatim: text.hasSuffix(".0") ? String(text.dropLast(2)) : text)
    }
  }
}
