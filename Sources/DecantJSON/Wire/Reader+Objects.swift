extension Wire.Reader {
  @inlinable public mutating func beginObject(_ keys: Wire.Keys) throws -> Wire.Object {
    Wire.Object(try openObject(keys.table), table: keys.table)
  }

  @usableFromInline mutating func openObject(_ table: KeyTable) throws -> Wire.Object.Opening {
    var wrapping = Wire.Object.Wrapping(rawValue: 0)
    if lexer.current != .openBrace || lone != nil { wrapping = try findObject(table) }
    let start = lexer.position
    try descend()
    return Wire.Object.Opening(start: start, outerSite: context.site, wrapping: wrapping)
  }

  @inline(never) private mutating func findObject(_ table: KeyTable) throws -> Wire.Object.Wrapping
  {
    try ShapeRepair(&self).findObject(table, &self)
  }

  /// Moves to the value of the next key that the type has, and returns that key's index.
  ///
  /// Other keys are skipped, and of a repeated key the first counts. At the end it throws if a
  /// required key is missing, and otherwise returns nil.
  public mutating func nextField(in object: inout Wire.Object) throws -> Int? {
    guard object.rarities < 0 else { return try nextFieldSlowly(in: &object) }
    let field = object.predicted
    switch lexer.cursor.nextMember(
      inObjectAt: object.start, predicting: field, of: object.table, seen: &object.seen,
      layout: &layout, depth: context.depth)
    {
    case .predicted(let site):
      context.site = site
      object.predicted = field &+ 1
      return field
    case .other: return try readOtherKey(in: &object)
    case .noComma
    where object.isComplete
      && lexer.cursor.skip(closer: .closeBrace, layout: &layout, depth: context.depth):
      leave(object)
      return nil
    case .noComma, .unusual: return try nextFieldSlowly(in: &object)
    }
  }

  @inline(never) private mutating func readOtherKey(in object: inout Wire.Object) throws -> Int? {
    let field = object.predicted
    guard
      let site = lexer.cursor.skipSpacedKey(predicting: field, of: object.table, seen: &object.seen)
    else { return try readKey(in: &object) ?? nextFieldSlowly(in: &object) }
    context.site = site
    object.predicted = field &+ 1
    return field
  }

  /// `nextField` for every case.
  @inline(never) mutating func nextFieldSlowly(in object: inout Wire.Object) throws -> Int? {
    if object.rarities >= 0, object.rarities(in: lexer.journal).end != nil {
      return try object.finishSlowly(&self)
    }
    while try lexer.nextMember(isFirst: lexer.bytes(since: object.start).count == 1) {
      if let field = try readKey(in: &object) { return field }
    }
    guard object.isComplete, object.rarities < 0 else { return try object.finishSlowly(&self) }
    leave(object)
    return nil
  }

  /// Reads any key, and returns its field, or skips its value.
  @inline(never) mutating func readKey(in object: inout Wire.Object) throws -> Int? {
    guard let field = try matchKey(in: &object) else { return nil }
    let entry = object.table[field]
    object.predicted = field &+ 1
    context.site = entry.site
    let isNew = object.see(field, lexer)
    if isNew && entry.role != .ignored || entry.role == .numbered { return field }
    if !isNew { record(.hint, .duplicateKey, at: lexer.position) }
    try skip()
    return nil
  }

  /// The members of an object that has just begun whose keys its type does not have. The reader
  /// stays where it is.
  public mutating func otherKeys(in object: inout Wire.Object) throws -> [String: JSONValue] {
    let (table, start) = (object.table, checkpoint)
    var members: [String: JSONValue] = [:]
    var (isFirst, hasOwnKeys) = (true, false)
    while try lexer.nextMember(isFirst: isFirst) {
      isFirst = false
      let position = lexer.position
      let key = try text(of: lexer.scanKey(), at: position)
      try lexer.skipColon()
      let isOwn = table.has(key)
      hasOwnKeys = hasOwnKeys || isOwn
      if !isOwn, members[key] == nil {
        members[key] = try json()
      } else {
        try skip()
      }
    }
    goBack(to: start, keepingFindings: true)
    // Otherwise its end would take it for some other kind of object.
    if !hasOwnKeys, !isFirst { object.rarities(in: lexer.journal).keepsOtherKeys = true }
    return members
  }

  /// Unwraps the value of a required key.
  ///
  /// It is mutating only because the compiler would copy the whole reader to lend it.
  @inlinable public mutating func required<Value>(_ value: consuming Value?) throws -> Value {
    guard let value = consume value else { throw missingValue() }
    return value
  }

  @usableFromInline @inline(never) mutating func missingValue() -> any Error {
    fault(.rejected("a required property has no value"), at: lexer.position)
  }

  /// The text under a key of the object that comes next, without reading that object.
  public mutating func tag(_ key: String) throws -> String? { try tagToken(key)?.text }

  /// The same for a tag that is a whole number.
  public mutating func numericTag(_ key: String) throws -> Int? {
    guard case .number(let spelling)? = try tagToken(key) else { return nil }
    return Conversion.integer(Int.self, fromText: spelling)
  }

  private mutating func tagToken(_ key: String) throws -> Token? {
    var ahead = lexer
    guard try ahead.find(.key(key), json5: allowsJSON5, depth: context.depth) else { return nil }
    if lone?.start == lexer.position { lone?.hasRequiredKey = true }
    return try ahead.scanToken(json5Escapes: allowsJSON5).token
  }

  @inline(__always) mutating func leave(_ object: borrowing Wire.Object) {
    context.depth &-= 1
    context.site = object.opening.outerSite
    if object.opening.wrapping.rawValue != 0 { leave(object.opening.wrapping) }
  }

  @inline(never) private mutating func leave(_ wrapping: Wire.Object.Wrapping) {
    if wrapping.contains(.text) { leaveEmbedded() }
    // That the array ends here was checked on the way in.
    if wrapping.contains(.array) { _ = try? lexer.nextElement(isFirst: false) }
  }

  /// Finds the field of the key at the position, and skips its value if the type has no such key.
  @inline(__always) private mutating func matchKey(in object: inout Wire.Object) throws -> Int? {
    let start = lexer.position
    let table = object.table
    if let (field, slot, length) = table.numberedKey(at: lexer.rest) {
      object.slot = slot
      lexer.advance(by: UInt(truncatingIfNeeded: length))
      try lexer.skipColon()
      return field
    }
    let span = try lexer.scanKey()
    try lexer.skipColon()
    let lookalike: Int?
    if span.isPlain || span.form == .unicode, let field = table.index(of: span.bytes) {
      return field
    } else if span.isPlain {
      if let (field, slot) = table.family(of: span.bytes) {
        object.slot = slot
        return field
      }
      lookalike = table.index(resembling: span.bytes)
    } else {
      let name = try text(of: span, at: start)
      if let field = table.indices[name] { return field }
      if let (field, slot) = name.withBytes(table.family) {
        object.slot = slot
        return field
      }
      lookalike = name.withBytes(table.index(resembling:))
    }
    if let lookalike {
      let key = span.decoded(json5: allowsJSON5).text
      object.rarities(in: lexer.journal).lookalikes[lookalike, default: []].append(
        (key, lexer.position))
    } else if notesUnreadKeys {
      noteUnreadKey(at: lexer.position)
    }
    if context.depth == 1, lexer.journal.spotsErrorReplies {
      lexer.journal.unreadAtRoot.append(lexer.index)
    }
    object.hasUnknownKeys = true
    try skip()
    return nil
  }

  @inline(never) mutating func noteUnreadKey(at value: Mark) {
    var ahead = lexer
    ahead.position = value
    guard !ahead.cursor.skipNull(), lexer.anchor == nil else { return }
    record(.hint, Fault(.unreadKey, offset: lexer.offset(of: value)))
  }

  // MARK: For the tool

  package var isAtArray: Bool { lexer.current == .openBracket }

  /// Goes over an object again, and gives each key that its type does not have, with a way to get
  /// the value if that is a scalar. Call it while the reader is in the object's document.
  package func forEachUnknownKey(
    of object: borrowing Wire.Object, _ body: (String, () -> JSONValue?) -> Void
  ) {
    guard !object.opening.wrapping.contains(.text) else { return }
    object.findUnknownKey(lexer) { name, lexer in
      body(name) { lexer.current | 0x20 == .openBrace ? nil : lexer.value }
      return false
    }
  }
}
