extension Wire.Reader {
  /// The progress through one array or dictionary.
  @usableFromInline struct Run {
    @usableFromInline let start: Mark
    /// Where the current element or entry begins.
    @usableFromInline var item: Checkpoint
    @usableFromInline var count: Int
    @usableFromInline var lost: Int

    // Built where it is used, from parts that come in registers, to spare a copy through memory.
    @inlinable init(start: Mark, first: Checkpoint) {
      (self.start, item, count, lost) = (start, first, 1, 0)
    }
  }

  @usableFromInline enum Opening {
    case items, empty
    /// No array at all.
    case other
  }

  /// Reads an array. Under `.salvage`, a bad element is dropped.
  @inlinable public mutating func array<Element>(_ read: (inout Wire.Reader) throws -> Element)
    throws -> [Element]
  {
    try elements(allowingLone: false, read)
  }

  /// Reads an array, or a lone value as an array of one, as the schema declares.
  @inlinable public mutating func oneOrMany<Element>(_ read: (inout Wire.Reader) throws -> Element)
    throws -> [Element]
  {
    try elements(allowingLone: true, read)
  }

  /// Reads an array of numbers, as `array` would.
  public mutating func doubles() throws -> [Double] {
    let start = checkpoint
    if let point = point() { return point }
    (lexer.position, context) = (start.position, start.context)
    return try array { try $0.double() }
  }

  /// Reads two or three plain numbers in brackets. Maps and charts send such points by the
  /// thousand, and an array literal costs much less than an array that grows.
  @inline(__always) private mutating func point() -> [Double]? {
    guard lexer.current == .openBracket, context.depth < Lexer.depthLimit else { return nil }
    lexer.advance()
    context.depth &+= 1
    var (numbers, count) = ((0.0, 0.0, 0.0), 0)
    while let hasNext = hasNextElementPlainly(isFirst: count == 0) {
      guard hasNext else {
        context.depth &-= 1
        return count == 2
          ? [numbers.1, numbers.2] : count == 3 ? [numbers.0, numbers.1, numbers.2] : nil
      }
      guard count < 3, let number = lexer.scanDouble(powers) else { break }
      (numbers, count) = ((numbers.1, numbers.2, number), count &+ 1)
    }
    return nil
  }

  @inlinable mutating func elements<Element>(
    allowingLone: Bool, _ read: (inout Wire.Reader) throws -> Element
  ) throws -> [Element] {
    let (start, opening) = try beginArray()
    guard case .items = opening else {
      if case .empty = opening { return [] }
      return try repairedArray(isDeclared: allowingLone, read)
    }
    var run = Run(start: start, first: checkpoint)

    var result: [Element] = []
    repeat {
      do {
        let element = try read(&self)
        if result.isEmpty { result.reserveCapacity(likelyLength()) }
        result.append(consume element)
      } catch {
        try recoverItem(from: error, in: &run, isEntry: false)
      }
    } while try nextElement(in: &run)
    return result
  }

  /// Moves to the first element, or past the array if it has none.
  @usableFromInline mutating func beginArray() throws -> (start: Mark, opening: Opening) {
    let start = lexer.position
    if context.depth < Lexer.depthLimit, lexer.skip(.openBracket, .closeBracket) {
      return (start, .empty)
    }
    guard lexer.current == .openBracket else { return (start, .other) }
    try enterCollection()
    if try hasNextElement(isFirst: true) { return (start, .items) }
    leaveCollection()
    return (start, .empty)
  }

  @usableFromInline mutating func nextElement(in run: inout Run) throws -> Bool {
    guard try hasNextElement(isFirst: false) else {
      layout.noteArrayLength(run.count, depth: context.depth)
      try finish(run)
      return false
    }
    run.count &+= 1
    run.item.position = lexer.position
    if isRecording { run.item.context = context }
    return true
  }

  @inline(__always) private mutating func hasNextElement(isFirst: Bool) throws -> Bool {
    try hasNextElementPlainly(isFirst: isFirst) ?? hasNextElementSlowly(isFirst: isFirst)
  }

  @inline(never) private mutating func hasNextElementSlowly(isFirst: Bool) throws -> Bool {
    try lexer.nextElement(isFirst: isFirst)
  }

  /// How much room to make after an array's first element: as much as the last array took.
  @usableFromInline mutating func likelyLength() -> Int {
    lexer.current == .comma ? max(2, layout.lastArrayLength(depth: context.depth)) : 1
  }

  @inline(__always) mutating func enterCollection() throws {
    try descend()
    if collectionDepth == 0 { collectionDepth = context.depth }
  }

  @inline(__always) private mutating func leaveCollection() {
    if collectionDepth == context.depth { collectionDepth = 0 }
    context.depth &-= 1
  }

  @inline(__always) mutating func finish(_ run: Run) throws {
    leaveCollection()
    if run.lost > 0 { try checkLosses(run.lost, of: run.count, at: run.start) }
  }

  @inline(never) private mutating func checkLosses(_ lost: Int, of count: Int, at start: Mark)
    throws
  {
    let isInner = collectionDepth != 0
    if let excess = lexer.journal.excess(lost: lost, ofCollection: count, isInner: isInner) {
      throw fault(excess, at: start)
    }
  }

  @usableFromInline @inline(never) mutating func recoverItem(
    from error: any Error, in run: inout Run, isEntry: Bool
  ) throws {
    try drop(isEntry ? .droppedEntry : .droppedElement, after: error, to: run.item)
    run.lost += 1
  }
}
