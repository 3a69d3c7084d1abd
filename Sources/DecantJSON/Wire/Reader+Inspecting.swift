extension Wire.Reader {
  package var isAtArray: Bool { lexer.current == .openBracket }

  /// Goes over an object again, and gives each key that its type does not have, with a way to get
  /// the value if that is a scalar. Call it while the reader is in the object's document.
  package func forEachUnknownKey(
    of object: borrowing Wire.Object, _ body: (String, () -> JSONValue?) -> Void
  ) {
    guard !object.opening.wrapping.contains(.text) else { return }
    findUnknownKey(of: object) { name, lexer in
      body(name) { lexer.current | 0x20 == .openBrace ? nil : lexer.value }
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
}

extension Lexer {
  /// The value at the position, if it can be read. Nothing is recorded.
  var value: JSONValue? {
    Lexer.silently(over: rest, settings: journal.settings) { lexer in
      var reader = Wire.Reader(lexer, tolerance: .repair)
      return try? reader.json()
    }
  }
}
