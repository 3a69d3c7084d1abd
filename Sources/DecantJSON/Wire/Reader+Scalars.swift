import Foundation

// Each scalar has a fast path for its everyday form, and leaves the rest to a `ScalarReader`.

extension Wire.Reader {
  public mutating func string() throws -> String {
    guard lexer.current == .quote else { return try scalar { try $0.string() } }
    let start = lexer.position
    let span = try lexer.scanString()
    return try lexer.cursor.plainText(of: span) ?? text(of: span, at: start)
  }

  /// A string without the white space at its ends.
  public mutating func trimmedString() throws -> String {
    guard lexer.current == .quote else { return try string().trimmed }
    let start = lexer.position
    let span = try lexer.scanString()
    return try lexer.cursor.plainText(of: span.withoutOuterSpaces)
      ?? text(of: span, at: start).trimmed
  }

  public mutating func int() throws -> Int {
    let start = lexer.position
    if let number = lexer.cursor.scanInt64() {
      if let value = Int(exactly: number) { return value }
      lexer.position = start
    }
    return try scalar { try $0.integer(Int.self) }
  }

  public mutating func int64() throws -> Int64 {
    try lexer.cursor.scanInt64() ?? scalar { try $0.integer(Int64.self) }
  }

  public mutating func double() throws -> Double {
    try lexer.cursor.scanDouble(powers) ?? scalar { try $0.floatingPoint(Double.self) }
  }

  /// A number with all of its digits. It never passes through a `Double`.
  public mutating func decimal() throws -> Decimal { try scalar { try $0.decimal() } }

  public mutating func bool() throws -> Bool {
    try lexer.cursor.scanBool() ?? scalar { try $0.bool() }
  }

  /// An absolute URL.
  public mutating func url() throws -> URL {
    var ahead = lexer
    if let text = ahead.scanEverydayURL(), let url = URL(string: text.text) {
      lexer = ahead
      return url
    }
    return try scalar { try $0.url() }
  }

  /// Finds what ``url()`` would, without the cost of making one.
  package mutating func skipURL() throws {
    var ahead = lexer
    if ahead.scanEverydayURL() != nil { lexer = ahead } else { _ = try url() }
  }

  /// Any address: it may be relative, or in an app's own scheme.
  public mutating func urlReference() throws -> URL {
    var ahead = lexer
    return ahead.scanEverydayURL() != nil ? try url() : try scalar { try $0.urlReference() }
  }

  /// What the next value is.
  public var kind: Wire.Kind {
    switch lexer.current {
    case .openBrace: .object
    case .openBracket: .array
    case UInt8(ascii: "t"), UInt8(ascii: "f"): .bool
    case UInt8(ascii: "n"): .null
    default: lexer.current.isQuote ? .string : .number
    }
  }

  public mutating func day() throws -> CalendarDay { try scalar { try $0.day() } }

  public mutating func uuid() throws -> UUID { try scalar { try $0.uuid() } }

  /// Bytes in Base64.
  public mutating func data() throws -> Data { try scalar { try $0.data() } }

  /// A day in a pattern such as `dd/MM/yyyy`.
  public mutating func day(pattern: String) throws -> CalendarDay {
    try scalar { try $0.fields(Wanted(.day, CalendarDay.self), pattern: pattern) }.day
  }

  /// An instant in a pattern such as `dd/MM/yyyy HH:mm`.
  public mutating func date(pattern: String) throws -> Date {
    try scalar { try $0.fields(.date, pattern: pattern) }.date(in: settings.timeZone ?? .gmt)
  }

  /// An instant. Every text form is read, whichever of them is named.
  public mutating func date(_ form: Wire.DateForm = .iso8601) throws -> Date {
    var ahead = lexer
    if ahead.current == .quote, let span = try? ahead.scanString(), span.isPlain,
      let fields = DateText.fields(span.bytes), !fields.isUnusual, !fields.hasDoubtfulZone
    {
      lexer = ahead
      return fields.date(in: settings.timeZone ?? .gmt)
    }
    return try scalar { try $0.date(form) }
  }

  /// The trimmed parts of a string, such as `"Pasta, Curry"`, or an array of strings.
  public mutating func list(separator: Character) throws -> [String] {
    guard lexer.current.isQuote || lexer.token?.isNumber == true else {
      return try array { try $0.string() }
    }
    let text = try string()
    let parts =
      if let byte = separator.asciiValue, byte != .newline {
        text.utf8.split(separator: byte).map { String(decoding: $0, as: UTF8.self) }
      } else {
        text.split(separator: separator).map(String.init)
      }
    return parts.map(\.trimmed).filter { !$0.isEmpty }
  }

  /// Reads any value.
  public mutating func json() throws -> JSONValue {
    if lexer.cursor.skipNull() { return .null }
    if lone?.hasRival == true, lone?.start == lexer.position {
      throw fault(.mismatch(.array), at: lexer.position, category: .wrongType)
    }
    return try scalar { [context] in try $0.anyValue(depth: context.depth) }
  }

  @inline(never) mutating func text(of span: TextSpan, at start: Mark) throws -> String {
    let (text, damage) = span.decoded(json5: allowsJSON5)
    if let damage { try scalar(at: start) { try $0.accept(damage, at: start) } }
    return text
  }

  /// Hands over the value that starts at a place, or else at the position.
  @inline(never) mutating func scalar<Value>(
    at start: Mark? = nil, _ read: (inout ScalarReader) throws -> Value
  ) rethrows -> Value {
    if !lexer.current.isQuote { lexer.journal.hasReadSpelling = true }
    var reader = scalarReader(at: start ?? lexer.position)
    defer {
      lexer.position = reader.lexer.position
      if isRecording { context.eventCount = lexer.journal.events.count }
    }
    return try read(&reader)
  }

  @inline(__always) func scalarReader(at start: Mark) -> ScalarReader {
    ScalarReader(
      lexer: lexer, tolerance: tolerance, site: context.site,
      declaration: Declaration(
        isOptional: start == optionalStart, isPosition: start == positionStart, isGenerated: true),
      expectsConversion: context.expectsConversion, isLone: lone?.start == start)
  }
}
