/// A view that is the same in every app that has it. The originals are in `DecantScreens/Components`.
///
/// Each is named after the type that it declares, so an app needs those that its own views name,
/// and those that these name in turn.
struct Component {
  let name: String
  let text: String

  static let all = ComponentFiles.texts.sorted(by: <).map { path, text in
    Component(name: String(path.prefix { $0 != "." }), text: text)
  }

  /// Those that code needs, directly or through each other.
  static func needed(by code: [String]) -> [Component] {
    var names = code.reduce(into: Set<String>()) { $0.formUnion($1.identifiers) }
    var needed: [Component] = []
    var rest = all
    while let index = rest.firstIndex(where: { names.contains($0.name) }) {
      names.formUnion(rest[index].text.identifiers)
      needed.append(rest.remove(at: index))
    }
    return needed
  }
}

extension String {
  /// The words of Swift code, without members, and without comments and string literals, where
  /// users' text is.
  var identifiers: Set<String> {
    var words = Set<String>()
    var word: [UInt8] = []
    var previous: UInt8 = 0
    var isQuoted = false
    var isComment = false
    var isEscaped = false
    for byte in utf8 {
      switch Unicode.Scalar(byte) {
      case "\n": (isQuoted, isComment) = (false, false)
      case _ where isEscaped: isEscaped = false
      case "\\": isEscaped = isQuoted
      case "\"": isQuoted.toggle()
      case _ where isQuoted || isComment: break
      case "/": isComment = word.isEmpty && previous == byte
      case "a"..."z", "A"..."Z", "0"..."9", "_", "\u{80}"...:
        word.append(byte)
        continue
      default: break
      }
      if !word.isEmpty, previous != UInt8(ascii: ".") {
        words.insert(String(decoding: word, as: UTF8.self))
      }
      word = []
      previous = byte
    }
    return words
  }
}
