/// A value as the slow paths see it: a scalar whole, a container only by its kind.
enum Token: Equatable {
  case null
  case bool(Bool)
  /// The number as it was spelled, which is not yet known to be valid.
  case number(String)
  case string(String)
  case array(isEmpty: Bool)
  case object(isEmpty: Bool)

  var text: String? { if case .string(let text) = self { text } else { nil } }
  var isNumber: Bool { if case .number = self { true } else { false } }
}

extension Lexer {
  /// The token at the position, without moving.
  var token: Token? {
    var ahead = self
    return try? ahead.scanToken(json5Escapes: journal.settings.allowsJSON5).token
  }

  /// Reads the scalar at the position. A container is looked at, and left unread.
  mutating func scanToken(json5Escapes: Bool) throws -> (token: Token, damage: TextDamage?) {
    let byte = current
    if byte.isQuote {
      let span = byte == .quote ? try scanString() : try scanSingleQuoted()
      let (text, damage) = span.decoded(json5: json5Escapes)
      return (.string(text), damage)
    }
    if byte == .openBracket || byte == .openBrace {
      var ahead = self
      ahead.advance()
      // In ASCII, each closer stands two places after its opener.
      let isEmpty = try ahead.peek() == byte + 2
      return (byte == .openBrace ? .object(isEmpty: isEmpty) : .array(isEmpty: isEmpty), nil)
    }
    if cursor.skipNull() { return (.null, nil) }
    if let value = cursor.scanBool() { return (.bool(value), nil) }
    let first = position
    try skipNumber()
    return (.number(bytes(since: first).text), nil)
  }
}
