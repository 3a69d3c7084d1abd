import DecantSchema

// Scalars that are plain or in quotes. Both fold their lines into one.
extension YAMLReader {
  // MARK: Plain

  mutating func plainScalar(in context: Context) throws(YAMLFault) -> YAMLNode {
    let inFlow = context == .flow
    guard canStartPlain(inFlow: inFlow) else {
      throw fault("a value cannot start with \(current) here", "If it is text, put it in quotes.")
    }
    let start = index
    skipPlainOnLine(inFlow: inFlow)
    var text = text(from: start)
    while context != .key, let line = nextPlainLine(in: context) { text += line }
    return YAMLNode(text: text, isPlain: true, at: start)
  }

  private func canStartPlain(inFlow: Bool) -> Bool {
    switch current {
    case "-", "?", ":": !self[index + 1].endsWord && !(inFlow && self[index + 1].isFlowIndicator)
    case ",", "]", "}", "#", "|", ">", "%", "@", "`": false
    default: true
    }
  }

  /// Whether a colon here ends a plain key.
  func isAtColon(inFlow: Bool) -> Bool {
    current == ":" && (self[index + 1].endsWord || inFlow && self[index + 1].isFlowIndicator)
  }

  /// Goes to the end of the last word that a plain scalar has on this line.
  mutating func skipPlainOnLine(inFlow: Bool) {
    var end = index
    while !current.endsLine, !isAtComment, !isAtColon(inFlow: inFlow) {
      if inFlow, current.isFlowIndicator { break }
      if !current.isBlank { end = index + 1 }
      index += 1
    }
    index = end
  }

  /// The next line of a plain scalar, after what joins it to the last. Nil if the scalar ends here.
  private mutating func nextPlainLine(in context: Context) -> String? {
    let end = index
    let endLineStart = lineStart
    skipBlanks()
    if current == "\n" {
      let joint = fold()
      let start = index
      let isInside = if case .block(let parent) = context { indentation > parent } else { true }
      if isInside, !isAtDocumentEnd { skipPlainOnLine(inFlow: context == .flow) }
      if index > start { return joint + text(from: start) }
    }
    index = end
    lineStart = endLineStart
    return nil
  }

  /// Goes from a line's end to the next text. One break stands for a space, and each further one for itself.
  private mutating func fold() -> String {
    var breaks = 0
    while current == "\n" {
      passLineFeed()
      skipBlanks()
      breaks += 1
    }
    return breaks == 1 ? " " : String(repeating: "\n", count: breaks - 1)
  }

  // MARK: In quotes

  mutating func quotedScalar() throws(YAMLFault) -> YAMLNode {
    let start = index
    let quote = current
    var text: [UInt8] = []
    // The length of the text without the blanks at its end, which the end of a line drops.
    var solidCount = 0
    index += 1
    while current != quote || isAtDoubledQuote {
      if isAtDocumentEnd { throw .unclosed(bytes[start], at: start) }
      let isBlank = current.isBlank
      if current == "\n" {
        text.removeLast(text.count - solidCount)
        text += fold().utf8
      } else if current == "\\", quote == "\"" {
        text += try escape().utf8
      } else {
        text.append(bytes[index])
        index += current == quote ? 2 : 1
      }
      if !isBlank { solidCount = text.count }
    }
    index += 1
    return YAMLNode(text: String(decoding: text, as: UTF8.self), isPlain: false, at: start)
  }

  private var isAtDoubledQuote: Bool { current == "'" && self[index + 1] == "'" }

  /// Goes past the closing quote, or to the end of the line.
  mutating func skipQuotedOnLine() {
    let quote = current
    index += 1
    while !current.endsLine, current != quote || isAtDoubledQuote {
      let isEscape = quote == "\"" && current == "\\" && !self[index + 1].endsLine
      index += isEscape || current == quote ? 2 : 1
    }
    if current == quote { index += 1 }
  }

  private static let escapes: [Unicode.Scalar: String] = [
    "0": "\0", "a": "\u{7}", "b": "\u{8}", "t": "\t", "\t": "\t", "n": "\n", "v": "\u{B}",
    "f": "\u{C}", "r": "\r", "e": "\u{1B}", " ": " ", "\"": "\"", "/": "/", "\\": "\\",
    "N": "\u{85}", "_": "\u{A0}", "L": "\u{2028}", "P": "\u{2029}",
  ]
  private static let hexDigitCounts: [Unicode.Scalar: Int] = ["x": 2, "u": 4, "U": 8]

  /// Reads a backslash and what belongs to it.
  private mutating func escape() throws(YAMLFault) -> String {
    let start = index
    let letter = self[index + 1]
    if letter == "\n" {
      index += 1
      return fold().filter { $0 != " " }
    }
    if let text = Self.escapes[letter] {
      index += 2
      return text
    }
    if let code = hexEscape() {
      if let scalar = Unicode.Scalar(code) { return String(scalar) }
      // As in JSON, two escapes may be the halves of one character.
      if let lead = UInt16(exactly: code), UTF16.isLeadSurrogate(lead),
        let trail = hexEscape().flatMap(UInt16.init(exactly:)), UTF16.isTrailSurrogate(trail)
      {
        return String(decoding: [lead, trail], as: UTF16.self)
      }
    }
    throw YAMLFault(
      "this escape stands for no character", at: start,
      remedy: #"For a backslash, write \\ or put the text in single quotes."#)
  }

  private mutating func hexEscape() -> UInt32? {
    guard current == "\\", let count = Self.hexDigitCounts[self[index + 1]] else { return nil }
    let digits = bytes[(index + 2)...].prefix(count)
    guard digits.count == count, digits.allSatisfy(\.isLetterOrDigit) else { return nil }
    index = digits.endIndex
    return UInt32(String(decoding: digits, as: UTF8.self), radix: 16)
  }
}
