import Foundation
import TestServer
import Testing

@testable import DecantLoading

@Suite(.timeLimit(.minutes(10)))
struct DiskCacheTests {
  let folder: TemporaryFolder
  let server: TestServer

  init() throws {
    folder = try TemporaryFolder()
    server = try TestServer(
      Bird.wren.reply(["Cache-Control": "max-age=60", "Set-Cookie": "id=SECRET", "Vary": "X-Key"]))
  }

  /// Loads with a new loader, so that only the folder can carry anything over.
  @discardableResult
  private func source(_ path: String = "/") async throws -> Loader.Source {
    let loader = Loader.forTests {
      ($0.cache, $0.headers) = (.disk(in: folder.url), ["X-Key": "SECRET"])
    }
    return try await loader.bird(server.url(path)).source
  }

  @Test func outlastsItsLoaderAndHoldsNoSecret() async throws {
    #expect(try await [source("/?k=SECRET"), source("/?k=SECRET")] == [.network, .cache])
    let file = try #require(folder.cacheFiles.first)
    #expect(
      !(try String(decoding: Data(contentsOf: file), as: UTF8.self) + file.path).contains("SECRET"))
    let attributes = try FileManager.default.attributesOfItem(
      atPath: file.deletingLastPathComponent().path)
    #expect(attributes[.posixPermissions] as? Int == 0o700)
  }

  @Test func everyDamagedOrCutFileIsRefused() async throws {
    try await source()
    let file = try #require(folder.cacheFiles.first)
    let (whole, name) = (try Data(contentsOf: file), file.lastPathComponent)
    #expect(CacheEntry(fileContents: whole, name: name) != nil)
    for index in whole.indices {
      var flipped = whole
      flipped[index] ^= 1 << (index % 8)
      #expect(CacheEntry(fileContents: flipped, name: name) == nil)
      #expect(CacheEntry(fileContents: whole.prefix(index), name: name) == nil)
    }
  }

  @Test func damagedEntryIsAMissAndIsReplaced() async throws {
    try await source()
    try Data("DECANT".utf8).write(to: #require(folder.cacheFiles.first))
    #expect(try await [source(), source()] == [.network, .cache])
  }

  @Test func entryUnderAnothersNameIsAMiss() async throws {
    try await source("/a")
    try await source("/b")
    let files = folder.cacheFiles
    let contents = try files.map { try Data(contentsOf: $0) }
    for (file, other) in zip(files, contents.reversed()) { try other.write(to: file) }
    #expect(try await [source("/a"), source("/b")] == [.network, .network])
  }

  @Test func folderThatIsPurgedOrUnusableCostsOnlyMisses() async throws {
    try await source()
    try FileManager.default.removeItem(at: folder.url)
    #expect(try await [source(), source()] == [.network, .cache])
    try FileManager.default.removeItem(at: folder.url)
    try Data().write(to: folder.url)
    #expect(try await [source(), source()] == [.network, .network])
  }

  @Test func sweepsOldPartialFilesAndNothingElse() async throws {
    let now = Int(Date().timeIntervalSince1970)
    let kept = try ["notes.txt", "decant-cache-1/notes.txt", "decant-cache-1/\(now)_a.partial"]
      .map { try folder.write("x", to: $0) }
    let old = try folder.write("x", to: "decant-cache-1/\(now - 3600)_a.partial")
    try await source()
    #expect(kept.allSatisfy { FileManager.default.fileExists(atPath: $0.path) })
    #expect(!FileManager.default.fileExists(atPath: old.path))
  }

  /// The fixture was written by the first release. Never write it anew: later ones must open it.
  @Test func opensAFolderOfFormatVersion1() async throws {
    let fixture = URL(fileURLWithPath: #filePath).deletingLastPathComponent()
      .appendingPathComponent("Fixtures/decant-cache-1")
    try FileManager.default.copyItem(
      at: fixture, to: folder.url.appendingPathComponent("decant-cache-1"))
    let loader = Loader.forTests {
      $0.cache = .disk(in: folder.url)
      $0.transport = { _ in throw URLError(.notConnectedToInternet) }
    }
    let moved = try await loader.bird("https://example.com/old")
    #expect(moved.value == .wren && moved.source == .cache && moved.headers["etag"] == #""1""#)

    let url = try #require(URL(string: "https://example.com/mine?page=2"))
    let own = URLRequest(url, headers: ["Authorization": "Bearer ann", "Accept-Language": "nl"])
    #expect(try await loader.bird(own).value == .kite)
    #expect(try await loader.failure(url).reason == .noConnection)
  }
}
