import Foundation

/// Compares names as people misspell them.
package enum Spelling {
  /// How many of an object's keys are worth comparing with one that is missing.
  static var candidateLimit: Int { 200 }

  /// The name without letter case, `_` and `-`, so that `thread_count` and `ThreadCount` meet.
  package static func folded(_ name: String) -> String {
    let bytes = name.lowercased().utf8.filter { !$0.separatesWords }
    return String(decoding: bytes, as: UTF8.self)
  }

  /// The likely ways to capitalise a name, so that a type that cannot list its cases can be asked
  /// for each. Those with the fewest capitals come first; a name of up to 13 letters has them all.
  static func capitalizations(of name: String, limit: Int) -> [String] {
    let lowercased = name.lowercased()
    let bytes = Array(lowercased.utf8)
    let letters = bytes.indices.filter { bytes[$0].isLetter }
    var spellings = [(bytes: bytes, nextLetter: 0)]
    var parent = 0
    while parent < spellings.count, spellings.count < limit, bytes.count <= 64 {
      for letter in spellings[parent].nextLetter..<letters.count {
        var capitalized = spellings[parent].bytes
        capitalized[letters[letter]] ^= 0x20
        spellings.append((capitalized, letter + 1))
      }
      parent += 1
    }
    let sentence = lowercased.prefix(1).uppercased() + lowercased.dropFirst()
    return spellings.map { String(decoding: $0.bytes, as: UTF8.self) }
      + [name.uppercased(), sentence, lowercased.capitalized]
  }

  /// The candidate that `name` is most likely a misspelling of, if any is close.
  package static func nearest(to name: String, in candidates: some Sequence<String>) -> String? {
    let wanted = Array(folded(name).unicodeScalars)
    guard wanted.count <= 100 else { return nil }
    var best: String?
    var limit = wanted.count < 3 ? 0 : wanted.count < 7 ? 1 : wanted.count < 12 ? 2 : 3
    for candidate in candidates where limit >= 0 {
      let scalars = Array(folded(candidate).unicodeScalars)
      guard abs(scalars.count - wanted.count) <= limit else { continue }
      let distance = editDistance(wanted, scalars)
      if distance <= limit { (best, limit) = (candidate, distance - 1) }
    }
    return best
  }

  /// Insertions, deletions, replacements and swaps of neighbours, each counted as one.
  private static func editDistance(_ first: [Unicode.Scalar], _ second: [Unicode.Scalar]) -> Int {
    var older = [Int]()
    var previous = Array(0...second.count)
    for (row, left) in first.enumerated() {
      var current = [row + 1]
      for (column, right) in second.enumerated() {
        var cost = min(
          previous[column] + (left == right ? 0 : 1), previous[column + 1] + 1, current[column] + 1)
        if row > 0, column > 0, left == second[column - 1], right == first[row - 1] {
          cost = min(cost, older[column - 1] + 1)
        }
        current.append(cost)
      }
      (older, previous) = (previous, current)
    }
    return previous[second.count]
  }
}
