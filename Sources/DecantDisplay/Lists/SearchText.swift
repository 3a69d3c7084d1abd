import Foundation

/// What search looks through for one record.
public struct SearchText: Displayable, Sendable {
  /// Records that have all the words here come first.
  let title: String
  public let displayText: String?

  /// Web addresses among the values are left out. Those of inner records are search texts too.
  public init(title: String, _ values: any Displayable...) {
    let texts = values.compactMap { $0.displayText }.filter { $0.webAddress == nil }
    self.title = title
    displayText = ([title] + texts).joined(separator: "\n")
  }

  /// The values of a table, without their labels.
  public init(_ lines: [FactLine]) {
    title = ""
    displayText = lines.map(\.text).filter { $0.webAddress == nil }.joined(separator: "\n")
  }
}

/// Text as search compares it.
struct Folded: Sendable {
  private let bytes: Data

  init(_ text: String) { bytes = Data(text.folded.utf8) }

  static func words(of query: String) -> [Folded] {
    query.folded.split(whereSeparator: \.isWhitespace).map { Folded(String($0)) }
  }

  func has(_ word: Folded) -> Bool { bytes.range(of: word.bytes) != nil }
}

extension String {
  /// The text without letter case, accents or widths.
  fileprivate var folded: String {
    guard utf8.contains(where: { $0 >= 0x80 }) else { return lowercased() }
    var letters = decomposedStringWithCompatibilityMapping.lowercased()
    letters.unicodeScalars.removeAll { (0x300...0x36F).contains($0.value) }
    return letters.replacingOccurrences(of: "ς", with: "σ", options: .literal)
      .replacingOccurrences(of: "ß", with: "ss", options: .literal)
  }
}
