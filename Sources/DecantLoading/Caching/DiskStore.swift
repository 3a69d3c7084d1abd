import Foundation

/// Cache entries as files, one each, named by the digests of the URL and of who asked.
///
/// There is no index and no lock file. A file appears whole, by being renamed, so processes can
/// share the folder and can be killed at any moment. Times are read from contents and names, since
/// an app that reads file timestamps has to declare that to Apple.
final class DiskStore: CacheStore {
  private static let entrySuffix = ".entry"
  private static let partialSuffix = ".partial"
  private static let blockSize = 4096

  private let folder: URL
  private let sizeLimit: Int
  /// How much we may write before measuring the folder again, which others may be filling too.
  private let allowance = Locked(0)

  init(parent: URL, sizeLimit: Int) {
    folder = parent.appendingPathComponent("decant-cache-1", isDirectory: true)
    self.sizeLimit = sizeLimit
  }

  func entry(for key: CacheKey) -> CacheEntry? {
    let name = Self.fileName(for: key)
    guard size(of: name) <= sizeLimit, let contents = try? Data(contentsOf: file(name)),
      let entry = CacheEntry(fileContents: contents, name: name)
    else { return nil }
    return writes.outdates(key.url, readAt: entry.requestTime) ? nil : entry
  }

  func requestTime(for key: CacheKey) -> Date? {
    times(of: Self.fileName(for: key))?.request
  }

  func setEntry(_ entry: CacheEntry?, for key: CacheKey) {
    let name = Self.fileName(for: key)
    guard let contents = entry?.fileContents(name: name),
      Self.occupied(contents.count) <= sizeLimit, write(contents, to: name)
    else { return remove(name) }

    allowance.withLock { allowance in
      allowance -= Self.occupied(contents.count)
      if allowance < 0 { allowance = min(sizeLimit - trim(sparing: name), sizeLimit / 8) }
    }
  }

  func removeEntries(in scope: WriteScope, at time: Date) {
    writes.note(scope, at: time)
    // What was deleted on the server should not stay on disk.
    let prefix = SHA256.hexDigest(of: scope.url)
    for name in names() where name.hasPrefix(prefix) { remove(name) }
  }

  func removeAll() {
    for name in names() where name.hasSuffix(Self.entrySuffix) || name.hasSuffix(Self.partialSuffix)
    {
      remove(name)
    }
    remove(WriteLog.fileName)
  }

  private var writes: WriteLog { WriteLog(file: file(WriteLog.fileName)) }

  private static func fileName(for key: CacheKey) -> String {
    // The URL salts the second digest, so that one user's entries cannot be picked out.
    let identity = SHA256.hexDigest(of: key.url + "\n" + key.identityText)
    return SHA256.hexDigest(of: key.url) + "-" + identity + entrySuffix
  }

  private func write(_ contents: Data, to name: String) -> Bool {
    // The system may purge a cache folder at any time, so it is made anew when needed.
    let manager = FileManager.default
    if !manager.fileExists(atPath: folder.path) {
      try? manager.createDirectory(
        at: folder.deletingLastPathComponent(), withIntermediateDirectories: true)
      mkdir(folder.path, 0o700)
    }
    let partial = "\(Int64(Date().timeIntervalSince1970))_\(UUID().uuidString)\(Self.partialSuffix)"
    if (try? contents.write(to: file(partial))) != nil,
      rename(file(partial).path, file(name).path) == 0
    {
      return true
    }
    remove(partial)
    return false
  }

  /// Brings the folder within its limit, and returns its size.
  private func trim(sparing newest: String) -> Int {
    let names = names()
    for name in names where Self.isLeftOver(name) { remove(name) }

    let entries = names.filter { $0.hasSuffix(Self.entrySuffix) }
      .map { (name: $0, size: Self.occupied(size(of: $0))) }
    var total = entries.reduce(0) { $0 + $1.size }
    guard total > sizeLimit else { return total }

    let dated = entries.filter { $0.name != newest }
      .map { ($0, time: times(of: $0.name)?.response ?? .distantPast) }
    for (entry, _) in dated.sorted(by: { $0.time < $1.time })
    where total > sizeLimit - sizeLimit / 8 {
      remove(entry.name)
      total -= entry.size
    }
    return total
  }

  /// Whether this is a half-written file whose writer must be dead by now.
  private static func isLeftOver(_ name: String) -> Bool {
    guard name.hasSuffix(partialSuffix) else { return false }
    let started = Double(name.prefix { $0 != "_" }) ?? 0
    return abs(Date().timeIntervalSince1970 - started) > 600
  }

  private func times(of name: String) -> (response: Date, request: Date)? {
    let handle = try? FileHandle(forReadingFrom: file(name))
    defer { try? handle?.close() }
    let preamble = try? handle?.read(upToCount: CacheEntry.preambleSize)
    return preamble.flatMap(CacheEntry.times(inFileStarting:))
  }

  /// The space that a file of this size takes up.
  private static func occupied(_ size: Int) -> Int {
    (size / blockSize + 1) * blockSize
  }

  private func size(of name: String) -> Int {
    (try? file(name).resourceValues(forKeys: [.fileSizeKey]).fileSize) ?? 0
  }

  private func names() -> [String] {
    (try? FileManager.default.contentsOfDirectory(atPath: folder.path)) ?? []
  }

  private func remove(_ name: String) {
    unlink(file(name).path)
  }

  private func file(_ name: String) -> URL {
    folder.appendingPathComponent(name, isDirectory: false)
  }
}
