// Looking inside a container without reading it. Each function starts at the opening brace or
// bracket, and stops at the value that it was looking for, or else after the container.

extension Lexer {
  /// `isWanted` gets each key, and a lexer that stands at its value.
  @discardableResult mutating func findMember(
    depth: Int = 0, where isWanted: (TextSpan, Lexer) throws -> Bool
  ) throws -> Bool {
    guard current == .openBrace else { return false }
    advance()
    var isFirst = true
    while try nextMember(isFirst: isFirst) {
      isFirst = false
      let key = try scanKey()
      try skipColon()
      if try isWanted(key, self) { return true }
      try skipValue(depth: depth + 1)
    }
    return false
  }

  /// `isWanted` gets each index, and a lexer that stands at its element.
  @discardableResult mutating func findElement(where isWanted: (Int, Lexer) throws -> Bool) throws
    -> Bool
  {
    guard current == .openBracket else { return false }
    advance()
    var count = 0
    while try nextElement(isFirst: count == 0) {
      if try isWanted(count, self) { return true }
      try skipValue(depth: 1)
      count += 1
    }
    return false
  }

  /// Where the values of an object stand, in order, if it is a list under its indexes.
  func positionsOfIndexedList(json5: Bool) -> [Mark]? {
    var ahead = self
    var members = [(key: String, value: Mark)]()
    let hasOtherKey = try? ahead.findMember { key, value in
      members.append((key.decoded(json5: json5).text, value.position))
      return !key.bytes[0].isDigit
    }
    return hasOtherKey == false ? Conversion.list(from: members) : nil
  }

  mutating func find(_ component: JSONPath.Component, json5: Bool, depth: Int = 0) throws -> Bool {
    switch component {
    case .key(let wanted):
      try findMember(depth: depth) { key, _ in key.decoded(json5: json5).text == wanted }
    case .index(let wanted): try findElement { index, _ in index == wanted }
    }
  }
}
