extension String {
  /// The text with an escape for each character that could move a cursor, recolour a terminal,
  /// reorder a line or start a new one.
  package var terminalSafe: String {
    guard unicodeScalars.contains(where: \.controlsDisplay) else { return self }
    return unicodeScalars.map { $0.controlsDisplay ? $0.jsonEscape : String($0) }.joined()
  }

  /// The start of the text, with an ellipsis if there was more.
  package func clipped(to limit: Int = 60) -> String {
    // Scalars, because a single character can be made as long as one likes.
    let head = unicodeScalars.prefix(limit)
    return head.endIndex == endIndex ? self : String(head) + "…"
  }

  /// How many columns a terminal gives the text.
  var displayWidth: Int { reduce(0) { $0 + $1.displayWidth } }
}

extension Unicode.Scalar {
  fileprivate var controlsDisplay: Bool { DecantJSON.controlsDisplay(value) }

  /// The scalar as an escape in a JSON string. It must be in the basic plane.
  var jsonEscape: String {
    switch self {
    case "\"": #"\""#
    case "\\": #"\\"#
    case "\n": #"\n"#
    case "\r": #"\r"#
    case "\t": #"\t"#
    default: #"\u"# + String(value | 0x10000, radix: 16).dropFirst()
    }
  }
}

extension Character {
  fileprivate var displayWidth: Int {
    guard let first = unicodeScalars.first, !first.isASCII || unicodeScalars.count > 1 else {
      return 1
    }
    if first.properties.isEmojiPresentation || unicodeScalars.contains("\u{FE0F}") { return 2 }
    switch first.value {
    // The blocks that Unicode calls wide or full-width: Hangul, CJK, kana and their punctuation.
    case 0x1100...0x115F, 0x2E80...0x303E, 0x3041...0xA4CF, 0xAC00...0xD7A3, 0xF900...0xFAFF,
      0xFE30...0xFE6F, 0xFF01...0xFF60, 0xFFE0...0xFFE6, 0x20000...0x3FFFD:
      return 2
    default:
      let category = first.properties.generalCategory
      return category == .nonspacingMark || category == .format ? 0 : 1
    }
  }
}
