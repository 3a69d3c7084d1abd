import DecantSchema

extension Words {
  private static let longForms = [
    "addr": "address", "desc": "description", "img": "image", "msg": "message", "qty": "quantity",
  ]

  /// The words as a heading: "Launch date", "Artist ID".
  package var label: String {
    let words = spelled.map { word in
      if Vocabulary.acronyms.contains(word) { return word.uppercased() }
      // A number is set apart from a word, but not from a code such as pm25.
      let letters = word.prefix(while: \.isLetter)
      guard letters.count > 3, letters.count < word.count else {
        return Self.longForms[word] ?? word
      }
      return "\(letters) \(word[letters.endIndex...])"
    }
    let text = words.joined(separator: " ")
    return text.prefix(1).uppercased() + text.dropFirst()
  }
}

extension Property {
  /// What the screens call it. A key of a letter or two says more than the name made up for it.
  package var label: String {
    let isTerse = (1...2).contains(key.count) && key.lowercased() != name.lowercased()
    return isTerse ? key : Words(name).label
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
