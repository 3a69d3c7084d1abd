private struct Skipper: Visitor {
  func open(at start: Mark, isObject: Bool) {}
  func close() {}
  func key(_ span: TextSpan, at start: Mark) {}
  func string(_ span: TextSpan, at start: Mark) {}
  func number(_ spelling: ByteRun, at start: Mark) {}
  func literal(_ value: Bool?, at start: Mark) {}
}

extension Lexer {
  /// Steps over one value that stands inside `depth` containers, checking its structure.
  @inline(never) mutating func skipValue(depth: Int) throws {
    var skipper = Skipper()
    try walk(&skipper, depth: depth)
  }

  /// Walks one value without recursion, so that nesting costs no stack.
  @inline(__always) mutating func walk(
    _ visitor: inout some Visitor & ~Copyable, depth outerDepth: Int
  ) throws {
    var nesting = Nesting()
    var byte = try peek()
    while true {
      let first = position
      var isFirst = false
      if byte == .quote {
        try visitor.string(scanString(), at: first)
      } else if byte | 0x20 == .openBrace {
        if nesting.depth &+ outerDepth >= Self.depthLimit { throw fault(.tooDeep) }
        nesting.push(isObject: byte == .openBrace)
        visitor.open(at: first, isObject: byte == .openBrace)
        advance()
        isFirst = true
      } else if byte > .colon, cursor.skipNull() {
        try visitor.literal(nil, at: first)
      } else if byte > .colon, let value = cursor.scanBool() {
        try visitor.literal(value, at: first)
      } else if byte == .apostrophe {
        try visitor.string(scanSingleQuoted(), at: first)
      } else {
        try skipNumber()
        try visitor.number(bytes(since: first), at: first)
      }

      while true {
        if nesting.depth == 0 { return }
        let isObject = nesting.isInObject
        if isObject, try nextMember(isFirst: isFirst) {
          let keyStart = position
          try visitor.key(scanKey(), at: keyStart)
          try skipColon()
          break
        }
        if !isObject, try nextElement(isFirst: isFirst) { break }
        visitor.close()
        nesting.pop()
        isFirst = false
      }
      byte = current
    }
  }
}

/// Which of the open containers are objects: a bit each, the innermost 64 in a register.
private struct Nesting {
  private(set) var depth = 0
  private var inner: UInt64 = 0
  private var outer: [UInt64] = []

  @_transparent var isInObject: Bool { inner & 1 == 1 }

  @inline(__always) mutating func push(isObject: Bool) {
    if depth & 63 == 0, depth > 0 { outer.append(inner) }
    inner = inner &<< 1 | (isObject ? 1 : 0)
    depth &+= 1
  }

  @inline(__always) mutating func pop() {
    depth &-= 1
    inner = depth & 63 == 0 && depth > 0 ? outer.removeLast() : inner &>> 1
  }
}
