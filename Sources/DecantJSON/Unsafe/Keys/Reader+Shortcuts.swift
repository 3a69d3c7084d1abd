// The hottest code of generated models. Each function takes only the everyday case, changes nothing
// until it is sure, and leaves the rest to the lexer.
//
// Invariant: the lexer's. Each read follows a check of how many bytes remain.

extension Wire.Reader {
  /// Moves to the value of the next key that the type has, and returns that key's index.
  ///
  /// Other keys are skipped, and of a repeated key the first counts. At the end it throws if a
  /// required key is missing, and otherwise returns nil.
  public mutating func nextField(in object: inout Wire.Object) throws -> Int? {
    var next = lexer.pointer
    let end = lexer.endPointer
    guard end - next >= 2, object.rarities < 0 else { return try nextFieldSlowly(in: &object) }
    if next != object.start.pointer + 1 {
      guard next.pointee == .comma else { return try closeObject(&object) }
      next += 1
    }
    if next.pointee <= .space { next = layout.skipIndent(next, end, depth: context.depth) }

    let field = object.predicted
    let entry = object.table.pointer.pointee.entries + field
    guard end - next >= 40, entry.pointee.isAt(next), object.seen & entry.pointee.bit == 0
    else { return try nextUnpredictedField(at: next, in: &object) }
    let colonEnd = next + entry.pointee.name.count + 3
    let value = colonEnd + layout.colonPadding
    guard value.pointee.isSignificant, value[-1] == .space || value == colonEnd else {
      layout.colonPadding = colonEnd.pointee == .space ? 1 : 0
      return try nextUnpredictedField(at: next, in: &object)
    }
    lexer.pointer = value
    context.site = entry.pointee.site
    object.seen |= entry.pointee.bit
    object.predicted = field &+ 1
    return field
  }

  @inline(__always) private mutating func closeObject(_ object: inout Wire.Object) throws -> Int? {
    var next = lexer.pointer
    if next.pointee <= .space {
      next = layout.skipIndent(next, lexer.endPointer, depth: context.depth &- 1)
    }
    guard next != lexer.endPointer, next.pointee == .closeBrace, object.isComplete else {
      return try nextFieldSlowly(in: &object)
    }
    lexer.pointer = next + 1
    leave(object)
    return nil
  }

  @inline(never) private mutating func nextUnpredictedField(
    at key: Bytes, in object: inout Wire.Object
  ) throws -> Int? {
    guard key != lexer.endPointer, key.pointee == .quote else {
      return try nextFieldSlowly(in: &object)
    }
    lexer.pointer = key
    return try readKey(in: &object) ?? nextFieldSlowly(in: &object)
  }

  /// What `Lexer.nextElement` would return, or nil if the layout is not an everyday one.
  @inline(__always) mutating func hasNextElementPlainly(isFirst: Bool) -> Bool? {
    var next = lexer.pointer
    let end = lexer.endPointer
    guard end - next > 2 else { return nil }
    if isFirst || next.pointee == .comma {
      if !isFirst { next += 1 }
      if next.pointee <= .space { next = layout.skipIndent(next, end, depth: context.depth) }
      guard next != end, next.pointee.isSignificant, next.pointee != .closeBracket else {
        return nil
      }
      lexer.pointer = next
      return true
    }
    if next.pointee <= .space { next = layout.skipIndent(next, end, depth: context.depth &- 1) }
    guard next != end, next.pointee == .closeBracket else { return nil }
    lexer.pointer = next + 1
    return false
  }
}

extension KeyTable.Entry {
  /// Whether this key, with its quotes and colon, stands at a position with 32 bytes after it.
  @_transparent fileprivate func isAt(_ position: Bytes) -> Bool {
    var difference = loadWord(at: position) & mask.0 ^ pattern.0
    difference |= loadWord(at: position + 8) & mask.1 ^ pattern.1
    difference |= loadWord(at: position + 16) & mask.2 ^ pattern.2
    difference |= loadWord(at: position + 24) & mask.3 ^ pattern.3
    return difference == 0
  }
}
