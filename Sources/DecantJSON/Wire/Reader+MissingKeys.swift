// The end of an object that lacks keys, or has some in another spelling.

extension Wire.Reader {
  /// Goes back for a value under a misspelt key, or else checks what is missing and leaves.
  @inline(never) mutating func finishSlowly(_ object: inout Wire.Object) throws -> Int? {
    if let field = nextLookalike(in: &object) { return field }
    let keys = object.table.owner
    let isForeign =
      object.hasUnknownKeys && object.seen == 0
      && (object.rarities < 0 || rarities(of: &object).seen.isEmpty)
      && !keys.keys.isEmpty
    var foreign: Cause { .foreignObject(type: keys.typeName, keys: keys.keys.map(\.name)) }
    context.site = object.opening.outerSite
    // Nor may such an object pass for an array of one element with nothing in it.
    if isForeign, context.depth == 1 || object.opening.wrapping.contains(.standIn) {
      throw fault(foreign, at: object.start)
    }
    for (field, key) in keys.keys.enumerated()
    where key.role == .required && !hasSeen(field, in: object) {
      context.site = object.table[field].site
      // Searching the object again is worth it only for a fault that will be shown.
      let isShown = isReporting || tolerance != .salvage
      let nearest = isShown ? Spelling.nearest(to: key.name, in: unknownKeys(of: object)) : nil
      throw fault(.missingKey(key.name, nearest: nearest), at: object.start)
    }
    if isForeign { record(.hint, foreign, at: object.start) }
    if object.rarities >= 0 { lexer.journal.rarities.removeSubrange(object.rarities...) }
    leave(object)
    return nil
  }

  private mutating func nextLookalike(in object: inout Wire.Object) -> Int? {
    guard object.rarities >= 0 else { return nil }
    let rarities = rarities(of: &object)
    let end = rarities.end ?? lexer.position
    let keys = object.table.owner.keys
    while let (field, values) = rarities.lookalikes.min(by: { $0.key < $1.key }) {
      rarities.lookalikes[field] = nil
      guard !hasSeen(field, in: object), keys[field].role != .ignored else {
        if notesUnreadKeys { for unread in values { noteUnreadKey(at: unread.value) } }
        continue
      }
      guard values.count == 1 else {
        let rivals = Cause.rivalSpellings(wanted: keys[field].name, found: values.map(\.key))
        if keys[field].role == .optional { record(.hint, rivals, at: object.start) }
        continue
      }
      context.site = object.table[field].site
      if settings.keyMatching == .exact {
        guard keys[field].role == .required else {
          record(.hint, .nearMiss(wanted: keys[field].name), at: values[0].value)
          continue
        }
        guard tolerance != .strict else { continue }
        record(.repaired, .respelledKey(wanted: keys[field].name), at: values[0].value)
      }
      _ = see(field, in: &object)
      rarities.end = end
      lexer.position = values[0].value
      return field
    }
    lexer.position = end
    return nil
  }

  @inline(never) mutating func noteUnreadKey(at value: Mark) {
    var ahead = lexer
    ahead.position = value
    guard !ahead.skipNull(), lexer.anchor == nil else { return }
    record(.hint, Fault(.unreadKey, offset: lexer.offset(of: value)))
  }

  private func unknownKeys(of object: borrowing Wire.Object) -> [String] {
    var names: [String] = []
    findUnknownKey(of: object) { name, _ in
      names.append(name)
      return names.count == Spelling.candidateLimit
    }
    return names
  }
}
