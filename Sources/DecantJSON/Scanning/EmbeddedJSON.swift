extension OwnedBytes {
  /// The text's bytes, if it is a whole array or object of plain JSON that opens with `opener`.
  static func embeddedJSON(_ text: String, opener: UInt8, depth: Int) -> OwnedBytes? {
    let text = text.trimmed
    guard text.utf8.first == opener else { return nil }
    return text.withBytes { bytes in
      let isWhole = Lexer.silently(over: bytes, settings: Settings(tolerance: .strict)) { lexer in
        (try? lexer.skipValue(depth: depth)) != nil && lexer.isAtEnd
      }
      return isWhole ? OwnedBytes(copying: bytes) : nil
    }
  }
}
