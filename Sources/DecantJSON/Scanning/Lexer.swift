/// The one grammar: JSON, with JSON5 on the paths where plain JSON would fail.
///
/// Like Foundation, it checks structure and leaves the inside of a string or number to whoever
/// reads it. It is a small value, so looking ahead is reading with a copy. Its bytes and its journal
/// must outlive it.
struct Lexer {
  static var depthLimit: Int { 512 }

  var cursor: Cursor
  /// For JSON inside a string: that string's offset in the document, where all faults are placed.
  let anchor: Int?
  private let journalReference: Uncounted<Journal>

  init(_ bytes: ByteRun, at index: Int = 0, journal: Journal, anchor: Int? = nil) {
    cursor = Cursor(bytes, at: index)
    self.anchor = anchor
    journalReference = Uncounted(journal)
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

  @inline(__always) var journal: Journal { journalReference.object }

  // MARK: Places

  @inline(__always) var position: Mark {
    get { cursor.position }
    set { cursor.position = newValue }
  }

  @_transparent var index: Int { cursor.index }
  @_transparent var isAtEnd: Bool { cursor.isAtEnd }
  @_transparent var bytes: ByteRun { cursor.bytes }
  @_transparent var rest: ByteRun { cursor.rest }
  @_transparent var current: UInt8 { cursor.current }

  @inline(__always) func bytes(since mark: Mark) -> ByteRun { cursor.bytes(since: mark) }

  /// Where in the document to report something that happened at a place.
  func offset(of mark: Mark) -> Int { anchor ?? bytes.index(of: mark) }

  @_transparent mutating func advance(by count: UInt = 1) { cursor.advance(by: count) }

  // MARK: Structure

  /// Moves to the next byte that means something and returns it, or 0 at the end.
  @_transparent mutating func peek() throws -> UInt8 {
    if let byte = cursor.significantByte() { return byte }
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
      cursor.step()
      // Foundation accepts one trailing comma even without JSON5.
      byte = try peek()
    }
    guard byte == closer else { return true }
    cursor.step()
    return false
  }

  /// Steps from the end of a key to the start of its value.
  @_transparent mutating func skipColon() throws {
    guard try peek() == .colon else { throw unexpected(.colon) }
    cursor.step()
    if current == .space { cursor.step() }
    _ = try peek()
  }

  /// Steps over a number, or fails because no value at all stands at the position.
  @_transparent mutating func skipNumber() throws {
    if !cursor.skipPlainNumber() { try skipExtendedNumber() }
  }

  // MARK: Faults

  mutating func expectEnd() throws {
    _ = try peek()
    if !isAtEnd { throw unexpected(.end) }
  }

  @inline(never) func unexpected(_ expected: Syntax.Expectation) -> any Error {
    isAtEnd ? cutOff() : fault(.unexpected(expected))
  }

  @inline(never) func cutOff() -> any Error {
    // Where the text stops says more than the empty line after it.
    var length = bytes.count
    while bytes[length - 1].isSpace { length -= 1 }
    return Fault(.syntax(.cutOff), offset: anchor ?? length, isEmbedded: anchor != nil)
  }

  /// A fault at a place, or else at the position.
  @inline(never) func fault(_ syntax: Syntax, at place: Mark? = nil) -> any Error {
    Fault(.syntax(syntax), offset: offset(of: place ?? position), isEmbedded: anchor != nil)
  }
}
