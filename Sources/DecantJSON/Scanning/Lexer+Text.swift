extension Lexer {
  /// Steps over the string whose double quote stands at the position.
  @_transparent mutating func scanString() throws -> TextSpan {
    let quote = position
    guard let bytes = cursor.scanPlainString() else { return try scanRestOfString(from: quote) }
    return TextSpan(bytes: bytes, form: .plain)
  }

  @_transparent mutating func scanKey() throws -> TextSpan {
    current == .quote ? try scanString() : try scanExtendedKey()
  }

  @inline(never) private mutating func scanRestOfString(from quote: Mark) throws -> TextSpan {
    // A local copy lets the position stay in a register.
    var (ahead, form) = (cursor, TextSpan.Form.unicode)
    while true {
      ahead.skipToEscape()
      guard !ahead.isAtEnd else { throw cutOff() }
      if ahead.current == .quote { break }
      form = .escaped
      try skipCharacter(&ahead, quote: .quote)
    }
    return endString(from: quote, to: ahead, form: form)
  }

  /// Steps over the JSON5 string whose apostrophe stands at the position.
  @inline(never) mutating func scanSingleQuoted() throws -> TextSpan {
    try admit(.singleQuotes, at: position)
    var ahead = cursor
    ahead.advance()
    while ahead.current != .apostrophe {
      guard !ahead.isAtEnd else { throw cutOff() }
      try skipCharacter(&ahead, quote: .apostrophe)
    }
    return endString(from: position, to: ahead, form: .json5)
  }

  @inline(__always) private mutating func endString(
    from quote: Mark, to end: Cursor, form: TextSpan.Form
  ) -> TextSpan {
    cursor = end
    cursor.step()
    return TextSpan(bytes: end.bytes(since: quote).slice(from: 1), form: form)
  }

  /// Steps over a byte or an escape. Foundation takes the digits of one blindly, unless they hold
  /// the quote.
  @inline(__always) private func skipCharacter(_ cursor: inout Cursor, quote: UInt8) throws {
    let isEscape = cursor.current == .backslash
    cursor.step()
    guard isEscape, !cursor.isAtEnd else { return }
    let mark = cursor.current
    cursor.step()
    guard mark == 0x75 || (mark == 0x78 && journal.settings.allowsJSON5) else { return }
    var digits = cursor
    var remaining = mark == 0x75 ? 4 : 2
    while remaining > 0, !digits.isAtEnd {
      if digits.current == quote {
        guard journal.settings.tolerance == .strict else { return }
        throw fault(.unexpected(.hexDigit), at: digits.position)
      }
      digits.step()
      remaining &-= 1
    }
    cursor = digits
  }
}
