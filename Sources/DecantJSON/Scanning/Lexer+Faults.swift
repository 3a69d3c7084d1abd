extension Lexer {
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
