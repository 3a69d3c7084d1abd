// The hottest code of generated models. Each function takes only the everyday case, and does not
// move until it is sure.
//
// Invariant: the cursor's. Each read follows a check of how many bytes remain.

import Foundation

extension Cursor {
  enum Member {
    /// It stands at the value of the key that was predicted.
    case predicted(Uncounted<Site>)
    /// It stands at the quote of another key.
    case other
    /// No comma follows, so the object may end here.
    case noComma
    case unusual
  }

  /// Moves on in the object that began at `start`. `seen` has a bit for each key that has come.
  @inline(__always) mutating func nextMember(
    inObjectAt start: Mark, predicting field: Int, of table: KeyTable, seen: inout UInt64,
    layout: inout Layout, depth: Int
  ) -> Member {
    var next = pointer
    guard endPointer - next >= 2, UInt(bitPattern: field) <= UInt(bitPattern: table.count) else {
      return .unusual
    }
    if next != start.pointer + 1 {
      guard next.pointee == .comma else { return .noComma }
      next += 1
    }
    if next.pointee <= .space { next = layout.skipIndent(next, endPointer, depth: depth) }

    let entry = table.pointer.pointee.entries + field
    if endPointer - next >= 40, entry.pointee.isAt(next), seen & entry.pointee.bit == 0 {
      let colonEnd = next + entry.pointee.name.count + 3
      let value = colonEnd + layout.colonPadding
      if value.pointee.isSignificant, value[-1] == .space || value == colonEnd {
        pointer = value
        seen |= entry.pointee.bit
        return .predicted(entry.pointee.site)
      }
      layout.colonPadding = colonEnd.pointee == .space ? 1 : 0
    }
    guard next != endPointer, next.pointee == .quote else { return .unusual }
    pointer = next
    return .other
  }

  /// Takes the predicted key where a space stands before its colon, as Apple's tools print JSON.
  @inline(__always) mutating func skipSpacedKey(
    predicting field: Int, of table: KeyTable, seen: inout UInt64
  ) -> Uncounted<Site>? {
    guard UInt(bitPattern: field) < UInt(bitPattern: table.count) else { return nil }
    let entry = table.pointer.pointee.entries + field
    let name = entry.pointee.name
    guard endPointer - pointer >= name.count + 6 else { return nil }
    let end = pointer + 1 + name.count
    // An entry without a pattern is never predicted.
    guard end[1] == .space, end[0] == .quote, end[2] == .colon, end[3] == .space,
      end[4].isSignificant, entry.pointee.mask.0 != 0, seen & entry.pointee.bit == 0,
      memcmp(pointer + 1, name.startPointer, name.count) == 0
    else { return nil }
    pointer = end + 4
    seen |= entry.pointee.bit
    return entry.pointee.site
  }

  /// Steps over the bracket or brace that closes a container, if it comes next.
  @inline(__always) mutating func skip(closer: UInt8, layout: inout Layout, depth: Int) -> Bool {
    var next = pointer
    guard next != endPointer else { return false }
    if next.pointee <= .space { next = layout.skipIndent(next, endPointer, depth: depth &- 1) }
    guard next != endPointer, next.pointee == closer else { return false }
    pointer = next + 1
    return true
  }

  /// Whether an array has another element, or nil if the layout is not an everyday one.
  @inline(__always) mutating func nextElement(isFirst: Bool, layout: inout Layout, depth: Int)
    -> Bool?
  {
    var next = pointer
    guard endPointer - next > 2 else { return nil }
    guard isFirst || next.pointee == .comma else {
      return skip(closer: .closeBracket, layout: &layout, depth: depth) ? false : nil
    }
    if !isFirst { next += 1 }
    if next.pointee <= .space { next = layout.skipIndent(next, endPointer, depth: depth) }
    guard next != endPointer, next.pointee.isSignificant, next.pointee != .closeBracket else {
      return nil
    }
    pointer = next
    return true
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
