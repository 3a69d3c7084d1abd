import Foundation

// Each scalar has a fast path for its everyday form. Everything else goes through `convert`, which
// the drop-in decoder shares.

extension Wire.Reader {
  public mutating func string() throws -> String {
    guard lexer.current == .quote else { return try convertedString() }
    let start = lexer.position
    let span = try lexer.scanString()
    return try lexer.plainText(of: span) ?? text(of: span, at: start)
  }

  /// A string without the white space at its ends.
  public mutating func trimmedString() throws -> String {
    guard lexer.current == .quote else { return try string().trimmed }
    let start = lexer.position
    let span = try lexer.scanString()
    return try lexer.plainText(of: span.withoutOuterSpaces) ?? text(of: span, at: start).trimmed
  }

  public mutating func int() throws -> Int {
    let start = lexer.position
    if let number = lexer.scanInt64() {
      if let value = Int(exactly: number) { return value }
      lexer.position = start
    }
    return try integer(Int.self)
  }

  public mutating func double() throws -> Double {
    try lexer.scanDouble(powers) ?? floatingPoint(Double.self)
  }

  /// A number with all of its digits. It never passes through a `Double`.
  public mutating func decimal() throws -> Decimal {
    try number(Wanted(.fractional, Decimal.self), \.decimal, Conversion.decimal)
  }

  public mutating func bool() throws -> Bool {
    if let value = lexer.scanBool() { return value }
    return try convert(Wanted(.bool, Bool.self)) { token in
      switch token {
      case .number("0"): false
      case .number("1"): true
      default: token.text.flatMap(Conversion.bool)
      }
    }
  }

  /// An absolute URL.
  public mutating func url() throws -> URL {
    try parsedText(Wanted(.url, URL.self), Conversion.url)
  }

  /// The trimmed parts of a string, such as `"Pasta, Curry"`, or an array of strings.
  public mutating func list(separator: Character) throws -> [String] {
    guard lexer.current.isQuote || peekToken()?.isNumber == true else {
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

  // MARK: Slow paths

  func peekToken() -> Token? {
    var ahead = lexer
    return try? ahead.scanToken(json5Escapes: allowsJSON5).token
  }

  @inline(never) mutating func text(of span: TextSpan, at start: Mark) throws -> String {
    let (text, damage) = span.decoded(json5: allowsJSON5)
    if let damage { try accept(damage, at: start) }
    return text
  }

  mutating func accept(_ damage: TextDamage, at start: Mark) throws {
    guard damage.isLoss ? tolerance == .salvage : tolerance != .strict else {
      throw fault(.damagedText(damage), at: start)
    }
    record(damage.isLoss ? .lost : .repaired, .damagedText(damage), at: start)
  }

  /// Reads any value as a token, and converts it as a repair.
  @inline(never) mutating func convert<Value>(_ wanted: Wanted, _ conversion: (Token) -> Value?)
    throws -> Value
  {
    let start = lexer.position
    let (token, damage) = try lexer.scanToken(json5Escapes: allowsJSON5)
    guard damage?.isLoss != true, let value = conversion(token) else {
      throw fault(.mismatch(wanted), at: start, category: token.mismatchCategory)
    }
    try repair(.converted(wanted), to: wanted, at: start)
    return value
  }

  @inline(never) private mutating func convertedString() throws -> String {
    if lexer.current == .apostrophe {
      let start = lexer.position
      return try text(of: lexer.scanSingleQuoted(), at: start)
    }
    // A flag in place of a list of text says whether there is any, and is not the text.
    let isLone = lone?.start == lexer.position
    return try convert(Wanted(.string, String.self)) { token in
      switch token {
      case .number(let spelling): NumberText(spelling, grammar: .json5) == nil ? nil : spelling
      case .bool(let value) where !isLone: String(value)
      default: nil
      }
    }
  }

  /// A value whose natural form is text. Padding around it is a repair.
  mutating func parsedText<Value>(_ wanted: Wanted, _ parse: (String) -> Value?) throws
    -> Value
  {
    guard lexer.current.isQuote else { return try convert(wanted) { _ in nil } }
    let start = lexer.position
    let text = try string()
    guard let value = parse(text) else { throw fault(.mismatch(wanted), at: start) }
    if text.trimmed.utf8.count != text.utf8.count {
      try repair(.converted(wanted), to: wanted, at: start)
    }
    return value
  }

  @inline(never) mutating func integer<Value: FixedWidthInteger>(_: Value.Type) throws -> Value {
    try number(Wanted(.integer, Value.self)) {
      $0.integer(Value.self)
    } _: {
      Conversion.integer(Value.self, fromText: $0)
    }
  }

  @inline(never)
  mutating func floatingPoint<Value: BinaryFloatingPoint & LosslessStringConvertible>(
    _: Value.Type
  ) throws -> Value {
    try number(Wanted(.fractional, Value.self)) {
      $0.floatingPoint(Value.self)
    } _: { text in
      Value.self == Double.self
        ? Conversion.double(fromText: text).map(Value.init)
        : NumberText(text.trimmed, grammar: .quoted)?.floatingPoint(Value.self)
    }
  }

  mutating func number<Value>(
    _ wanted: Wanted, _ fromNumber: (NumberText) -> Value?, _ fromText: (String) -> Value?
  ) throws -> Value {
    let start = lexer.position
    guard !lexer.current.isQuote, peekToken()?.isNumber == true else {
      return try convert(wanted) { $0.text.flatMap(fromText) }
    }
    try lexer.skipNumber()
    guard let value = fromNumber(try numberText(lexer.bytes(since: start), at: start)) else {
      throw fault(.mismatch(wanted), at: start)
    }
    return value
  }

  /// Checks the spelling of a number that the lexer has stepped over.
  mutating func numberText(_ bytes: ByteRun, at start: Mark) throws -> NumberText {
    let spelling = bytes.text
    if let number = NumberText(spelling, grammar: .json) { return number }
    guard let number = NumberText(spelling, grammar: .json5) else {
      throw fault(.invalidNumber, at: start)
    }
    // The lexer has admitted every JSON5 spelling but those that pass for JSON unread, like `1.`.
    if bytes.passesAsNumber, !allowsJSON5 {
      guard tolerance != .strict else { throw fault(.invalidNumber, at: start) }
      record(.repaired, .json5(.number), at: start)
    }
    return number
  }
}
