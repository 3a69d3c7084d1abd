import DecantSchema

extension Words {
  private static let longForms = [
    "addr": "address", "desc": "description", "img": "image", "msg": "message", "qty": "quantity",
    "num": "number", "youtube": "YouTube", "github": "GitHub", "imdb": "IMDb", "itunes": "iTunes",
  ]

  /// The words as a heading: "Launch date", "Artist ID".
  package var label: String {
    let words = spelled.map { word in
      if let spelling = Self.longForms[word] { return spelling }
      if Vocabulary.acronyms.contains(word) { return word.uppercased() }
      if word.hasSuffix("s"), Vocabulary.acronyms.contains(String(word.dropLast())) {
        return word.dropLast().uppercased() + "s"
      }
      // A number is set apart from a word, but not from a code such as pm25.
      let letters = word.prefix(while: \.isLetter)
      guard letters.count > 3, letters.count < word.count else { return word }
      return "\(letters) \(word[letters.endIndex...])"
    }
    let text = words.joined(separator: " ")
    let startsWithBrand = text.dropFirst().first?.isUppercase == true
    return startsWithBrand ? text : text.prefix(1).uppercased() + text.dropFirst()
  }
}

extension Property {
  /// What the screens call it. A key of a letter or two says more than the name made up for it.
  package var label: String {
    let isTerse = (1...2).contains(key.count) && key.lowercased() != name.lowercased()
    guard !isTerse else { return key }
    var words = Words(name).spelled
    // "Is open" and "Created at" are how programs speak.
    if words.count > 1, type.leaf == .bool, words.first == "is" { words.removeFirst() }
    if words.count > 1, [.date, .day].contains(type.leaf), words.last == "at" {
      words.removeLast()
    }
    return Words(spelled: words).label
  }

  /// Whether it identifies something for programs, so that people read it last.
  var isCode: Bool {
    Words(name).singular.ends(withAnyOf: [
      "id", "uuid", "guid", "uri", "slug", "hash", "sha", "etag",
    ])
  }
}

extension Route {
  /// A value that is shown in its unit needs none in its label: `durationMs` is "Duration".
  package var label: String {
    guard let unit else { return last.label }
    let words = Words(last.name).spelled
    guard UnitRule.unit(named: words.last?.lowercased() ?? "") == unit else { return last.label }
    let rest = words.dropLast(words.dropLast().last == "in" ? 2 : 1)
    return rest.isEmpty ? last.label : Words(spelled: rest).label
  }
}

extension NamedType {
  /// What the screens call one of these.
  package var label: String { Words(simpleName).label }

  /// Whether its values are shown as records, rather than as text.
  var hasScreens: Bool {
    if case .vocabulary = definition { false } else { true }
  }
}
