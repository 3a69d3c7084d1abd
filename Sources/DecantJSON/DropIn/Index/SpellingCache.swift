/// Remembers the numbers of recent spellings of keys. A collision only costs a look-up in a
/// dictionary, so no choice of keys makes it slow.
struct SpellingCache {
  private static var slotCount: Int { 1024 }
  private static var slotSize: Int { 48 }

  private var slots = [(length: UInt32, id: UInt32)](repeating: (0, 0), count: slotCount)
  private var text = [UInt8](repeating: 0, count: slotCount * slotSize)

  @inline(__always) func id(of key: ByteRun) -> UInt32? {
    guard let home = Self.home(of: key) else { return nil }
    if holds(key, at: home) { return slots[home].id }
    return holds(key, at: home ^ 1) ? slots[home ^ 1].id : nil
  }

  /// Stores a number in one of the spelling's two slots.
  mutating func store(_ id: UInt32, for key: ByteRun) {
    guard let home = Self.home(of: key) else { return }
    let index = slots[home].length != 0 && slots[home ^ 1].length == 0 ? home ^ 1 : home
    for offset in 0..<key.count { text[index * Self.slotSize + offset] = key[offset] }
    slots[index] = (UInt32(key.count), id)
  }

  @inline(__always) private func holds(_ key: ByteRun, at index: Int) -> Bool {
    let start = index &* Self.slotSize
    return Int(slots[index].length) == key.count
      && text.withBytes { $0.slice(from: start, to: start &+ key.count).equals(key) }
  }

  @inline(__always) private static func home(of key: ByteRun) -> Int? {
    let count = key.count
    guard count > 0, count <= slotSize else { return nil }
    var hash = UInt64(truncatingIfNeeded: count)
    hash |= UInt64(key[0]) << 8 | UInt64(key[count / 2]) << 16 | UInt64(key[count - 1]) << 24
    if let word = key.word(at: 0) { hash ^= word &* 0x1_0000_0001 &+ UInt64(key[count - 4]) << 40 }
    return Int(truncatingIfNeeded: (hash &* 0x9E37_79B9_7F4A_7C15) >> 54)
  }
}
