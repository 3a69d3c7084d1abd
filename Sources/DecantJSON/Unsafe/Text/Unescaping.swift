extension ByteRun {
  /// The text that the inside of a string stands for, and the worst that was wrong with it.
  ///
  /// `isJSON5Text` says that the string is known to be JSON5, by the settings or by its quotes.
  @inline(never) func unescapedText(json5: Bool, isJSON5Text: Bool) -> (
    text: String, damage: TextDamage?
  ) {
    // The most that an escape grows is from two bytes to the three of U+FFFD.
    withUnsafeTemporaryAllocation(of: UInt8.self, capacity: count + count / 2 + 4) { buffer in
      let first = buffer.baseAddress.unsafelyUnwrapped
      var unescaper = Unescaper(
        input: startPointer, end: endPointer, output: first, isJSON5: json5,
        isJSON5Text: isJSON5Text,
        isWindowsPath: !isJSON5Text && self[1] == .colon && self[2] == .backslash)
      unescaper.run()
      let (text, damage) = ByteRun(unsafeFrom: first, to: unescaper.output).checkedText()
      return (text, damage ?? unescaper.damage)
    }
  }
}

/// Invariant: `output` has room for one and a half times the bytes of `input..<end`.
private struct Unescaper {
  var input: Bytes
  let end: Bytes
  var output: UnsafeMutablePointer<UInt8>
  let isJSON5: Bool
  let isJSON5Text: Bool
  /// In `"C:\videos"`, somebody forgot to escape, and meant no vertical tab.
  let isWindowsPath: Bool
  var damage: TextDamage?

  mutating func run() {
    while true {
      let next = skipUnescapedText(input, end)
      output.update(from: input, count: next - input)
      output += next - input
      guard next != end else { return }
      input = next + 1
      if next.pointee == .backslash {
        readEscape()
      } else {
        if next.pointee < .space { note(.rawControlCharacter) }
        write(next.pointee)
      }
    }
  }

  private mutating func readEscape() {
    guard input != end else { return replace(.unknownEscape) }
    let byte = input.pointee
    input += 1
    switch byte {
    case .quote, .backslash, .slash: write(byte)
    case 0x6E: write(.newline)
    case 0x72: write(.carriageReturn)
    case 0x74: write(.tab)
    case 0x62: write(0x08)
    case 0x66: write(0x0C)
    case 0x75: readUnicodeEscape()
    default: isWindowsPath ? replaceUnknownEscape(byte) : readJSON5Escape(byte)
    }
  }

  private mutating func readJSON5Escape(_ byte: UInt8) {
    if !isJSON5 { note(.json5Escape) }
    switch byte {
    case .apostrophe: write(byte)
    case .newline, .carriageReturn:
      // The standard drops an escaped line break. Foundation keeps it, and then so must we.
      if isJSON5 { write(byte) }
      guard byte == .carriageReturn, input != end, input.pointee == .newline else { return }
      if isJSON5 { write(.newline) }
      input += 1
    case 0x78:
      guard let value = readHex(digits: 2) else { return replace(.unknownEscape) }
      write(scalar: value)
    case .digitZero where input == end || !input.pointee.isDigit: write(scalar: 0)
    case 0x76:
      note(.json5Escape)
      write(0x0B)
    case 0xE2 where end - input >= 2 && input[0] == 0x80 && input[1] | 1 == 0xA9:
      note(.json5Escape)
      input += 2
    case _ where isJSON5Text && !byte.isDigit:
      // In JSON5, any other character stands for itself, though Foundation refuses that.
      note(.json5Escape)
      input -= 1
    default: replaceUnknownEscape(byte)
    }
  }

  private mutating func replaceUnknownEscape(_ byte: UInt8) {
    if byte >= 0x80 { input -= 1 }
    replace(.unknownEscape)
  }

  private mutating func readUnicodeEscape() {
    guard let unit = readHex(digits: 4) else { return replace(.unknownEscape) }
    guard unit & 0xF800 == 0xD800 else { return write(scalar: unit) }
    let afterFirst = input
    if unit < 0xDC00, end - input >= 6, input[0] == .backslash, input[1] == 0x75 {
      input += 2
      if let low = readHex(digits: 4), low & 0xFC00 == 0xDC00 {
        return write(scalar: 0x10000 + (unit - 0xD800) << 10 + (low - 0xDC00))
      }
    }
    input = afterFirst
    replace(.loneSurrogate)
  }

  private mutating func readHex(digits: Int) -> UInt32? {
    guard end - input >= digits else { return nil }
    var value: UInt32 = 0
    var next = input
    while next != input + digits {
      guard let digit = next.pointee.hexValue else { return nil }
      value = value << 4 | UInt32(digit)
      next += 1
    }
    input = next
    return value
  }

  private mutating func replace(_ cause: TextDamage) {
    note(cause)
    write(scalar: 0xFFFD)
  }

  private mutating func note(_ cause: TextDamage) { damage = max(damage ?? cause, cause) }

  private mutating func write(scalar value: UInt32) {
    // Foundation's JSON5 refuses every escape for the null character.
    if isJSON5, value == 0 { note(.json5Escape) }
    UTF8.encode(Unicode.Scalar(value) ?? "\u{FFFD}") { write($0) }
  }

  @inline(__always) private mutating func write(_ byte: UInt8) {
    output.pointee = byte
    output += 1
  }
}
