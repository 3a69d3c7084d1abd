/// A position in some bytes, which moves over their everyday forms and never past their end.
///
/// This folder is the decoder's bottom layer: it uses nothing outside itself, and decides nothing.
/// Each function takes the everyday case or declines, and the grammar in `Lexer` does the rest.
///
/// Invariant: `startPointer <= pointer <= endPointer`, and the bytes outlive the cursor.
struct Cursor {
  var pointer: Bytes
  let endPointer: Bytes
  let startPointer: Bytes

  @inline(__always) init(_ bytes: ByteRun, at index: Int) {
    precondition(index >= 0 && index <= bytes.count)
    startPointer = bytes.startPointer
    endPointer = bytes.endPointer
    pointer = startPointer + index
  }

  // MARK: Places

  @inline(__always) var position: Mark {
    get { Mark(pointer: pointer) }
    set {
      precondition(startPointer <= newValue.pointer && newValue.pointer <= endPointer)
      pointer = newValue.pointer
    }
  }

  /// How many bytes lie before the position.
  @_transparent var index: Int { pointer - startPointer }
  @_transparent var isAtEnd: Bool { pointer == endPointer }
  @_transparent var bytes: ByteRun { ByteRun(unsafeFrom: startPointer, to: endPointer) }
  /// The bytes from the position on.
  @_transparent var rest: ByteRun { ByteRun(unsafeFrom: pointer, to: endPointer) }
  /// The byte at the position, or 0 at the end.
  @_transparent var current: UInt8 { pointer != endPointer ? pointer.pointee : 0 }

  /// The bytes from an earlier place up to the position.
  @inline(__always) func bytes(since mark: Mark) -> ByteRun {
    precondition(startPointer <= mark.pointer && mark.pointer <= pointer)
    return ByteRun(unsafeFrom: mark.pointer, to: pointer)
  }

  /// Steps over a byte that has been looked at.
  @_transparent mutating func step() {
    precondition(pointer != endPointer)
    pointer += 1
  }

  /// Steps over bytes, but not past the end.
  @_transparent mutating func advance(by count: UInt = 1) {
    let remaining = endPointer - pointer
    pointer += count < UInt(bitPattern: remaining) ? Int(bitPattern: count) : remaining
  }

  // MARK: Structure

  /// `current.isSignificant`, without the calls that this costs in a debug build.
  @_transparent private var isAtSignificantByte: Bool {
    pointer != endPointer && pointer.pointee &- 0x21 < 0x5F && pointer.pointee != 0x2F
  }

  /// Steps over a newline and spaces, and returns the next byte if that means something.
  @_transparent mutating func significantByte() -> UInt8? {
    if isAtSignificantByte { return pointer.pointee }
    pointer = skipIndentation(pointer, endPointer)
    return isAtSignificantByte ? pointer.pointee : nil
  }

  /// Steps over two bytes if they stand at the position.
  @inline(__always) mutating func skip(_ first: UInt8, _ second: UInt8) -> Bool {
    guard endPointer - pointer >= 2,
      load(UInt16.self, at: pointer) == UInt16(first) | UInt16(second) &<< 8
    else { return false }
    pointer += 2
    return true
  }

  // MARK: Words and numbers

  /// Steps over `null` if it stands at the position.
  @_transparent mutating func skipNull() -> Bool { skip(word: 0x6C6C_756E) }

  /// Reads `true` or `false` if one stands at the position.
  @inline(__always) mutating func scanBool() -> Bool? {
    if skip(word: 0x6575_7274) { return true }
    guard endPointer - pointer >= 5, pointer[4] == 0x65, skip(word: 0x736C_6166) else { return nil }
    pointer += 1
    return false
  }

  @_transparent private mutating func skip(word: UInt32) -> Bool {
    guard endPointer - pointer >= 4, pointer.pointee == UInt8(truncatingIfNeeded: word),
      loadHalfWord(at: pointer) == word
    else { return false }
    pointer += 4
    return true
  }

  /// Reads an integer if one stands at the position in its everyday form.
  @inline(__always) mutating func scanInt64() -> Int64? {
    guard let (value, next) = parseInt64(pointer, endPointer) else { return nil }
    pointer = next
    return value
  }

  /// Reads a number if one stands at the position in its everyday form.
  @inline(__always) mutating func scanDouble(_ powers: PowersOfFive) -> Double? {
    guard let (value, next) = parseDouble(pointer, endPointer, powers) else { return nil }
    pointer = next
    return value
  }

  /// Steps over what plain JSON takes for a number, as long as nobody reads it.
  @_transparent mutating func skipPlainNumber() -> Bool {
    let first = current
    guard first.isDigit || first == .minus else { return false }
    let next = skipNumberBytes(pointer + 1, endPointer)
    guard next == endPointer || !next.pointee.isLetter else { return false }
    pointer = next
    return true
  }

  // MARK: Text

  /// Steps over the string whose quote stands at the position, if it is printable ASCII. If not, it
  /// stops at the first byte that is not.
  @_transparent mutating func scanPlainString() -> ByteRun? {
    guard pointer != endPointer else { return nil }
    let first = pointer + 1
    let next = skipPlainText(first, endPointer)
    guard next != endPointer, next.pointee == .quote else {
      pointer = next
      return nil
    }
    pointer = next + 1
    return ByteRun(unsafeFrom: first, to: next)
  }

  /// Moves to the next quote, backslash or control character.
  @inline(__always) mutating func skipToEscape() {
    pointer = skipUnescapedText(pointer, endPointer)
  }
}

/// A place in a cursor's bytes, to go back to or to report. Nothing can be read through it.
@usableFromInline struct Mark: Equatable {
  let pointer: Bytes
}
