import Foundation

/// The secrets that are known so far, and a quick way to find them in any amount of text.
///
/// Each is looked for by its longest run of letters and digits, which no escaping changes.
struct SecretIndex {
  private var numbers: [String: Int] = [:]
  /// By the last four bytes of the run.
  private var runs: [UInt32: [(run: [UInt8], secret: String)]] = [:]
  /// Rules out nearly every position without hashing it.
  private var filter = [Bool](repeating: false, count: 1 << 18)

  var count: Int { numbers.count }

  /// Takes note of a secret, and returns its number, from 1.
  @discardableResult mutating func add(_ secret: String) -> Int {
    if let known = numbers[secret] { return known }
    numbers[secret] = numbers.count + 1
    let pieces = secret.utf8.split { !$0.isLetterOrDigit }
    // Hiding every "1234" or "admin" would garble the data and protect nothing.
    let isWord = secret.utf8.count < 12 && secret.allSatisfy(\.isLowercase)
    if secret.utf8.count >= 6, !isWord, let run = pieces.max(by: { $0.count < $1.count }),
      run.count >= 4
    {
      let tail = run.suffix(4).reduce(0) { $0 << 8 | UInt32($1) }
      runs[tail, default: []].append((Array(run), secret))
      filter[Self.slot(of: tail)] = true
    }
    return numbers.count
  }

  /// The secrets that may stand in the bytes, the longest first.
  func candidates(in bytes: UnsafeRawBufferPointer) -> [String] {
    guard !runs.isEmpty else { return [] }
    var (found, tail, end): (Set<String>, UInt32, Int) = ([], 0, 0)
    while end < bytes.count {
      tail = tail << 8 | UInt32(bytes[end])
      end += 1
      guard filter[Self.slot(of: tail)], let known = runs[tail] else { continue }
      for (run, secret) in known
      where run.count <= end && bytes[(end - run.count)..<end].elementsEqual(run) {
        found.insert(secret)
      }
    }
    return found.sorted { ($0.utf8.count, $0) > ($1.utf8.count, $1) }
  }

  private static func slot(of tail: UInt32) -> Int { Int((tail &* 0x9E37_79B1) >> 14) }
}
