// The fields of an object. One whose value writes nothing is left out.
//
// A key that is a `StaticString` has nothing that any setting would escape. The everyday types need
// no closure, which keeps generated code short and quick to compile. A closure is handed its value
// because, in a debug build, each one that captures `self` has a copy of the struct on the stack.

extension Wire.Writer {
  public mutating func field(_ key: StaticString, _ text: String?) {
    field(key, text) { $0.write($1) }
  }

  public mutating func field(_ key: StaticString, _ number: Int?) {
    field(key, number) { $0.write($1) }
  }

  public mutating func field(_ key: StaticString, _ number: Double?) {
    field(key, number) { $0.write($1) }
  }

  public mutating func field(_ key: StaticString, _ flag: Bool?) {
    field(key, flag) { $0.write($1) }
  }

  public mutating func field(_ key: StaticString, _ value: JSONValue?) {
    field(key, value) { $0.write($1) }
  }

  public mutating func field(_ key: StaticString, _ texts: [String]?) {
    field(key, texts) { $0.write($1) }
  }

  @inlinable public mutating func field(_ key: StaticString, _ model: some Wire.Model) {
    field(key, model) { $1.write(to: &$0) }
  }

  @inlinable public mutating func field(_ key: StaticString, _ model: (some Wire.Model)?) {
    field(key, model) { $1?.write(to: &$0) }
  }

  @inlinable public mutating func field(_ key: StaticString, _ models: [some Wire.Model]?) {
    field(key, models) { $0.write($1) }
  }

  @inlinable @inline(__always) public mutating func field<Value>(
    _ key: StaticString, _ value: Value, _ write: (inout Wire.Writer, Value) -> Void
  ) {
    let start = self.write(plainKey: key)
    write(&self, value)
    endField(from: start)
  }

  @inlinable public mutating func field<Value>(
    escaping key: String, _ value: Value, _ write: (inout Wire.Writer, Value) -> Void
  ) {
    let start = self.write(key: key)
    write(&self, value)
    endField(from: start)
  }

  /// A field that must be there, and is null for nil.
  public mutating func field<Value>(
    required key: String, _ value: Value, _ write: (inout Wire.Writer, Value) -> Void
  ) {
    field(escaping: key, value) { $0.item($1, write) }
  }

  /// A field of a PATCH.
  public mutating func field<Value>(
    changing key: String, _ change: FieldChange<Value>, _ write: (inout Wire.Writer, Value) -> Void
  ) {
    switch change {
    case .unchanged: break
    case .null: field(escaping: key, ()) { writer, _ in writer.writeNull() }
    case .value(let value): field(escaping: key, value, write)
    }
  }

  /// An object around some fields, which the models leave out. Without any, it is left out too.
  public mutating func field(wrapping key: String, _ fields: (inout Wire.Writer) -> Void) {
    field(escaping: key, ()) { writer, _ in writer.objectUnlessEmpty(fields) }
  }

  /// The keys that a struct has no property for. A property wins over an entry under its key.
  public mutating func fields(_ others: [String: JSONValue], beside keys: Wire.Keys) {
    for (key, value) in others.sorted(by: { $0.key < $1.key }) where !keys.table.has(key) {
      field(escaping: key, value) { $0.write($1) }
    }
  }
}
