extension Wire.Reader {
  package var isAtArray: Bool { lexer.current == .openBracket }

  /// Goes over an object again, and gives each key that its type does not have, with a way to get
  /// the value if that is a scalar. Call it while the reader is in the object's document.
  package func forEachUnknownKey(
    of object: borrowing Wire.Object, _ body: (String, () -> JSONValue?) -> Void
  ) {
    guard !object.opening.isEmbedded else { return }
    findUnknownKey(of: object) { name, lexer in
      body(name) { Self.scalar(at: lexer) }
      return false
    }
  }

  /// Goes over the keys of an object that its type does not have, until `isLast` says to stop.
  func findUnknownKey(of object: borrowing Wire.Object, _ isLast: (String, Lexer) -> Bool) {
    guard object.hasUnknownKeys else { return }
    let (table, json5) = (object.table, allowsJSON5)
    var again = lexer
    again.position = object.start
    _ = try? again.findMember { key, lexer in
      guard !key.isPlain || table.index(of: key.bytes) == nil else { return false }
      let name = key.decoded(json5: json5).text
      return table.owner.indices[name] == nil && name.withBytes(table.family) == nil
        && isLast(name, lexer)
    }
  }

  private static func scalar(at lexer: Lexer) -> JSONValue? {
    guard lexer.current != .openBrace, lexer.current != .openBracket else { return nil }
    return Lexer.silently(over: lexer.rest, settings: lexer.journal.settings) { lexer in
      var reader = Wire.Reader(lexer, tolerance: .repair)
      return try? reader.json()
    }
  }
}
