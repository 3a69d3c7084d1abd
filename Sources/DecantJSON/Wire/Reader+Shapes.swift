// Values that stand for a container without being one.

extension Wire.Reader {
  /// Reads a value that the schema declares to be JSON inside a string. Plain JSON is read too.
  @inlinable public mutating func embedded<Value>(_ read: (inout Wire.Reader) throws -> Value)
    throws -> Value
  {
    let isEmbedded = try beginEmbedded()
    let value = try read(&self)
    if isEmbedded { leaveEmbedded() }
    return value
  }

  @usableFromInline mutating func beginEmbedded() throws -> Bool {
    guard lexer.current.isQuote else { return false }
    let start = lexer.position
    let text = try string()
    for opener: UInt8 in [.openBrace, .openBracket] {
      guard let json = OwnedBytes.embeddedJSON(text, opener: opener, depth: context.depth) else {
        continue
      }
      enterEmbedded(json, at: start)
      return true
    }
    lexer.position = start
    return false
  }

  // MARK: Arrays

  /// Reads what stands for an array. Of the readings, the first that fits is the one.
  @usableFromInline @inline(never) mutating func repairedArray<Element>(
    isDeclared: Bool, _ read: (inout Wire.Reader) throws -> Element
  ) throws -> [Element] {
    let (place, token) = (lexer.position, try requireToken())
    let isDeclared = isDeclared || context.expectsConversion
    // A type that is an array of itself would otherwise wrap the value for ever.
    guard lone?.start != place else { throw mismatch(.array, token) }
    if try skipEmpty(.array, token, isDeclared: isDeclared) { return [] }
    if try enterRepairedText(as: .array, isDeclared: isDeclared) {
      let elements = try array(read)
      leaveEmbedded()
      return elements
    }
    guard isDeclared || (tolerance != .strict && !token.isPlaceholder) else {
      throw mismatch(.array, token)
    }
    let list = lexer.positionsOfIndexedList(json5: allowsJSON5)
    let trial = LoneValue(
      start: place, isRepair: !isDeclared, hasRival: list != nil || token == .bool(false))
    if let element = try readLone(trial, read) { return [element] }
    if let list {
      try repair(.objectAsList, to: .array, at: place)
      lexer.journal.markDictionary(at: lexer.offset(of: place))
      return try readItems(at: list, isEntries: false, read).map(\.value)
    }
    try skipFalse(as: .array, token)
    return []
  }

  /// Reads the value as the only element of an array, or goes back to its start if it is none.
  private mutating func readLone<Element>(
    _ trial: LoneValue, _ read: (inout Wire.Reader) throws -> Element
  ) throws -> Element? {
    let (start, outer, setbackCount) = (checkpoint, lone, lexer.journal.setbackCount)
    let isErrorReply = trial.isRepair && context.depth == 0 && ErrorReply(at: lexer) != nil
    lone = trial
    defer { lone = outer }
    if trial.isRepair { record(.repaired, .loneElement, at: trial.start) }
    do {
      let element = try read(&self)
      if !trial.hasRival || lexer.journal.setbackCount == setbackCount,
        !isErrorReply || lone?.hasRequiredKey == true
      {
        return element
      }
      rewind(to: start)
    } catch let fault as Fault where trial.hasRival && fault.cause.isLossLimit {
      rewind(to: start)
    } catch {
      _ = try rewind(after: error, to: start)
    }
    return nil
  }

  // MARK: Dictionaries

  @usableFromInline @inline(never) mutating func repairedDictionary<Value>(
    _ read: (inout Wire.Reader) throws -> Value
  ) throws -> [String: Value] {
    let (start, token) = (checkpoint, try requireToken())
    if try skipEmpty(.dictionary, token, isDeclared: false) { return [:] }
    if try enterRepairedText(as: .dictionary, isDeclared: false) {
      let entries = try dictionary(read)
      leaveEmbedded()
      return entries
    }
    // Firebase sends a map with small integer keys as a list, with nulls for the keys that it lacks.
    var (ahead, filled, hasNull) = (lexer, [(index: Int, start: Mark)](), false)
    try ahead.findElement { index, element in
      var element = element
      if element.skipNull() { hasNull = true } else { filled.append((index, element.position)) }
      return false
    }
    if hasNull {
      try repair(.listAsDictionary, to: .dictionary, at: start.position)
      let items = try readItems(at: filled.map(\.start), isEntries: true, read)
      return Dictionary(uniqueKeysWithValues: items.map { ("\(filled[$0.item].index)", $0.value) })
    }
    guard token == .bool(false), lone?.start != start.position else {
      throw mismatch(.dictionary, token)
    }
    let trial = LoneValue(start: start.position, isRepair: false, hasRival: true)
    guard try readLone(trial, read) == nil else {
      rewind(to: start)
      throw mismatch(.flags, token)
    }
    try skipFalse(as: .dictionary, token)
    return [:]
  }

  /// Reads some values of the container at the position, in any order, and steps over it.
  private mutating func readItems<Value>(
    at positions: [Mark], isEntries: Bool, _ read: (inout Wire.Reader) throws -> Value
  ) throws -> [(item: Int, value: Value)] {
    var end = lexer
    try end.skipValue(depth: context.depth)
    var run = Run(start: lexer.position, first: checkpoint)
    run.count = positions.count
    try enterCollection()
    var items: [(item: Int, value: Value)] = []
    for (item, position) in positions.enumerated() {
      lexer.position = position
      run.item = checkpoint
      do {
        items.append((item, try read(&self)))
      } catch {
        try recoverItem(from: error, in: &run, isEntry: isEntries)
      }
    }
    lexer.position = end.position
    try finish(run)
    return items
  }

  // MARK: Objects

  /// Moves to the opening brace of the object that the value stands for, and checks that it may be
  /// one of this type.
  @inline(never) mutating func findObject(_ keys: Wire.Keys) throws -> Wire.Object.Wrapping {
    let (place, token) = (lexer.position, try requireToken())
    var refusal = mismatch(.object, token)
    refusal.declaration.typeName = keys.typeName
    var wrapping = Wire.Object.Wrapping.none
    if lone?.start == place, let trial = lone {
      let isRequired = trial.hasRequiredKey || keys.keys.contains { $0.role == .required }
      // At the root, an error reply would pass for a record whose keys are all optional.
      guard !trial.isRepair || isRequired || context.depth > 0,
        !trial.hasRival || keys.indices["0"] != nil
      else { throw refusal }
      lone?.hasRequiredKey = isRequired
      if trial.isRepair { wrapping.insert(.standIn) }
    }
    if lexer.current == .openBrace { return wrapping }
    if try enterRepairedText(as: .object, isDeclared: false) {
      guard wrapping.isEmpty || peekToken() != .object(isEmpty: true) else { throw refusal }
      return wrapping.union(.text)
    }
    var ahead = lexer
    guard try ahead.find(.index(0), json5: allowsJSON5), ahead.current == .openBrace else {
      throw refusal
    }
    let inner = ahead.position
    try ahead.skipValue(depth: context.depth + 1)
    guard try !ahead.nextElement(isFirst: false), tolerance != .strict else { throw refusal }
    record(.repaired, .loneObject, at: place)
    lexer.position = inner
    return [.array, .standIn]
  }

  // MARK: What they share

  private func requireToken() throws -> Token {
    var ahead = lexer
    return try ahead.scanToken(json5Escapes: allowsJSON5).token
  }

  private func mismatch(_ wanted: Wanted, _ token: Token) -> Fault {
    fault(.mismatch(wanted), at: lexer.position, category: token.mismatchCategory)
  }

  private mutating func skipEmpty(_ wanted: Wanted, _ token: Token, isDeclared: Bool) throws -> Bool
  {
    guard token.isEmptyCollection(for: wanted) else { return false }
    if token == .null, tolerance == .strict { throw mismatch(wanted, token) }
    if !isDeclared || token == .null {
      try repair(.emptyCollection, to: wanted, at: lexer.position)
    }
    try skip()
    return true
  }

  /// Steps over PHP's `false` for "none". In an optional, that is nil rather than empty.
  private mutating func skipFalse(as wanted: Wanted, _ token: Token) throws {
    guard token == .bool(false), lexer.position != optionalStart else {
      throw mismatch(wanted, token)
    }
    try repair(.emptyCollection, to: wanted, at: lexer.position)
    try skip()
  }

  /// Switches to the JSON inside the string at the position, if it holds what is wanted.
  private mutating func enterRepairedText(as wanted: Wanted, isDeclared: Bool) throws -> Bool {
    var ahead = lexer
    let (token, damage) = try ahead.scanToken(json5Escapes: allowsJSON5)
    let opener: UInt8 = wanted == .array ? .openBracket : .openBrace
    guard let text = token.text, damage?.isLoss != true,
      let json = OwnedBytes.embeddedJSON(text, opener: opener, depth: context.depth)
    else { return false }
    let place = lexer.position
    if !isDeclared { try repair(.embeddedJSON, to: wanted, at: place) }
    lexer = ahead
    enterEmbedded(json, at: place)
    return true
  }
}

/// A value that is no array, while it is tried as the only element of one.
struct LoneValue {
  var start: Mark
  /// False if the schema has declared that it may come alone.
  let isRepair: Bool
  /// Whether it has another reading, as a list under indexes or as "none". Then it must fit the
  /// element without a loss, and a type that takes any value proves nothing.
  let hasRival: Bool
  var hasRequiredKey = false
}
