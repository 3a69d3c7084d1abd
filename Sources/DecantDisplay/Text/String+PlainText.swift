import Foundation

extension String {
  // Only the tags of HTML go, so that "List<String>" and "a < b" stay as they are.
  private static let blockTags =
    "blockquote|br|dd|div|dl|dt|h[1-6]|hr|li|ol|p|pre|section|table|tr|ul"
  private static let inlineTags = """
    a|abbr|audio|b|big|button|center|cite|code|del|em|figcaption|figure|font|i|iframe|img|input|\
    ins|mark|s|script|small|source|span|strike|strong|style|sub|sup|svg|tbody|td|th|thead|u|video
    """
  private static let entities: [Substring: String] = [
    "amp": "&", "lt": "<", "gt": ">", "quot": "\"", "apos": "'", "nbsp": " ", "bull": "•",
    "middot": "·", "hellip": "…", "ndash": "–", "mdash": "—", "lsquo": "‘", "rsquo": "’",
    "ldquo": "“", "rdquo": "”", "laquo": "«", "raquo": "»", "copy": "©", "reg": "®",
    "trade": "™", "deg": "°", "times": "×", "rarr": "→",
  ]

  /// The text without HTML's tags and entities, and without padding.
  var plainText: String {
    guard utf8.contains(where: "<&\r".utf8.contains) else {
      return trimmingCharacters(in: .whitespacesAndNewlines)
    }
    return replacing(pattern: #"\r\n?"#, with: "\n")
      .replacing(pattern: #"<(script|style)\b[^<>]*>[^<]*</\1>|<!--[^<>]*-->"#, with: "")
      .replacing(pattern: #"</?(\#(Self.blockTags))([\s/][^<>]*)?>\n?"#, with: "\n")
      .replacing(pattern: #"</?(\#(Self.inlineTags))([\s/][^<>]*)?>"#, with: "")
      .decodingEntities()
      .replacing(pattern: #"\n\s*\n"#, with: "\n\n")
      .trimmingCharacters(in: .whitespacesAndNewlines)
  }

  /// The text as an address that may be followed or loaded, which only http(s) is.
  public var webAddress: URL? {
    let start = prefix(8).lowercased()
    guard start.hasPrefix("http://") || start == "https://" else { return nil }
    return contains(where: \.isWhitespace) ? nil : URL(string: self)
  }

  private func replacing(pattern: String, with text: String) -> String {
    replacingOccurrences(of: pattern, with: text, options: [.regularExpression, .caseInsensitive])
  }

  private func decodingEntities() -> String {
    let pieces = split(separator: "&", omittingEmptySubsequences: false)
    return pieces.dropFirst().reduce(into: String(pieces[0])) { text, piece in
      if let end = piece.prefix(10).firstIndex(of: ";"), let meaning = Self.entity(piece[..<end]) {
        text += meaning + piece[end...].dropFirst()
      } else {
        text += "&" + piece
      }
    }
  }

  private static func entity(_ name: Substring) -> String? {
    guard name.hasPrefix("#") else { return entities[name] }
    let isHex = name.lowercased().hasPrefix("#x")
    let code = UInt32(name.dropFirst(isHex ? 2 : 1), radix: isHex ? 16 : 10)
    return code.flatMap { $0 > 0 ? Unicode.Scalar($0) : nil }.map { String($0) }
  }
}
