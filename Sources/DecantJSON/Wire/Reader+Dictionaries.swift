extension Wire.Reader {
  /// Reads an object whose keys are data. Under `.salvage`, a bad entry is dropped.
  @inlinable public mutating func dictionary<Value>(_ read: (inout Wire.Reader) throws -> Value)
    throws -> [String: Value]
  {
    guard var run = try beginDictionary() else { return try repairedDictionary(read) }
    var result: [String: Value] = [:]
    while let key = try nextKey(in: &run) {
      do {
        if let first = result.updateValue(try read(&self), forKey: key) {
          result[key] = first
          noteDuplicate(in: run)
        }
      } catch  where result[key] != nil {
        try skipDuplicate(after: error, in: run)
      } catch {
        try recoverItem(from: error, in: &run, isEntry: true)
      }
    }
    return result
  }

  @usableFromInline mutating func beginDictionary() throws -> Run? {
    guard lexer.current == .openBrace else { return nil }
    let start = lexer.position
    lexer.journal.markDictionary(at: lexer.offset(of: start))
    try enterCollection()
    var run = Run(start: start, first: checkpoint)
    run.count = 0
    return run
  }

  @usableFromInline mutating func nextKey(in run: inout Run) throws -> String? {
    guard try lexer.nextMember(isFirst: run.count == 0) else {
      try finish(run)
      return nil
    }
    let (start, before) = (lexer.position, context)
    let key = try text(of: lexer.scanKey(), at: start)
    try lexer.skipColon()
    run.count &+= 1
    run.item = Checkpoint(position: lexer.position, context: before)
    return key
  }

  @usableFromInline mutating func noteDuplicate(in run: Run) {
    lexer.journal.rollBack(to: run.item.context.eventCount)
    record(.hint, .duplicateKey, at: run.item.position)
  }

  @usableFromInline mutating func skipDuplicate(after error: any Error, in run: Run) throws {
    _ = try rewind(after: error, to: run.item)
    noteDuplicate(in: run)
    try skip()
  }
}
