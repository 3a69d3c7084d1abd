import Foundation

/// Reads one scalar in any of its forms, repairs it if that is allowed, and otherwise says why not.
///
/// Generated and hand-written models each have a fast path for a value's everyday form, and make one
/// of these for everything else. So they cannot disagree on a value or a finding.
struct ScalarReader {
  var lexer: Lexer
  /// It may be stricter than the decoder's: see `DropInSession`.
  let tolerance: Tolerance
  let site: Uncounted<Site>?
  var declaration = Declaration()
  /// Whether the schema has declared a conversion, so that it is allowed and not reported.
  var expectsConversion = false
  /// Whether the value is being tried as the only element of an array.
  var isLone = false

  var settings: Settings { lexer.journal.settings }
  private var allowsJSON5: Bool { lexer.journal.settings.allowsJSON5 }

  mutating func string() throws -> String {
    guard lexer.current.isQuote else {
      return try convert(Wanted(.string, String.self)) { [isLone] token in
        switch token {
        case .number(let spelling): NumberText(spelling, grammar: .json5) == nil ? nil : spelling
        // A flag in place of a list of text says whether there is any, and is not the text.
        case .bool(let value) where !isLone: String(value)
        default: nil
        }
      }
    }
    let start = lexer.position
    let span = try lexer.current == .quote ? lexer.scanString() : lexer.scanSingleQuoted()
    return try text(of: span, at: start)
  }

  mutating func bool() throws -> Bool {
    if let value = lexer.cursor.scanBool() { return value }
    return try convert(Wanted(.bool, Bool.self)) { token in
      switch token {
      case .number("0"): false
      case .number("1"): true
      default: token.text.flatMap(Conversion.bool)
      }
    }
  }

  mutating func decimal() throws -> Decimal {
    try number(Wanted(.fractional, Decimal.self), \.decimal, Conversion.decimal)
  }

  mutating func url() throws -> URL { try parsedText(Wanted(.url, URL.self), Conversion.url) }

  mutating func urlReference() throws -> URL {
    // An optional makes nil of a blank.
    try parsedText(Wanted(.url, URL.self)) { [isOptional = declaration.isOptional] text in
      isOptional && Conversion.isPlaceholder(text) ? nil : Conversion.urlReference(fromText: text)
    }
  }

  mutating func uuid() throws -> UUID {
    try spelled(Wanted(.other, UUID.self), UUID.init(uuidString:), or: Conversion.uuid)
  }

  mutating func data() throws -> Data {
    try spelled(Wanted(.data, Data.self), { Data(base64Encoded: $0) }, or: Conversion.data)
  }

  mutating func integer<Value: FixedWidthInteger>(_: Value.Type) throws -> Value {
    try number(Wanted(.integer, Value.self)) {
      $0.integer(Value.self)
    } _: {
      Conversion.integer(Value.self, fromText: $0)
    }
  }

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
    guard !lexer.current.isQuote, lexer.token?.isNumber == true else {
      return try convert(wanted) { $0.text.flatMap(fromText) }
    }
    try lexer.skipNumber()
    guard let value = fromNumber(try numberText(lexer.bytes(since: start), at: start)) else {
      throw fault(.mismatch(wanted), at: start)
    }
    return value
  }

  /// Checks the spelling of a number that the lexer has stepped over.
  func numberText(_ bytes: ByteRun, at start: Mark) throws -> NumberText {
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

  // MARK: Text

  func text(of span: TextSpan, at start: Mark) throws -> String {
    if let text = lexer.cursor.plainText(of: span) { return text }
    let (text, damage) = span.decoded(json5: allowsJSON5)
    if let damage { try accept(damage, at: start) }
    return text
  }

  func accept(_ damage: TextDamage, at start: Mark) throws {
    guard damage.isLoss ? tolerance == .salvage : tolerance != .strict else {
      throw fault(.damagedText(damage), at: start)
    }
    record(damage.isLoss ? .lost : .repaired, .damagedText(damage), at: start)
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

  /// A value that has one proper spelling, and others that are a repair.
  private mutating func spelled<Value>(
    _ wanted: Wanted, _ parse: (String) -> Value?, or repaired: (String) -> Value?
  ) throws -> Value {
    guard lexer.current.isQuote else { return try convert(wanted) { _ in nil } }
    let start = lexer.position
    let text = try string()
    if let value = parse(text) { return value }
    guard let value = repaired(text) else { throw fault(.mismatch(wanted), at: start) }
    try repair(.converted(wanted), to: wanted, at: start)
    return value
  }

  // MARK: Repairs and faults

  /// Reads any value as a token, and converts it as a repair.
  mutating func convert<Value>(_ wanted: Wanted, _ conversion: (Token) -> Value?)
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

  /// Allows a lossless change and reports it, unless the schema has declared it.
  func repair(_ cause: Cause, to wanted: Wanted, at place: Mark) throws {
    if expectsConversion { return }
    guard tolerance != .strict else {
      throw fault(.needsRepair(wanted), at: place, category: .wrongType)
    }
    record(.repaired, cause, at: place)
  }

  func record(_ outcome: Outcome, _ cause: @autoclosure () -> Cause, at place: Mark) {
    if lexer.journal.isReporting { lexer.journal.record(outcome, fault(cause(), at: place)) }
  }

  @inline(never) func fault(_ cause: Cause, at place: Mark, category: Fault.Category = .corrupted)
    -> Fault
  {
    var fault = Fault(
      cause, offset: lexer.offset(of: place), site: site?.object, isEmbedded: lexer.anchor != nil,
      category: category)
    fault.declaration = declaration
    return fault
  }
}
