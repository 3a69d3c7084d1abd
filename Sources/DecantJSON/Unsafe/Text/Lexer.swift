/// The one grammar: JSON, with JSON5 on the paths where plain JSON would fail.
///
/// Like Foundation, it checks structure and leaves the inside of a string or number to whoever
/// reads it.
///
/// Invariant: `startPointer <= pointer <= endPointer`, and both the bytes and the journal outlive
/// the lexer.
struct Lexer {
  static var depthLimit: Int { 512 }

  var pointer: Bytes
  let endPointer: Bytes
  let startPointer: Bytes
  /// For JSON inside a string: that string's offset in the document, where all faults are placed.
  let anchor: Int?
  private let journalReference: Unmanaged<Journal>

  init(_ bytes: ByteRun, at index: Int = 0, journal: Journal, anchor: Int? = nil) {
    precondition(index >= 0 && index <= bytes.count)
    (startPointer, endPointer) = (bytes.startPointer, bytes.endPointer)
    pointer = startPointer + index
    self.anchor = anchor
    journalReference = .passUnretained(journal)
  }

  /// Calls `body` with a lexer that records nothing.
  static func silently<Result>(
    over bytes: ByteRun, at index: Int = 0, settings: Settings,
    _ body: (inout Lexer) throws -> Result
  ) rethrows -> Result {
    try withExtendedLifetime(Journal(settings: settings, isReporting: false)) { journal in
      var lexer = Lexer(bytes, at: index, journal: journal)
      return try body(&lexer)
    }
  }

  @inline(__always) var journal: Journal { journalReference.takeUnretainedValue() }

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

  /// Where in the document to report something that happened at a place.
  func offset(of mark: Mark) -> Int { anchor ?? mark.pointer - startPointer }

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

  /// Moves to the next byte that means something and returns it, or 0 at the end.
  @_transparent mutating func peek() throws -> UInt8 {
    if isAtSignificantByte { return pointer.pointee }
    pointer = skipIndentation(pointer, endPointer)
    if isAtSignificantByte { return pointer.pointee }
    return try peekPastTrivia()
  }

  /// Steps over the separator before an array's next element, or over its closing bracket.
  @_transparent mutating func nextElement(isFirst: Bool) throws -> Bool {
    try nextItem(isFirst: isFirst, closer: .closeBracket)
  }

  /// Steps over the separator before an object's next key, or over its closing brace.
  @_transparent mutating func nextMember(isFirst: Bool) throws -> Bool {
    try nextItem(isFirst: isFirst, closer: .closeBrace)
  }

  @_transparent private mutating func nextItem(isFirst: Bool, closer: UInt8) throws -> Bool {
    var byte = try peek()
    if !isFirst, byte != closer {
      guard byte == .comma else { throw unexpected(.separator(closer: closer)) }
      pointer += 1
      // Foundation accepts one trailing comma even without JSON5.
      byte = try peek()
    }
    guard byte == closer else { return true }
    pointer += 1
    return false
  }

  /// Steps from the end of a key to the start of its value.
  @_transparent mutating func skipColon() throws {
    guard try peek() == .colon else { throw unexpected(.colon) }
    pointer += 1
    if current == .space { pointer += 1 }
    _ = try peek()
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

  /// Steps over a number, or fails because no value at all stands at the position.
  @_transparent mutating func skipNumber() throws {
    let first = current
    if first.isDigit || first == .minus {
      let next = skipNumberBytes(pointer + 1, endPointer)
      if next == endPointer || !next.pointee.isLetter {
        pointer = next
        return
      }
    }
    try skipExtendedNumber()
  }
}

/// A place in a lexer's bytes, to go back to or to report. Nothing can be read through it.
@usableFromInline struct Mark: Equatable {
  let pointer: Bytes
}
