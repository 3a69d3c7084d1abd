import Foundation

extension Array where Element: RecordPresenter {
  /// The records that have every word of a query, those with all of them in the title first.
  public func matching(_ query: String) -> [Element] { matching(query.searchWords) }

  func matching(_ words: [String]) -> [Element] {
    guard !words.isEmpty else { return self }
    let byTitle = filter { $0.title.hasAll(words) }
    let found = Set(byTitle.map(\.id))
    return byTitle + filter { !found.contains($0.id) && $0.searchText.hasAll(words) }
  }

  var wording: [String] { flatMap(\.wording) }
}

extension [FactLine] {
  /// The lines that have every word of a query in their label or their text.
  public func matching(_ query: String) -> [FactLine] {
    let words = query.searchWords
    return filter { "\($0.label) \($0.text)".hasAll(words) }
  }

  var wording: [String] { filter { $0.link == nil }.map(\.text) }
}

extension Optional where Wrapped: RecordPresenter {
  var wording: [String] { self?.wording ?? [] }
}

extension RecordPresenter {
  /// What search looks through: all that a row shows, and all that it leads to.
  var searchedTexts: [String] { wording + (standIn == nil ? [] : subject.wording) }

  var wording: [String] {
    let lines = passages + facts
    return [title, subtitle ?? ""] + lines.wording + innerWording.flatMap(\.self)
  }

  fileprivate var searchText: String { searchedTexts.joined(separator: "\n") }
}

extension String {
  var searchWords: [String] { folded.split(whereSeparator: \.isWhitespace).map(String.init) }

  func hasAll(_ words: [String]) -> Bool {
    let text = folded
    return words.allSatisfy { text.range(of: $0, options: .literal) != nil }
  }

  /// The text without letter case, accents or widths.
  private var folded: String {
    guard utf8.contains(where: { $0 >= 0x80 }) else { return lowercased() }
    var letters = decomposedStringWithCompatibilityMapping.lowercased()
    letters.unicodeScalars.removeAll { (0x300...0x36F).contains($0.value) }
    return letters.replacingOccurrences(of: "ς", with: "σ", options: .literal)
      .replacingOccurrences(of: "ß", with: "ss", options: .literal)
  }
}
