// Text on the lines under a `|`, which keeps their breaks, or under a `>`, which folds them.
extension YAMLReader {
  private struct Header {
    /// What becomes of the breaks after the last line.
    enum Ending {
      case keepOne, keepAll, strip
    }

    let folds: Bool
    var ending = Ending.keepOne
    /// The indentation of the text, unless its first line is to tell.
    var margin: Int?
  }

  mutating func blockScalar(under parent: Int) throws(YAMLFault) -> YAMLNode {
    let start = index
    let header = try header(under: parent)
    let margin = if let margin = header.margin { margin } else { try firstMargin(under: parent) }
    var text = ""
    // The line breaks since the last text.
    var breaks = 0
    var canFold = false
    while current == "\n" {
      passLineFeed()
      let spaces = indentation
      let isEmpty = spaces <= margin && self[index + spaces].endsLine
      if isAtDocumentEnd || spaces < margin && !isEmpty { break }
      index += min(spaces, margin)
      guard !isEmpty else {
        breaks += 1
        continue
      }
      // Lines that are indented further keep the breaks around them.
      let isFoldable = header.folds && !current.isBlank
      if canFold, isFoldable {
        text += breaks == 1 ? " " : String(repeating: "\n", count: breaks - 1)
      } else {
        text += String(repeating: "\n", count: breaks)
      }
      let lineText = index
      skipRestOfLine()
      text += self.text(from: lineText)
      breaks = 1
      canFold = isFoldable
    }
    switch header.ending {
    case .keepOne: text += text.isEmpty ? "" : "\n"
    case .keepAll: text += String(repeating: "\n", count: breaks)
    case .strip: break
    }
    return YAMLNode(text: text, isPlain: false, at: start)
  }

  private mutating func header(under parent: Int) throws(YAMLFault) -> Header {
    var header = Header(folds: current == ">")
    while true {
      index += 1
      if header.ending == .keepOne, current == "+" || current == "-" {
        header.ending = current == "+" ? .keepAll : .strip
      } else if header.margin == nil, let digit = Int(String(current)), digit > 0 {
        header.margin = max(parent, 0) + digit
      } else {
        break
      }
    }
    try endLine()
    return header
  }

  /// The indentation of the first line that has more than spaces, or else of the longest line.
  private func firstMargin(under parent: Int) throws(YAMLFault) -> Int {
    var ahead = self
    var longest = parent + 1
    while ahead.current == "\n" {
      ahead.passLineFeed()
      if ahead.isAtDocumentEnd { break }
      let spaces = ahead.indentation
      ahead.index += spaces
      if ahead.current.endsLine {
        longest = max(longest, spaces)
      } else if spaces >= longest {
        return spaces
      } else if spaces > parent {
        throw ahead.fault("an empty line above has more spaces than this first line of the text")
      }
    }
    return longest
  }
}
