import Foundation

/// A built-in type of the schema, as the argument of a generic model.
///
/// It is read and written as a property of that type with no settings is, so `Page<Date>` means what
/// `check` takes it to mean. Finding it by a cast keeps the public constraint to `Codable`.
protocol PlainValue {
  static func read(from reader: inout Wire.Reader) throws -> Self
  func writePlainly(to writer: inout Wire.Writer)
}

extension Wire.Reader {
  /// Reads the argument of a generic model, or one of the user's own types.
  public mutating func decode<Value: Decodable>(_ type: Value.Type) throws -> Value {
    if let model = type as? any Wire.Model.Type { return try readModel(model) }
    if let plain = type as? any PlainValue.Type { return try readPlain(plain) }
    return try external(type)
  }

  // The casts cannot fail: each type is the wanted one, under another name.
  private mutating func readModel<Model: Wire.Model, Value>(_: Model.Type) throws -> Value {
    try Model(from: &self) as! Value
  }

  private mutating func readPlain<Plain: PlainValue, Value>(_: Plain.Type) throws -> Value {
    try Plain.read(from: &self) as! Value
  }
}

extension Wire.Writer {
  /// Writes the argument of a generic model, or one of the user's own types.
  public mutating func encode<Value: Encodable>(_ value: Value?) {
    guard let value else { return }
    // Casting the value itself would look inside an optional.
    if Value.self is any PlainValue.Type {
      (value as? any PlainValue)?.writePlainly(to: &self)
    } else if let model = value as? any Wire.Model {
      model.write(to: &self)
    } else {
      write(external: value)
    }
  }
}

extension String: PlainValue {
  static func read(from reader: inout Wire.Reader) throws -> Self { try reader.string() }
  func writePlainly(to writer: inout Wire.Writer) { writer.write(Wire.value(self)) }
}

extension Int: PlainValue {
  static func read(from reader: inout Wire.Reader) throws -> Self { try reader.int() }
  func writePlainly(to writer: inout Wire.Writer) { writer.write(Wire.value(self)) }
}

extension Int64: PlainValue {
  static func read(from reader: inout Wire.Reader) throws -> Self { try reader.int64() }
  func writePlainly(to writer: inout Wire.Writer) { writer.write(Wire.value(self)) }
}

extension Double: PlainValue {
  static func read(from reader: inout Wire.Reader) throws -> Self { try reader.double() }
  func writePlainly(to writer: inout Wire.Writer) { writer.write(Wire.value(self)) }
}

extension Decimal: PlainValue {
  static func read(from reader: inout Wire.Reader) throws -> Self { try reader.decimal() }
  func writePlainly(to writer: inout Wire.Writer) { writer.write(Wire.value(self)) }
}

extension Bool: PlainValue {
  static func read(from reader: inout Wire.Reader) throws -> Self { try reader.bool() }
  func writePlainly(to writer: inout Wire.Writer) { writer.write(Wire.value(self)) }
}

extension URL: PlainValue {
  static func read(from reader: inout Wire.Reader) throws -> Self { try reader.url() }
  func writePlainly(to writer: inout Wire.Writer) { writer.write(Wire.value(self)) }
}

extension UUID: PlainValue {
  static func read(from reader: inout Wire.Reader) throws -> Self { try reader.uuid() }
  func writePlainly(to writer: inout Wire.Writer) { writer.write(Wire.value(self)) }
}

extension Data: PlainValue {
  static func read(from reader: inout Wire.Reader) throws -> Self { try reader.data() }
  func writePlainly(to writer: inout Wire.Writer) { writer.write(Wire.value(self)) }
}

extension CalendarDay: PlainValue {
  static func read(from reader: inout Wire.Reader) throws -> Self { try reader.day() }
  func writePlainly(to writer: inout Wire.Writer) { writer.write(Wire.value(self)) }
}

extension Date: PlainValue {
  static func read(from reader: inout Wire.Reader) throws -> Self { try reader.date() }
  func writePlainly(to writer: inout Wire.Writer) { writer.write(Wire.value(self, form: .iso8601)) }
}

extension JSONValue: PlainValue {
  static func read(from reader: inout Wire.Reader) throws -> Self { try reader.json() }
  func writePlainly(to writer: inout Wire.Writer) { writer.write(self) }
}

extension Optional: PlainValue where Wrapped: Codable {
  static func read(from reader: inout Wire.Reader) throws -> Self {
    try reader.optional { try $0.decode(Wrapped.self) }
  }

  func writePlainly(to writer: inout Wire.Writer) { writer.encode(self) }
}

extension Array: PlainValue where Element: Codable {
  static func read(from reader: inout Wire.Reader) throws -> Self {
    try reader.array { try $0.decode(Element.self) }
  }

  func writePlainly(to writer: inout Wire.Writer) { writer.array(self) { $0.encode($1) } }
}

extension Set: PlainValue where Element: Codable {
  static func read(from reader: inout Wire.Reader) throws -> Self {
    try reader.set { try $0.array { try $0.decode(Element.self) } }
  }

  func writePlainly(to writer: inout Wire.Writer) { writer.set(self) { $0.encode($1) } }
}

extension Dictionary: PlainValue where Key == String, Value: Codable {
  static func read(from reader: inout Wire.Reader) throws -> Self {
    try reader.dictionary { try $0.decode(Value.self) }
  }

  func writePlainly(to writer: inout Wire.Writer) { writer.dictionary(self) { $0.encode($1) } }
}
