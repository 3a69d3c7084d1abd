/// Where readers are made: it sees to the end of the document, and to the stack.
enum ReaderRun {
  /// Reads a whole document, which must hold one value and nothing else.
  static func readDocument<Value>(
    _ source: Source, journal: Journal, depth: Int = 0, _ body: (inout Wire.Reader) throws -> Value
  ) throws -> Value {
    let lexer = Lexer(source.bytes, journal: journal)
    do {
      return try read(lexer, tolerance: journal.settings.tolerance, depth: depth) { reader in
        // A stream's records are the elements of a collection.
        if !source.rootPath.isEmpty { reader.collectionDepth = -1 }
        _ = try reader.lexer.peek()
        let start = reader.lexer.index
        let value = try body(&reader)
        try reader.lexer.expectEnd()
        if !journal.unreadAtRoot.isEmpty, let offset = source.errorReply?.offset,
          journal.unreadAtRoot.contains(offset)
        {
          journal.recordErrorReply(at: start)
        }
        return value
      }
    } catch let fault as Fault where !fault.cause.isFatal {
      // That the document is cut off or not JSON at all says more than the first misfit in it.
      var checker = lexer
      try checker.skipValue(depth: 0)
      try checker.expectEnd()
      throw fault
    }
  }

  /// Runs `body` with a reader, and once more on a larger stack if this thread's is too small.
  static func read<Value>(
    _ lexer: Lexer, tolerance: Tolerance, depth: Int, site: Site? = nil,
    _ body: (inout Wire.Reader) throws -> Value
  ) throws -> Value {
    let journal = lexer.journal
    let eventCount = journal.events.count
    var reader = Wire.Reader(lexer, tolerance: tolerance, depth: depth, site: site)
    reader.stack = .ofThisThread
    do {
      return try body(&reader)
    } catch is StackBudget.Spent {
      journal.rollBack(to: eventCount)
      return try StackBudget.onLargeStack {
        var reader = Wire.Reader(lexer, tolerance: tolerance, depth: depth, site: site)
        return try body(&reader)
      }
    }
  }
}
