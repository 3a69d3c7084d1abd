/// The text being decoded, and where it stands in its file.
///
/// Invariant: the bytes outlive it.
struct Source {
  struct Position: Hashable {
    var line = 1
    var column = 1

    /// Moves over UTF-8 bytes. A line ends with LF, CR LF or a lone CR.
    mutating func advance(over bytes: ByteRun) {
      var rest = bytes
      func passLines(endingIn byte: UInt8) {
        while let found = rest.firstIndex(of: byte) {
          (line, column) = (line + 1, 1)
          rest = rest.slice(from: found + 1)
        }
      }
      passLines(endingIn: .newline)
      passLines(endingIn: .carriageReturn)
      var index = 0
      // A byte that continues a character has its top bit set, and the next one clear.
      while let word = rest.word(at: index) {
        let continuing = (word & ~(word &<< 1)) &>> 7 & 0x0101_0101_0101_0101
        column &+= 8 &- Int((continuing &* 0x0101_0101_0101_0101) &>> 56)
        index &+= 8
      }
      for index in index..<rest.count where rest[index] & 0xC0 != 0x80 { column &+= 1 }
    }
  }

  let bytes: ByteRun
  var name: String?
  /// The position of the first byte, and the path of the root, which differ for a stream's record.
  var origin = Position()
  var rootPath: [JSONPath.Component] = []

  /// Whether a `ScriptGuard` stood before the bytes.
  var wasGuarded = false
  /// Whether there was more of the document before it.
  var isFragment = false
  /// False for the text between a stream's records, which starts in the middle of a container.
  var hasKnownStructure = true

  var count: Int { bytes.count }

  func position(at offset: Int) -> Position {
    var position = origin
    position.advance(over: bytes.slice(to: offset))
    return position
  }

  /// Calls `body` with a lexer at an offset that accepts every dialect and records nothing.
  func inspecting<Result>(at offset: Int = 0, _ body: (inout Lexer) throws -> Result) rethrows
    -> Result
  {
    try Lexer.silently(over: bytes, at: offset, settings: Settings(allowsJSON5: true), body)
  }

  var errorReply: ErrorReply? {
    guard hasKnownStructure, rootPath.isEmpty else { return nil }
    return inspecting { (try? $0.peek()) == nil ? nil : ErrorReply(at: $0) }
  }

  /// The value at an offset, and how many bytes of it to underline.
  func token(at offset: Int) -> (token: Token?, length: Int) {
    inspecting(at: offset) { lexer in
      guard let token = try? lexer.scanToken(json5Escapes: false).token else { return (nil, 1) }
      return (token, max(1, lexer.index - offset))
    }
  }
}
