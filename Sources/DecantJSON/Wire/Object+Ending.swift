// The end of an object that lacks keys, or has some in another spelling.

extension Wire.Object {
  /// Goes back for a value under a misspelt key, or else checks what is missing and leaves.
  @inline(never) mutating func finishSlowly(_ reader: inout Wire.Reader) throws -> Int? {
    if let field = nextLookalike(&reader) { return field }
    let (table, journal) = (table, reader.lexer.journal)
    let isForeign =
      hasUnknownKeys && seen == 0 && (rarities < 0 || journal.rarities[rarities].tookNothing)
      && table.count > 0
    var foreign: Cause { .foreignObject(type: table.typeName, keys: table.keys.map(\.name)) }
    reader.context.site = opening.outerSite
    // Nor may such an object pass for an array of one element with nothing in it.
    if isForeign, reader.context.depth == 1 || opening.wrapping.contains(.standIn) {
      throw reader.fault(foreign, at: start)
    }
    for (field, key) in table.keys.enumerated()
    where key.role == .required && !hasSeen(field, journal) {
      reader.context.site = table[field].site
      // Searching the object again is worth it only for a fault that will be shown.
      let isShown = reader.isReporting || reader.tolerance != .salvage
      let nearest = isShown ? Spelling.nearest(to: key.name, in: unknownKeys(reader.lexer)) : nil
      throw reader.fault(.missingKey(key.name, nearest: nearest), at: start)
    }
    if isForeign { reader.record(.hint, foreign, at: start) }
    if rarities >= 0 { journal.rarities.removeSubrange(rarities...) }
    reader.leave(self)
    return nil
  }

  private mutating func nextLookalike(_ reader: inout Wire.Reader) -> Int? {
    guard rarities >= 0 else { return nil }
    let rarities = rarities(in: reader.lexer.journal)
    let end = rarities.end ?? reader.lexer.position
    while let (field, values) = rarities.lookalikes.min(by: { $0.key < $1.key }) {
      rarities.lookalikes[field] = nil
      let key = table.keys[field]
      guard !hasSeen(field, reader.lexer.journal), key.role != .ignored else {
        if reader.notesUnreadKeys {
          for unread in values { reader.noteUnreadKey(at: unread.value) }
        }
        continue
      }
      guard values.count == 1 else {
        let rivals = Cause.rivalSpellings(wanted: key.name, found: values.map(\.key))
        if key.role == .optional { reader.record(.hint, rivals, at: start) }
        continue
      }
      reader.context.site = table[field].site
      guard
        reader.acceptsLookalike(
          of: key.name, at: values[0].value, isRequired: key.role == .required)
      else { continue }
      _ = see(field, reader.lexer)
      rarities.end = end
      reader.lexer.position = values[0].value
      return field
    }
    reader.lexer.position = end
    return nil
  }

  private func unknownKeys(_ lexer: Lexer) -> [String] {
    var names: [String] = []
    findUnknownKey(lexer) { name, _ in
      names.append(name)
      return names.count == Spelling.candidateLimit
    }
    return names
  }

  /// Goes over the keys that its type does not have, until `isLast` says to stop.
  func findUnknownKey(_ lexer: Lexer, _ isLast: (String, Lexer) -> Bool) {
    guard hasUnknownKeys else { return }
    let table = table
    let json5 = lexer.journal.settings.allowsJSON5
    var again = lexer
    again.position = start
    _ = try? again.findMember { key, lexer in
      guard !key.isPlain || table.index(of: key.bytes) == nil else { return false }
      let name = key.decoded(json5: json5).text
      return table.indices[name] == nil && name.withBytes(table.family) == nil
        && isLast(name, lexer)
    }
  }
}

extension Wire.Reader {
  /// Whether the value under another spelling of a key may be read for it, with the finding for that.
  mutating func acceptsLookalike(of key: String, at value: Mark, isRequired: Bool) -> Bool {
    guard settings.keyMatching == .exact else { return true }
    guard isRequired else {
      record(.hint, .nearMiss(wanted: key), at: value)
      return false
    }
    guard tolerance != .strict else { return false }
    record(.repaired, .respelledKey(wanted: key), at: value)
    return true
  }
}
