import Foundation

extension Loader {
  /// Where a loader keeps responses.
  public struct Cache: Hashable, Sendable {
    private let folder: URL?
    private let sizeLimit: Int

    /// A cache that lasts as long as its loader.
    ///
    /// - Parameter sizeLimit: In bytes. Past it, the entries used least recently go.
    public static func memory(sizeLimit: Int = 16 << 20) -> Self {
      Self(folder: nil, sizeLimit: sizeLimit)
    }

    /// A cache that outlasts the process, and that several loaders and processes can share.
    ///
    /// - Parameters:
    ///   - folder: The cache makes a folder of its own in here, and touches nothing beside it.
    ///   - sizeLimit: In bytes. Past it, the entries fetched or revalidated longest ago go.
    public static func disk(in folder: URL, sizeLimit: Int = 128 << 20) -> Self {
      Self(folder: folder, sizeLimit: sizeLimit)
    }

    func makeStore() -> any CacheStore {
      guard let folder else { return MemoryStore(sizeLimit: max(0, sizeLimit)) }
      return DiskStore(parent: folder, sizeLimit: max(0, sizeLimit))
    }
  }
}

/// Holds cache entries. Nothing here throws: a cache that cannot work is a cache that misses.
protocol CacheStore: Sendable {
  func entry(for key: CacheKey) -> CacheEntry?
  /// When the entry's request went out. It does not read the body.
  func requestTime(for key: CacheKey) -> Date?
  /// Nil removes the entry, and so does one that is too large to keep.
  func setEntry(_ entry: CacheEntry?, for key: CacheKey)
  /// Gives up the entries that a write may have outdated, whoever asked for them.
  func removeEntries(in scope: WriteScope, at time: Date)
  func removeAll()
}
