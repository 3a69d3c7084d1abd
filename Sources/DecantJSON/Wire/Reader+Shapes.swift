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

  /// Decides what a value that is not the wanted container stands for, and moves to its content.
  @inline(never) mutating func repairedForm(of wanted: Wanted, isDeclared: Bool = false) throws
    -> Run.Form
  {
    let place = lexer.position
    let (token, damage) = try lexer.scanToken(json5Escapes: allowsJSON5)
    let isDeclared = isDeclared || context.expectsConversion

    if token.isEmptyCollection(for: wanted) {
      if !isDeclared { try repair(.emptyCollection, to: wanted, at: place) }
      if token.text == nil { try skip() }
      return .empty
    }
    let opener: UInt8 = wanted == .array ? .openBracket : .openBrace
    if let text = token.text, damage?.isLoss != true,
      let json = OwnedBytes.embeddedJSON(text, opener: opener, depth: context.depth)
    {
      if !isDeclared { try repair(.embeddedJSON, to: wanted, at: place) }
      enterEmbedded(json, at: place)
      return .embedded
    }
    guard wanted == .array, token != .null, lonePosition != place,
      isDeclared || tolerance != .strict
    else {
      throw fault(.mismatch(wanted), at: place, category: token == .null ? .null : .wrongType)
    }
    if !isDeclared { record(.repaired, .loneElement, at: place) }
    lexer.position = place
    (lonePosition, isLoneRepair) = (place, !isDeclared)
    return .lone
  }
}

extension Token {
  /// Whether this is what servers send for an empty array or dictionary.
  func isEmptyCollection(for wanted: Wanted) -> Bool {
    switch wanted.family {
    case .array: self == .object(isEmpty: true) || self == .string("")
    case .dictionary: self == .array(isEmpty: true) || self == .string("")
    default: false
    }
  }
}
