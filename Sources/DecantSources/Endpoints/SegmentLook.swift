import DecantSchema
import Foundation

/// What one segment of a path looks like, with nothing else to go by.
package struct SegmentLook {
  private static let extensions = Set(words: "ashx asp aspx cgi do geojson js json jsp php xml")
  /// In fewer letters, chance cannot be told from camel case.
  private static let shortestRandom = 12

  /// Without its suffix and its escapes.
  package let value: String
  /// A file's extension or a custom method, as in `7.json` and `7:archive`.
  package let suffix: String

  /// Whether the recording shows it to be secret or personal.
  package var isPrivate = false

  package init(_ segment: String) {
    let tail = segment.lastIndex { $0 == "." || $0 == ":" }.map { segment[$0...] } ?? ""
    let name = tail.dropFirst()
    let isSuffix =
      tail.count < segment.count
      && (tail.first == "."
        ? Self.extensions.contains(String(name)) : Words(String(name)).startsWithVerb)
    suffix = isSuffix ? String(tail) : ""
    let core = String(segment.dropLast(suffix.count))
    value = core.removingPercentEncoding ?? core
  }

  package var words: Words { Words(value) }
  package var isPlural: Bool { words.last.map(Inflection.isPlural) == true }
  package var isReserved: Bool { Router.isReserved(value.lowercased()) }

  /// Whether nobody would choose it as a fixed word of a path.
  package var isID: Bool {
    if isPrivate { return true }
    guard value.allSatisfy(Self.suitsWord) else { return !isReserved }
    let stretches = value.split { !$0.isLetter && !$0.isNumber }
    if stretches.contains(where: Self.hasRandomLetters) { return true }
    guard value.contains(where: \.isNumber) else { return isSymbol }
    guard !isNumberedWord else { return false }
    return stretches.contains { !Self.isWord($0) } || stretches.last?.allSatisfy(\.isNumber) == true
  }

  /// `m365` and `x509` are words, and `p123` is an id. Only their place can tell which.
  package var isNumberedWord: Bool {
    let digits = value.drop(while: \.isLowercase)
    return digits.count < value.count && digits.allSatisfy(\.isNumber)
      && (2...3).contains(digits.count) && !Self.isWord(value[...])
  }

  /// A currency or a ticker.
  private var isSymbol: Bool {
    value.allSatisfy(\.isUppercase) && (2...6).contains(value.count) && !PathTemplate.isRoot(value)
  }

  private static func suitsWord(_ character: Character) -> Bool {
    character.isASCII
      && (character.isLetter || character.isNumber || "-_.$~*()".contains(character))
  }

  /// Half of random letters are capitals, and about a fifth of a name in camel case.
  private static func hasRandomLetters(_ stretch: Substring) -> Bool {
    stretch.count >= shortestRandom && stretch.count(where: \.isUppercase) * 3 >= stretch.count
      && stretch.contains(where: \.isLowercase)
  }

  /// `oauth2`, `2fa`, `i18n` and `sha256` are words, with one short run of digits each.
  private static func isWord(_ stretch: Substring) -> Bool {
    let numbers = stretch.split { !$0.isNumber }
    guard let digits = numbers.first else { return true }
    guard numbers.count == 1 else { return false }
    let letterCount = stretch.count - digits.count
    return digits.count == 1 && letterCount > 0
      || digits.count == 2 && (2...4).contains(letterCount) || stretch.hasPrefix("sha")
  }
}
