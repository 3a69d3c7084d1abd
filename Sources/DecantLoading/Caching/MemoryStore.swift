import Foundation

/// Cache entries in memory.
final class MemoryStore: CacheStore {
  private struct Slot {
    let entry: CacheEntry
    let size: Int
    var lastUse: Int
  }

  private struct State {
    var slots: [CacheKey: Slot] = [:]
    var size = 0
    var useCount = 0

    mutating func remove(_ key: CacheKey) {
      size -= slots.removeValue(forKey: key)?.size ?? 0
    }
  }

  private let sizeLimit: Int
  private let state = Locked(State())

  init(sizeLimit: Int) {
    self.sizeLimit = sizeLimit
  }

  func entry(for key: CacheKey) -> CacheEntry? {
    state.withLock { state in
      guard let index = state.slots.index(forKey: key) else { return nil }
      state.useCount += 1
      state.slots.values[index].lastUse = state.useCount
      return state.slots.values[index].entry
    }
  }

  func requestTime(for key: CacheKey) -> Date? {
    state.withLock { $0.slots[key]?.entry.requestTime }
  }

  func setEntry(_ entry: CacheEntry?, for key: CacheKey) {
    let size = entry.map { Self.size(of: $0, for: key) } ?? 0
    state.withLock { state in
      state.remove(key)
      guard let entry, size <= sizeLimit else { return }
      if size > sizeLimit - state.size {
        // Making more room than is needed spares the next entries the sorting.
        let target = max(0, sizeLimit - sizeLimit / 8 - size)
        for (key, _) in state.slots.sorted(by: { $0.value.lastUse < $1.value.lastUse })
        where state.size > target {
          state.remove(key)
        }
      }
      state.useCount += 1
      state.slots[key] = Slot(entry: entry, size: size, lastUse: state.useCount)
      state.size += size
    }
  }

  func removeEntries(in scope: WriteScope, at time: Date) {
    state.withLock { state in
      for key in state.slots.keys.filter({ scope.covers($0.url) }) { state.remove(key) }
    }
  }

  func removeAll() {
    state.withLock { $0 = State() }
  }

  private static func size(of entry: CacheEntry, for key: CacheKey) -> Int {
    let bookkeeping = 512
    let text = [entry.reply.headers.values, key.identity].joined()
      .reduce(key.url.utf8.count) { $0 + $1.key.utf8.count + $1.value.utf8.count }
    return entry.reply.body.count + text + bookkeeping
  }
}
