/// A value that stands where a generated model wants a container, without being one.
///
/// Of its readings, the first that fits is the one. Hand-written models have the same in the same
/// order, in `ValueDecoder+Shapes`.
struct ShapeRepair {
  private let start: Wire.Reader.Checkpoint
  private let token: Token
  /// Whether the schema has declared that the value may come so.
  private let isDeclared: Bool

  private var place: Mark { start.position }

  init(_ reader: inout Wire.Reader, isDeclared: Bool = false) throws {
    var ahead = reader.lexer
    token = try ahead.scanToken(json5Escapes: reader.allowsJSON5).token
    start = reader.checkpoint
    self.isDeclared = isDeclared
  }

  // MARK: Arrays

  func array<Element>(_ reader: inout Wire.Reader, _ read: (inout Wire.Reader) throws -> Element)
    throws -> [Element]
  {
    // A type that is an array of itself would otherwise wrap the value for ever.
    guard reader.lone?.start != place else { throw mismatch(.array, reader) }
    if try skipEmpty(.array, &reader) { return [] }
    if try enterText(as: .array, &reader) {
      let elements = try reader.array(read)
      reader.leaveEmbedded()
      return elements
    }
    guard isDeclared || (reader.tolerance != .strict && !token.isPlaceholder) else {
      throw mismatch(.array, reader)
    }
    let list = reader.lexer.positionsOfIndexedList(json5: reader.allowsJSON5)
    let trial = LoneValue(
      start: place, isRepair: !isDeclared, hasRival: list != nil || token == .bool(false))
    if let element = try readLone(trial, &reader, read) { return [element] }
    if let list {
      try reader.repair(.objectAsList, to: .array, at: place)
      reader.lexer.journal.markDictionary(at: reader.lexer.offset(of: place))
      return try readItems(at: list, isEntries: false, &reader, read).map(\.value)
    }
    try skipFalse(as: .array, &reader)
    return []
  }

  /// Reads the value as the only element of an array, or goes back to its start if it is none.
  private func readLone<Element>(
    _ trial: LoneValue, _ reader: inout Wire.Reader, _ read: (inout Wire.Reader) throws -> Element
  ) throws -> Element? {
    let outer = reader.lone
    let journal = reader.lexer.journal
    let setbackCount = journal.setbackCount
    let isErrorReply =
      trial.isRepair && start.context.depth == 0 && ErrorReply(at: reader.lexer) != nil
    reader.lone = trial
    defer { reader.lone = outer }
    if trial.isRepair { reader.record(.repaired, .loneElement, at: place) }
    do {
      let element = try read(&reader)
      if !trial.hasRival || journal.setbackCount == setbackCount,
        !isErrorReply || reader.lone?.hasRequiredKey == true
      {
        return element
      }
      reader.rewind(to: start)
    } catch let fault as Fault where trial.hasRival && fault.cause.isLossLimit {
      reader.rewind(to: start)
    } catch {
      _ = try reader.rewind(after: error, to: start)
    }
    if start.context.depth == 0 { journal.unreadAtRoot = [] }
    return nil
  }

  // MARK: Dictionaries

  func dictionary<Value>(_ reader: inout Wire.Reader, _ read: (inout Wire.Reader) throws -> Value)
    throws -> [String: Value]
  {
    if try skipEmpty(.dictionary, &reader) { return [:] }
    if try enterText(as: .dictionary, &reader) {
      let entries = try reader.dictionary(read)
      reader.leaveEmbedded()
      return entries
    }
    // Firebase sends a map with small integer keys as a list, with nulls for the keys that it lacks.
    var ahead = reader.lexer
    var filled = [(index: Int, start: Mark)]()
    var hasNull = false
    try ahead.findElement { index, element in
      var cursor = element.cursor
      if cursor.skipNull() { hasNull = true } else { filled.append((index, cursor.position)) }
      return false
    }
    if hasNull {
      try reader.repair(.listAsDictionary, to: .dictionary, at: place)
      let items = try readItems(at: filled.map(\.start), isEntries: true, &reader, read)
      return Dictionary(uniqueKeysWithValues: items.map { ("\(filled[$0.item].index)", $0.value) })
    }
    guard token == .bool(false), reader.lone?.start != place else {
      throw mismatch(.dictionary, reader)
    }
    let trial = LoneValue(start: place, isRepair: false, hasRival: true)
    guard try readLone(trial, &reader, read) == nil else {
      reader.rewind(to: start)
      throw mismatch(.flags, reader)
    }
    try skipFalse(as: .dictionary, &reader)
    return [:]
  }

  /// Reads some values of the container, in any order, and steps over it.
  private func readItems<Value>(
    at positions: [Mark], isEntries: Bool, _ reader: inout Wire.Reader,
    _ read: (inout Wire.Reader) throws -> Value
  ) throws -> [(item: Int, value: Value)] {
    var end = reader.lexer
    try end.skipValue(depth: start.context.depth)
    var run = Wire.Reader.Run(start: place, first: start)
    run.count = positions.count
    try reader.enterCollection()
    var items: [(item: Int, value: Value)] = []
    for (item, position) in positions.enumerated() {
      reader.lexer.position = position
      run.item = reader.checkpoint
      do {
        items.append((item, try read(&reader)))
      } catch {
        try reader.recoverItem(from: error, in: &run, isEntry: isEntries)
      }
    }
    reader.lexer.position = end.position
    try reader.finish(run)
    return items
  }

  // MARK: Objects

  /// Moves to the opening brace of the object that the value stands for, and checks that it may be
  /// one of this type.
  func findObject(_ table: KeyTable, _ reader: inout Wire.Reader) throws -> Wire.Object.Wrapping {
    var refusal = mismatch(.object, reader)
    refusal.declaration.typeName = table.typeName
    var wrapping = Wire.Object.Wrapping.none
    if let trial = reader.lone, trial.start == place {
      let isRequired = trial.hasRequiredKey || table.keys.contains { $0.role == .required }
      // At the root, an error reply would pass for a record whose keys are all optional.
      guard !trial.isRepair || isRequired || start.context.depth > 0,
        !trial.hasRival || table.indices["0"] != nil
      else { throw refusal }
      reader.lone?.hasRequiredKey = isRequired
      if trial.isRepair { wrapping.insert(.standIn) }
    }
    if reader.lexer.current == .openBrace { return wrapping }
    if try enterText(as: .object, &reader) {
      guard wrapping.isEmpty || reader.lexer.token != .object(isEmpty: true) else { throw refusal }
      return wrapping.union(.text)
    }
    var ahead = reader.lexer
    guard try ahead.find(.index(0), json5: reader.allowsJSON5), ahead.current == .openBrace else {
      throw refusal
    }
    let inner = ahead.position
    try ahead.skipValue(depth: start.context.depth + 1)
    guard try !ahead.nextElement(isFirst: false), reader.tolerance != .strict else { throw refusal }
    reader.record(.repaired, .loneObject, at: place)
    reader.lexer.position = inner
    return [.array, .standIn]
  }

  // MARK: What they share

  private func mismatch(_ wanted: Wanted, _ reader: borrowing Wire.Reader) -> Fault {
    reader.fault(.mismatch(wanted), at: place, category: token.mismatchCategory)
  }

  private func skipEmpty(_ wanted: Wanted, _ reader: inout Wire.Reader) throws -> Bool {
    guard token.isEmptyCollection(for: wanted) else { return false }
    if token == .null, reader.tolerance == .strict { throw mismatch(wanted, reader) }
    if !isDeclared || token == .null { try reader.repair(.emptyCollection, to: wanted, at: place) }
    try reader.skip()
    return true
  }

  /// Steps over PHP's `false` for "none". In an optional, that is nil rather than empty.
  private func skipFalse(as wanted: Wanted, _ reader: inout Wire.Reader) throws {
    guard token == .bool(false), place != reader.optionalStart else {
      throw mismatch(wanted, reader)
    }
    try reader.repair(.emptyCollection, to: wanted, at: place)
    try reader.skip()
  }

  /// Switches to the JSON inside the string, if this is one and holds what is wanted.
  private func enterText(as wanted: Wanted, _ reader: inout Wire.Reader) throws -> Bool {
    var ahead = reader.lexer
    let opener: UInt8 = wanted == .array ? .openBracket : .openBrace
    guard let text = token.text,
      try ahead.scanToken(json5Escapes: reader.allowsJSON5).damage?.isLoss != true,
      let json = OwnedBytes.embeddedJSON(text, opener: opener, depth: start.context.depth)
    else { return false }
    if !isDeclared { try reader.repair(.embeddedJSON, to: wanted, at: place) }
    reader.lexer = ahead
    reader.enterEmbedded(json, at: place)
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
