import DecantSchema

/// Keys that differ in a language code are translations. Any of them can be missing from the next
/// record, and one that was always null is text like the others.
enum TranslationRule {
  /// Leaves out codes that are also everyday endings of keys, such as id, is, ms and to.
  private static let languages = Set(
    words: """
      ar bg ca cn cs da de el en es et fa fi fr he hi hr hu it ja jp ko lt lv nb nl pl pt ro ru sk \
      sl sr sv th tr tw uk vi zh
      """)

  static func isLanguage(_ code: String) -> Bool { languages.contains(code) }

  static func translatedKeys(in object: ObjectEvidence) -> Set<String> {
    Set(translations(in: object).values.filter { $0.count >= 2 }.joined())
  }

  /// The keys that have a language code, by the words before it.
  static func translations(in object: ObjectEvidence) -> [[String]: [String]] {
    var groups: [[String]: [String]] = [:]
    for (key, values) in object.fields where values.hasOnlyText || values.nulls == values.count {
      let words = Words(key).all
      // A region or script may follow the language: zh-Hans, pt_BR.
      let tail = words.indices.suffix(2).first { $0 > 0 && languages.contains(words[$0]) }
      guard let tail, tail == words.count - 1 || words[tail + 1].count <= 4 else { continue }
      groups[Array(words[..<tail]), default: []].append(key)
    }
    return groups
  }
}
