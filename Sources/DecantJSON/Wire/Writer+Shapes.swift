import Foundation

// The rarer ways of writing a value. Some need it whole before they can write it.

extension Wire.Writer {
  /// An array whose positions have meanings.
  public mutating func tuple(_ items: (inout Wire.Writer) -> Void) {
    guard open(isObject: false) else { return }
    items(&self)
    close(isObject: false)
  }

  /// An object around a value.
  public mutating func wrapped<Value>(
    _ value: Value?, in key: String, _ write: (inout Wire.Writer, Value) -> Void
  ) {
    guard let value else { return }
    objectUnlessEmpty { $0.field(escaping: key, value, write) }
  }

  /// A sorted array, so that equal sets give equal bytes.
  public mutating func set<Element>(
    _ elements: Set<Element>?, _ write: (inout Wire.Writer, Element) -> Void
  ) {
    let sorted = Wire.set(elements) { element in captured { write(&$0, element) } }
    self.write(sorted)
  }

  /// A whole document inside a string.
  public mutating func embedded<Value>(_ value: Value?, _ write: (inout Wire.Writer, Value) -> Void)
  {
    guard let value else { return }
    self.write(Wire.quoted(captured { write(&$0, value) }))
  }

  /// An object with one more field before its own, which says which kind of record it is.
  public mutating func tagged(_ record: some Wire.Model, key: String, tag: JSONValue) {
    output.append(.openBrace)
    field(escaping: key, tag) { $0.write($1) }
    let comma = count - 1
    output.truncate(to: comma)
    record.write(to: &self)
    guard output.run[comma] == .openBrace else {
      hasFailed = true
      return
    }
    if output.run[comma + 1] == .closeBrace {
      output.truncate(to: comma)
      output.append("},")
    } else {
      output.replace(at: comma, with: .comma)
    }
  }

  /// The same for a record that may write that key itself.
  public mutating func retagged(_ record: some Wire.Model, key: String, tag: JSONValue) {
    write(captured(record.write).map { Wire.tagged($0, key: key, tag: tag) })
  }

  mutating func objectUnlessEmpty(_ fields: (inout Wire.Writer) -> Void) {
    let start = count
    object(fields)
    if count - start == "{},".utf8.count { output.truncate(to: start) }
  }

  /// The value that some code writes, which is taken back from the buffer. Nil if it writes none.
  mutating func captured(_ write: (inout Wire.Writer) -> Void) -> JSONValue? {
    let start = count
    let keptSpelling = keepsSpelling
    keepsSpelling = true
    write(&self)
    keepsSpelling = keptSpelling
    defer { output.truncate(to: start) }
    guard count > start else { return nil }
    var settings = Settings()
    settings.allowsJSON5 = true
    return Lexer.silently(over: output.run.slice(from: start, to: count - 1), settings: settings) {
      var reader = ScalarReader(lexer: $0, tolerance: .repair, site: nil)
      return try? reader.anyValue(depth: 0)
    }
  }

  /// The value that some code writes, for another encoder.
  static func checkedValue(_ write: (inout Wire.Writer) -> Void) throws -> JSONValue {
    var writer = Wire.Writer()
    let value = writer.captured(write)
    if let error = writer.error { throw error }
    guard !writer.hasFailed else { throw EncodingSession.tooDeep }
    return value ?? .null
  }
}

extension Wire {
  /// A value as a closure writes it. One that cannot be written is NaN, which no encoder takes.
  public static func value<Value>(_ value: Value, _ write: (inout Writer, Value) -> Void)
    -> JSONValue?
  {
    var writer = Writer()
    let written = writer.captured { write(&$0, value) }
    return writer.hasFailed ? .number(.init(anyDouble: .nan)) : written
  }
}
