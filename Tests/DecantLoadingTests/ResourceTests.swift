import Foundation
import Observation
import TestServer
import Testing

@testable import DecantLoading

@Suite(.timeLimit(.minutes(10)))
@MainActor
struct ResourceTests {
  @Test func loadsOnceHoweverOftenAViewAppears() async throws {
    let gate = Gate()
    let server = try TestServer { _ in
      gate.wait()
      return Bird.wren.reply()
    }
    let resource = Resource<Bird>(server.url(), loader: .forTests())
    #expect(resource.state == .idle)
    let firstAppearance = Task { await resource.load() }
    try await eventually { server.requestCount == 1 }
    #expect(resource.state == .loading && resource.isLoading)
    firstAppearance.cancel()
    gate.open()
    await resource.load()
    await resource.load()
    #expect(resource.state == .loaded && resource.value == .wren)
    #expect(resource.response?.source == .network)
    #expect(server.requestCount == 1)
  }

  @Test func refreshKeepsTheValueAndAsksTheServer() async throws {
    let gate = Gate()
    let server = try TestServer { request in
      if request.index == 0 { return Bird.wren.reply(["Cache-Control": "max-age=60"]) }
      gate.wait()
      return request.index == 1 ? Bird.kite.reply() : .status(404)
    }
    let resource = Resource<Bird>(server.url(), loader: .forTests())
    await resource.load()
    let refresh = Task { await resource.refresh() }
    try await eventually { server.requestCount == 2 }
    #expect(resource.state == .refreshing && resource.value == .wren)
    gate.open()
    await refresh.value
    #expect(resource.state == .loaded && resource.value == .kite)

    await resource.refresh()
    #expect(resource.state == .failed && resource.value == .kite)
    #expect((resource.error as? LoadError)?.statusCode == 404)
  }

  @Test func retriesOnlyWhenAskedAndOnlyAFailure() async throws {
    let server = try TestServer(.status(404), Bird.wren.reply())
    let resource = Resource<Bird>(server.url(), loader: .forTests())
    await resource.load()
    await resource.load()
    #expect(resource.state == .failed && resource.value == nil)
    await resource.retry()
    await resource.retry()
    #expect(resource.value == .wren && resource.error == nil)
    #expect(server.requestCount == 2)
  }

  @Test func searchShowsOnlyTheLatestAnswer() async throws {
    let gate = Gate()
    let server = try TestServer { request in
      if request.query("q") == "w" { gate.wait() }
      return request.query("q").map { Bird(name: $0).reply() } ?? .status(400)
    }
    let resource = Resource<Bird>(loader: .forTests())
    let older = Task { await resource.load(from: server.url("/?q=w")) }
    try await eventually { server.requestCount == 1 }
    await resource.load(from: server.url("/?q=wren"))
    gate.open()
    await older.value
    await resource.load(from: "\(server.url("/?q=wren"))")
    #expect(resource.value == .wren && resource.state == .loaded)
    #expect(server.requestCount == 2)

    await resource.load(from: server.url())
    #expect(resource.value == nil && resource.state == .failed)
  }

  @Test(arguments: [true, false])
  func ignoresALateAnswerThatCancellingDidNotStop(lateOneFails: Bool) async throws {
    let late = Shared<CheckedContinuation<Int, any Error>?>(nil)
    let resource = Resource<Int> {
      guard late.value == nil else { return 2 }
      return try await withCheckedThrowingContinuation { waiting in late.withLock { $0 = waiting } }
    }
    let older = Task { await resource.load() }
    try await eventually { late.value != nil }
    await resource.refresh()
    late.value?.resume(with: lateOneFails ? .failure(URLError(.timedOut)) : .success(1))
    await older.value
    #expect(resource.value == 2 && resource.state == .loaded)
  }

  @Test func refreshReachesTheLoadsOfAClosure() async throws {
    let server = try TestServer(Bird.wren.reply(["Cache-Control": "max-age=60"]), Bird.kite.reply())
    let loader = Loader.forTests()
    let resource = Resource { try await loader.load(Bird.self, from: server.url()).name }
    await resource.load()
    await resource.refresh()
    #expect(resource.value == "kite")
  }

  @Test func badURLIsAFailureAndNotATrap() async {
    let resource = Resource<Bird>("")
    await resource.load()
    #expect((resource.error as? LoadError)?.reason == .invalidURL)
  }

  @Test func isObservable() async {
    let resource = Resource { 1 }
    await confirmation { changed in
      withObservationTracking {
        _ = resource.value
      } onChange: {
        changed()
      }
      await resource.load()
    }
  }

  @Test func aStreamedBodyIsSentEveryTime() async throws {
    let server = try TestServer { $0.bodyText == "wren" ? Bird.wren.reply() : .status(400) }
    var request = URLRequest(url: server.url())
    (request.httpMethod, request.httpBodyStream) = ("POST", InputStream(data: Data("wren".utf8)))
    let resource = Resource<Bird>(request, loader: .forTests())
    await resource.load()
    await resource.refresh()
    #expect(resource.state == .loaded && server.requestCount == 2)
  }
}
