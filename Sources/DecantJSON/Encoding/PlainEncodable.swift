import Foundation

/// A standard type that is written the same under every strategy, and runs no code of the user's.
protocol PlainEncodable {
  func write(to writer: inout Wire.Writer)
  /// Each type has its own copy of the loop, in which nothing is generic.
  static func write(_ values: [Self], to writer: inout Wire.Writer)
  static func write(rows: [[Self]], to writer: inout Wire.Writer)
}

extension PlainEncodable {
  @inline(__always) static func write(_ values: [Self], to writer: inout Wire.Writer) {
    writer.array(values) { $1.write(to: &$0) }
  }

  @inline(__always) static func write(rows: [[Self]], to writer: inout Wire.Writer) {
    writer.array(rows) { write($1, to: &$0) }
  }
}

extension PlainEncodable where Self: FixedWidthInteger {
  @inline(__always) func write(to writer: inout Wire.Writer) {
    if let value = Int(exactly: self) {
      writer.write(value)
    } else {
      writer.write(verbatim: description)
    }
  }
}

extension Int: PlainEncodable {}
extension Int8: PlainEncodable {}
extension Int16: PlainEncodable {}
extension Int32: PlainEncodable {}
extension Int64: PlainEncodable {}
extension UInt: PlainEncodable {}
extension UInt8: PlainEncodable {}
extension UInt16: PlainEncodable {}
extension UInt32: PlainEncodable {}
extension UInt64: PlainEncodable {}
@available(macOS 15, iOS 18, tvOS 18, watchOS 11, visionOS 2, *)
extension Int128: PlainEncodable {}
@available(macOS 15, iOS 18, tvOS 18, watchOS 11, visionOS 2, *)
extension UInt128: PlainEncodable {}

extension String: PlainEncodable {
  func write(to writer: inout Wire.Writer) { writer.write(self) }
}

extension Bool: PlainEncodable {
  func write(to writer: inout Wire.Writer) { writer.write(self) }
}

extension Double: PlainEncodable {
  func write(to writer: inout Wire.Writer) { writer.write(self) }
}

extension Float: PlainEncodable {
  func write(to writer: inout Wire.Writer) { writer.write(unusual: self) }
}

extension URL: PlainEncodable {
  func write(to writer: inout Wire.Writer) { writer.write(absoluteString) }
}

extension Decimal: PlainEncodable {
  func write(to writer: inout Wire.Writer) { writer.write(verbatim: description) }
}

extension Optional: PlainEncodable where Wrapped: PlainEncodable {
  func write(to writer: inout Wire.Writer) {
    if let self { self.write(to: &writer) } else { writer.writeNull() }
  }
}

extension Array: PlainEncodable where Element: PlainEncodable {
  func write(to writer: inout Wire.Writer) { Element.write(self, to: &writer) }
  static func write(_ values: [Self], to writer: inout Wire.Writer) {
    Element.write(rows: values, to: &writer)
  }
}
