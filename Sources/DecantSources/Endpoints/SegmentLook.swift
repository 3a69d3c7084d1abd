import DecantSchema
import Foundation

/// What one segment of a path looks like, with nothing else to go by.
package struct SegmentLook {
  private static let extensions = Set(words: "ashx asp aspx cgi do geojson js json jsp php xml")

  /// Without its suffix and its escapes.
  package let value: String
  /// A file's extension or a custom method, as in `7.json` and `7:archive`.
  package let suffix: String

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
  package var isReserved: Bool { Router.reservedWords.contains(value.lowercased()) }

  /// Whether nobody would choose it as a fixed word of a path.
  package var isID: Bool {
    if RecordedCall.isRedacted(value) { return true }
    guard
      value.allSatisfy({ $0.isASCII && ($0.isLetter || $0.isNumber || "-_.$~*()".contains($0)) })
    else {
      return value != "@me"
    }
    let stretches = value.split { !$0.isLetter && !$0.isNumber }
    let hasRandomLetters = stretches.contains {
      $0.count >= 12 && $0.count(where: \.isUppercase) * 3 >= $0.count
        && $0.contains(where: \.isLowercase)
    }
    if hasRandomLetters { return true }
    guard value.contains(where: \.isNumber) else {
      // A currency or a ticker.
      return value.allSatisfy(\.isUppercase) && (2...6).contains(value.count)
        && !["API", "JSON", "REST"].contains(value)
    }
    return stretches.contains { !Self.isWord($0) } || stretches.last?.allSatisfy(\.isNumber) == true
  }

  /// `oauth2`, `sha256`, `2fa` and `i18n` are words, with one short run of digits each.
  private static func isWord(_ stretch: Substring) -> Bool {
    let numbers = stretch.split { !$0.isNumber }
    guard let digits = numbers.first else { return true }
    guard numbers.count == 1 else { return false }
    return digits.count == 1 && stretch.count > 1
      || digits.count == 2 && stretch.count <= 6 && stretch.count > 3 || stretch.hasPrefix("sha")
  }
}
