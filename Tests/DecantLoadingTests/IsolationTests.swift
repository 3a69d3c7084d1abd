import DecantLoading
import Foundation
import TestServer
import Testing

/// Where each way to load decodes. `DefaultIsolationTests` compiles them as an Xcode 26 app does.
@Suite(.timeLimit(.minutes(10)))
@MainActor
struct IsolationTests {
  private struct Free: Decodable {
    let wasOnMainThread: Bool

    init(from decoder: any Decoder) { wasOnMainThread = Thread.isMainThread }
  }

  let server: TestServer
  let loader = Loader.forTests()

  init() throws {
    server = try TestServer(.json("[{}]"))
  }

  @Test func anOrdinaryModelIsDecodedOffTheMainActor() async throws {
    var loaded = try await loader.load([Free].self, from: server.url())
    loaded += try await loader.loadResponse([Free].self, from: server.url()).value
    await loader.load([Free].self, from: server.url()) { loaded += (try? $0.get()) ?? [] }.value
    let resource = Resource<[Free]>(server.url(), loader: loader)
    await resource.load()
    loaded += resource.value ?? []
    await resource.load(from: server.url("/other"))
    loaded += resource.value ?? []
    #expect(loaded.map(\.wasOnMainThread) == Array(repeating: false, count: 5))
  }

  #if compiler(>=6.2)
    @MainActor private struct Bound: @MainActor Decodable {
      init(from decoder: any Decoder) { MainActor.preconditionIsolated() }
    }

    @Test func aModelOfTheMainActorIsDecodedThere() async throws {
      var loaded = try await loader.load([Bound].self, from: server.url())
      loaded += try await loader.loadResponse([Bound].self, from: server.url()).value
      await loader.load([Bound].self, from: server.url()) { loaded += (try? $0.get()) ?? [] }.value
      let resource = Resource<[Bound]>(server.url(), loader: loader)
      await resource.load()
      loaded += resource.value ?? []
      await resource.load(from: server.url("/other"))
      loaded += resource.value ?? []
      #expect(loaded.count == 5)
    }
  #endif
}
