import DecantJSON
import DecantSchema

/// Puts text from the wire into source code so that it stays text.
extension String {
  /// A string literal with exactly this value.
  package var swiftLiteral: String { "\"\(escapedForLiteral)\"" }

  /// The same, but raw if that spares escapes, as it does in JSON.
  var rawSwiftLiteral: String {
    let canBeRaw =
      unicodeScalars.allSatisfy { (" "..."~").contains($0) || $0.isPlainToSee }
      && !zip(utf8, utf8.dropFirst()).contains {
        #""\"#.utf8.contains($0) && $1 == UInt8(ascii: "#")
      }
      && !hasPrefix("\"")
    return canBeRaw && contains("\"") ? "#\"\(self)\"#" : swiftLiteral
  }

  /// The text on one line, with nothing that cannot be seen.
  package var inComment: String {
    split(whereSeparator: \.isWhitespace)
      .map { String(String.UnicodeScalarView($0.unicodeScalars.filter(\.isPlainToSee))) }
      .joined(separator: " ")
  }

  package var escapedForLiteral: String {
    unicodeScalars.reduce(into: "") { text, scalar in
      switch scalar {
      case "\"", "\\": text += "\\\(scalar)"
      case "\n": text += "\\n"
      case "\t": text += "\\t"
      case " "..."~": text.unicodeScalars.append(scalar)
      default:
        text += scalar.isPlainToSee ? String(scalar) : "\\u{\(String(scalar.value, radix: 16))}"
      }
    }
  }

  /// The text in code voice, for a comment. Long text is cut short.
  package var inCodeVoice: String {
    let text = clipped(to: 60).escapedForLiteral.replacing("`", with: "'")
    return text.isEmpty || text.contains(" ") ? "`\"\(text)\"`" : "`\(text)`"
  }

  /// The code with some names replaced. A name after a dot is a member, and stays.
  func replacingWords(_ names: [String: String]) -> String {
    guard !names.isEmpty else { return self }
    var (result, word) = ("", "")
    for character in self + " " {
      if character.isLetter || character.isNumber || character == "_" {
        word.append(character)
      } else {
        result += (result.last == "." ? word : names[word] ?? word) + String(character)
        word = ""
      }
    }
    return String(result.dropLast())
  }

  /// The name as it must be declared.
  package var swiftName: String { Identifier.keywords.contains(self) ? "`\(self)`" : self }
}

extension Int {
  /// `1_000_000`, as the linter wants from seven digits on.
  package var swiftLiteral: String {
    var digits = Array(String(magnitude))
    if digits.count > 6 {
      for index in stride(from: digits.count - 3, to: 0, by: -3) { digits.insert("_", at: index) }
    }
    return (self < 0 ? "-" : "") + String(digits)
  }
}

extension Unicode.Scalar {
  fileprivate var isPlainToSee: Bool {
    switch properties.generalCategory {
    case .control, .format, .unassigned, .privateUse, .surrogate, .spaceSeparator, .lineSeparator,
      .paragraphSeparator:
      false
    default: !properties.isDefaultIgnorableCodePoint
    }
  }
}
