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
      self.start = start
      item = first
      count = 1
      lost = 0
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

  /// Makes a set of the elements that `read` gives, and reports those that repeat.
  public mutating func set<Element>(_ read: (inout Wire.Reader) throws -> [Element]) throws
    -> Set<Element>
  {
    let start = lexer.position
    let elements = try read(&self)
    let set = Set(elements)
    if set.count < elements.count { record(.hint, .repeatedElement, at: start) }
    return set
  }

  /// Reads an array of numbers, as `array` would.
  public mutating func doubles() throws -> [Double] {
    let start = checkpoint
    if let point = point() { return point }
    lexer.position = start.position
    context = start.context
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
      guard count < 3, let number = lexer.cursor.scanDouble(powers) else { break }
      numbers = (numbers.1, numbers.2, number)
      count &+= 1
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

  @usableFromInline @inline(never) mutating func repairedArray<Element>(
    isDeclared: Bool, _ read: (inout Wire.Reader) throws -> Element
  ) throws -> [Element] {
    let isDeclared = isDeclared || context.expectsConversion
    return try ShapeRepair(&self, isDeclared: isDeclared).array(&self, read)
  }

  /// Moves to the first element, or past the array if it has none.
  @usableFromInline mutating func beginArray() throws -> (start: Mark, opening: Opening) {
    let start = lexer.position
    if context.depth < Lexer.depthLimit, lexer.cursor.skip(.openBracket, .closeBracket) {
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

  @inline(__always) private mutating func hasNextElementPlainly(isFirst: Bool) -> Bool? {
    lexer.cursor.nextElement(isFirst: isFirst, layout: &layout, depth: context.depth)
  }

  @inline(never) private mutating func hasNextElementSlowly(isFirst: Bool) throws -> Bool {
    try lexer.nextElement(isFirst: isFirst)
  }

  /// How much room to make after an array's first element: as much as the last array took.
  @usableFromInline mutating func likelyLength() -> Int {
    lexer.current == .comma ? max(2, layout.lastArrayLength(depth: context.depth)) : 1
  }

  // MARK: Dictionaries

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

  @usableFromInline @inline(never) mutating func repairedDictionary<Value>(
    _ read: (inout Wire.Reader) throws -> Value
  ) throws -> [String: Value] {
    try ShapeRepair(&self).dictionary(&self, read)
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

  // MARK: What they share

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
