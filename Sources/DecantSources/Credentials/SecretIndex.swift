/// A set of texts, and a way to find them in other text whose cost does not grow with their number.
struct SecretIndex: Sendable {
  private static let startLength = 4

  private var texts: Set<TextLook.Bytes> = []
  /// By their first bytes, the lengths that the texts have, the longest first.
  private var lengths: [UInt32: [Int]] = [:]
  /// Rules out nearly every position without hashing it.
  private var filter = [Bool](repeating: false, count: 1 << 16)

  mutating func add(_ text: String) {
    let bytes = text.byteSlice
    guard bytes.count >= Self.startLength, texts.insert(bytes).inserted else { return }
    let start = bytes.prefix(Self.startLength).reduce(0) { $0 << 8 | UInt32($1) }
    filter[Self.slot(of: start)] = true
    let known = lengths[start, default: []]
    if !known.contains(bytes.count) { lengths[start] = (known + [bytes.count]).sorted(by: >) }
  }

  /// Where the texts stand. A word or a number counts only if it is not part of a longer one.
  func ranges(in bytes: [UInt8]) -> [Range<Int>] {
    guard !texts.isEmpty else { return [] }
    var found: [Range<Int>] = []
    var window: UInt32 = 0
    var end = 0
    while end < bytes.count {
      window = window << 8 | UInt32(bytes[end])
      end += 1
      guard filter[Self.slot(of: window)], end >= Self.startLength else { continue }
      let start = end - Self.startLength
      for length in lengths[window] ?? [] where start + length <= bytes.count {
        let range = start..<start + length
        if texts.contains(bytes[range]), !Self.isFragment(range, of: bytes) { found.append(range) }
      }
    }
    return found
  }

  private static func isFragment(_ range: Range<Int>, of bytes: [UInt8]) -> Bool {
    guard bytes[range].allSatisfy(\.isDigit) || bytes[range].allSatisfy(\.isLowercase) else {
      return false
    }
    let neighbours = [bytes[..<range.lowerBound].last, bytes[range.upperBound...].first]
    return neighbours.contains { $0?.isLetterOrDigit == true }
  }

  private static func slot(of start: UInt32) -> Int { Int((start &* 0x9E37_79B1) >> 16) }
}
