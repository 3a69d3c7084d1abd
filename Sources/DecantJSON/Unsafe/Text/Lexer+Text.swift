// Invariant: the lexer's. Each step past a byte follows a check that the byte is there.

extension Lexer {
  /// Steps over the string whose double quote stands at the position.
  @_transparent mutating func scanString() throws -> TextSpan {
    guard pointer != endPointer else { throw cutOff() }
    let first = pointer + 1
    let next = skipPlainText(first, endPointer)
    guard next != endPointer, next.pointee == .quote else {
      return try scanRichString(first, from: next)
    }
    pointer = next + 1
    return TextSpan(bytes: ByteRun(unsafeFrom: first, to: next), form: .plain)
  }

  @_transparent mutating func scanKey() throws -> TextSpan {
    current == .quote ? try scanString() : try scanExtendedKey()
  }

  @inline(never) private mutating func scanRichString(_ first: Bytes, from: Bytes) throws
    -> TextSpan
  {
    var next = from
    var form = TextSpan.Form.unicode
    while true {
      next = skipUnescapedText(next, endPointer)
      guard next != endPointer else { throw cutOff() }
      if next.pointee == .quote { break }
      form = .escaped
      next = next.pointee == .backslash ? try skipEscape(at: next, quote: .quote) : next + 1
    }
    pointer = next + 1
    return TextSpan(bytes: ByteRun(unsafeFrom: first, to: next), form: form)
  }

  /// Steps over the JSON5 string whose apostrophe stands at the position.
  @inline(never) mutating func scanSingleQuoted() throws -> TextSpan {
    try admit(.singleQuotes, at: position)
    guard pointer != endPointer else { throw cutOff() }
    let first = pointer + 1
    var next = first
    while next != endPointer, next.pointee != .apostrophe {
      next = next.pointee == .backslash ? try skipEscape(at: next, quote: .apostrophe) : next + 1
    }
    guard next != endPointer else { throw cutOff() }
    pointer = next + 1
    return TextSpan(bytes: ByteRun(unsafeFrom: first, to: next), form: .json5)
  }

  /// Steps over an escape. Foundation takes the digits of one blindly, unless they hold the quote.
  @inline(__always) private func skipEscape(at backslash: Bytes, quote: UInt8) throws -> Bytes {
    guard endPointer - backslash >= 2 else { return endPointer }
    let (mark, digits) = (backslash[1], backslash + 2)
    guard mark == 0x75 || (mark == 0x78 && journal.settings.allowsJSON5) else { return digits }
    var next = digits
    while next - digits < (mark == 0x75 ? 4 : 2), next != endPointer {
      if next.pointee == quote {
        guard journal.settings.tolerance == .strict else { return digits }
        throw fault(.unexpected(.hexDigit), at: Mark(pointer: next))
      }
      next += 1
    }
    return next
  }
}
