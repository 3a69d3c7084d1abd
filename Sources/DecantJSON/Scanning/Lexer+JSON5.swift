// What JSON5 adds. Plain JSON reaches none of this, except tabs and carriage returns.

extension Lexer {
  /// Lets a JSON5 form pass, as a repair unless JSON5 was asked for.
  @inline(never) func admit(_ form: Syntax.Extension, at place: Mark) throws {
    let settings = journal.settings
    if settings.allowsJSON5 { return }
    if settings.tolerance == .strict { throw fault(.needsJSON5(form), at: place) }
    journal.recordExtension(form, offset: offset(of: place))
  }

  @inline(never) mutating func peekPastTrivia() throws -> UInt8 {
    while !isAtEnd {
      let byte = current
      if byte.isSpace {
        advance()
      } else if byte == .slash, rest[1] == .slash {
        try admit(.comment, at: position)
        while !isAtEnd, current != .newline, current != .carriageReturn { advance() }
      } else if byte == .slash, rest[1] == .asterisk {
        try admit(.comment, at: position)
        try skipBlockComment()
      } else if let length = unusualSpaceLength() {
        try admit(.unusualSpace, at: position)
        advance(by: UInt(length))
      } else {
        return byte
      }
    }
    return 0
  }

  private mutating func skipBlockComment() throws {
    advance(by: 2)
    while !cursor.skip(.asterisk, .slash) {
      guard !isAtEnd else { throw cutOff() }
      advance()
    }
  }

  private func unusualSpaceLength() -> Int? {
    if current == 0x0B || current == 0x0C { return 1 }
    guard current >= 0x80, let scalar = currentScalar else { return nil }
    let isSpace = scalar == "\u{FEFF}" || (scalar.properties.isWhitespace && scalar != "\u{85}")
    return isSpace ? UTF8.width(scalar) : nil
  }

  /// The character at the position, if it is valid UTF-8.
  private var currentScalar: Unicode.Scalar? {
    rest.slice(to: 4).text.unicodeScalars.first.flatMap { $0 == "\u{FFFD}" ? nil : $0 }
  }

  @inline(never) mutating func skipExtendedNumber() throws {
    var ahead = self
    while ahead.current.continuesNumber { ahead.advance() }
    let text = ahead.bytes(since: position).text
    // Foundation's JSON5 steps over anything that starts as a number, `Infinity` or `NaN` does.
    let startsAsNumber = !text.isEmpty && (!current.isLetter || current == 0x49 || current == 0x4E)
    let isUnread = journal.settings.allowsJSON5 && startsAsNumber
    guard isUnread || NumberText(text, grammar: .json5) != nil else {
      let isCut = ahead.isAtEnd && ["true", "false", "null"].contains { $0.hasPrefix(text) }
      throw isCut ? cutOff() : unexpected(.value)
    }
    try admit(.number, at: position)
    self = ahead
  }

  /// Reads a key that does not start with a double quote.
  @inline(never) mutating func scanExtendedKey() throws -> TextSpan {
    if current == .apostrophe { return try scanSingleQuoted() }
    let first = position
    while true {
      let byte = current
      if byte.isLetter || byte == .underscore || byte == 0x24 || (byte.isDigit && position != first)
      {
        advance()
      } else if byte == .backslash, rest[1] == 0x75 || rest[1] == 0x78 {
        advance(by: 2)
      } else if byte >= 0x80, let scalar = currentScalar, scalar.properties.isIDContinue {
        advance(by: UInt(UTF8.width(scalar)))
      } else {
        break
      }
    }
    guard position != first else { throw unexpected(.key) }
    try admit(.bareKey, at: first)
    return TextSpan(bytes: bytes(since: first), form: .json5)
  }
}
