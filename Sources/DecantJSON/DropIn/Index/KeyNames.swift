import Foundation

/// Numbers the distinct keys, for objects whose keys cannot be compared as bytes: those with
/// escapes or non-ASCII text, and all of them under a key strategy.
///
/// Documents repeat a few keys, so each spelling is decoded and converted once.
final class KeyNames {
  /// The names by number. Number 0 is unused.
  private(set) var names = [""]
  private var ids: [String: UInt32] = [:]
  private var foldedIDs: [UInt32: UInt32] = [:]
  private var convertedIDs: [String: UInt32] = [:]
  @exclusivity(unchecked) private var asWritten = SpellingCache()
  @exclusivity(unchecked) private var fromSnakeCase = SpellingCache()

  /// How many spellings it holds.
  var count: Int { names.count + convertedIDs.count }

  func id(of name: String) -> UInt32 {
    if let id = ids[name] { return id }
    ids[name] = UInt32(names.count)
    names.append(name)
    return UInt32(names.count - 1)
  }

  /// The number of a key, given as valid UTF-8 without escapes.
  @inline(__always) func id(of key: ByteRun) -> UInt32 { asWritten.id(of: key) ?? learn(key) }

  @inline(__always) func id(ofSnakeCase key: ByteRun) -> UInt32 {
    fromSnakeCase.id(of: key) ?? learn(snakeCase: key)
  }

  private func learn(_ key: ByteRun) -> UInt32 {
    let id = id(of: key.text)
    asWritten.store(id, for: key)
    return id
  }

  private func learn(snakeCase key: ByteRun) -> UInt32 {
    let text = key.text
    let id = convertedIDs[text] ?? id(of: Self.camelCase(text))
    convertedIDs[text] = id
    fromSnakeCase.store(id, for: key)
    return id
  }

  /// The number of the name without letter case, `_` and `-`.
  func foldedID(of id: UInt32) -> UInt32 {
    if let folded = foldedIDs[id] { return folded }
    let folded = self.id(of: Spelling.folded(names[Int(id)]))
    foldedIDs[id] = folded
    return folded
  }

  /// What `convertFromSnakeCase` makes of a key. Underscores at the ends stay.
  static func camelCase(_ key: String) -> String {
    guard let first = key.firstIndex(where: { $0 != "_" }),
      let last = key.lastIndex(where: { $0 != "_" })
    else { return key }
    let words = key[first...last].split(separator: "_")
    guard words.count > 1 else { return key }
    let joined = words[0].lowercased() + words.dropFirst().map(\.capitalized).joined()
    return "\(key[..<first])\(joined)\(key[key.index(after: last)...])"
  }
}
