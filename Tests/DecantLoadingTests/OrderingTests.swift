import Foundation
import TestServer
import Testing

@testable import DecantLoading

/// The first request is slow and brings a wren. Every later one is answered at once.
@Suite(.timeLimit(.minutes(10)))
struct OrderingTests {
  let gate = Gate()
  let clock = TestClock()
  let folder: TemporaryFolder

  init() throws {
    folder = try TemporaryFolder()
  }

  private static let fresh: KeyValuePairs = ["Cache-Control": "max-age=60"]

  private func server(
    slow: ServerReply = Bird.wren.reply(fresh), then later: ServerReply = Bird.kite.reply(fresh)
  ) throws -> TestServer {
    try TestServer { [gate] request in
      if request.index == 0 { gate.wait() }
      return request.index == 0 ? slow : later
    }
  }

  private func loader(_ store: CacheTests.Store = .memory) -> Loader {
    .forTests(clock: clock) { if store == .disk { $0.cache = .disk(in: folder.url) } }
  }

  private func startSlowRead(of server: TestServer, by loader: Loader) async throws
    -> Task<Bird?, Never>
  {
    let task = Task { try? await loader.bird(server.url()).value }
    try await eventually { server.requestCount == 1 }
    return task
  }

  private func reload(_ server: TestServer) -> URLRequest {
    URLRequest(url: server.url(), cachePolicy: .reloadIgnoringLocalCacheData)
  }

  private func stored(from server: TestServer, by loader: Loader) async -> Bird? {
    try? await loader.bird(URLRequest(url: server.url(), cachePolicy: .returnCacheDataDontLoad))
      .value
  }

  @Test(arguments: CacheTests.Store.allCases, [Bird.wren.reply(fresh), .status(404)])
  func aSlowReadLeavesANewerEntryAlone(store: CacheTests.Store, slow: ServerReply) async throws {
    let (server, loader) = (try server(slow: slow), loader(store))
    let read = try await startSlowRead(of: server, by: loader)
    #expect(try await loader.bird(reload(server)).value == .kite)
    gate.open()
    _ = await read.value
    #expect(await stored(from: server, by: loader) == .kite)
  }

  @Test(arguments: [ServerReply.status(410), Bird.kite.reply(["Cache-Control": "no-store"])])
  func aSlowReadDoesNotBringBackWhatANewerOneRemoved(later: ServerReply) async throws {
    let (server, loader) = (try server(then: later), loader())
    let read = try await startSlowRead(of: server, by: loader)
    _ = try? await loader.bird(reload(server))
    gate.open()
    #expect(await read.value == .wren)
    #expect(await stored(from: server, by: loader) == nil)
  }

  @Test func joiningASlowReadLateDoesNotMakeItNewer() async throws {
    let (reloadGate, loader) = (Gate(), loader())
    let server = try TestServer { [gate] request in
      (request.index == 0 ? gate : reloadGate).wait()
      return (request.index == 0 ? Bird.wren : .kite).reply(Self.fresh)
    }
    let read = try await startSlowRead(of: server, by: loader)
    let reloading = Task { try await loader.bird(reload(server)).value }
    try await eventually { server.requestCount == 2 }
    let joiner = Task { try await loader.bird(server.url()).value }
    try await eventually { loader.sharedTransfers.callerCount == 3 }
    reloadGate.open()
    #expect(try await reloading.value == .kite)
    gate.open()
    #expect(try await [read.value, joiner.value] == [.wren, .wren])
    #expect(await stored(from: server, by: loader) == .kite)
  }

  @Test func aReadAfterAReloadDoesNotJoinAnOlderOne() async throws {
    let (server, loader) = (try server(then: Bird.kite.reply()), loader())
    let read = try await startSlowRead(of: server, by: loader)
    try await loader.bird(reload(server))
    #expect(try await loader.bird(server.url()).value == .kite)
    gate.open()
    #expect(await read.value == .wren)
  }

  @Test func aSlowReadLeavesAnotherLoadersNewerEntryAlone() async throws {
    let (server, loader) = (try server(), loader(.disk))
    let read = try await startSlowRead(of: server, by: loader)
    clock.advance(by: 1)
    try await self.loader(.disk).bird(server.url())
    gate.open()
    #expect(await read.value == .wren)
    #expect(await stored(from: server, by: loader) == .kite)
  }

  @Test func aReadForSomeoneElseDoesNotOvertake() async throws {
    let (server, loader) = (try server(), loader())
    let read = try await startSlowRead(of: server, by: loader)
    try await loader.bird(URLRequest(server.url(), headers: ["Authorization": "ann"]))
    gate.open()
    _ = await read.value
    #expect(await stored(from: server, by: loader) == .wren)
  }

  @Test func aReadFromBeforeTheCacheWasEmptiedIsNotStored() async throws {
    let (server, loader) = (try server(), loader())
    let read = try await startSlowRead(of: server, by: loader)
    loader.removeCachedResponses()
    gate.open()
    _ = await read.value
    #expect(await stored(from: server, by: loader) == nil)
    try await eventually { loader.cache.timelines.urls.isEmpty }
  }

  @Test(arguments: CacheTests.Store.allCases)
  func anEntryFromBeforeTheClockWasSetBackIsReplaced(store: CacheTests.Store) async throws {
    gate.open()
    let (server, loader) = (try server(), loader(store))
    try await loader.bird(server.url())
    clock.advance(by: -86400)
    try await loader.bird(server.url())
    #expect(await stored(from: server, by: loader) == .kite)
  }
}
