import Foundation
import TestServer
import Testing

@testable import DecantLoading

@Suite(.timeLimit(.minutes(10)))
struct SharingTests {
  let gate = Gate()
  let server: TestServer
  let loader = Loader.forTests()

  /// Reads are answered with their number, once the gate is open.
  init() throws {
    server = try TestServer { [gate] request in
      if request.method != "PUT" { gate.wait() }
      return Bird(name: "\(request.index)").reply(["Cache-Control": "max-age=60"])
    }
  }

  private func start(_ request: URLRequest) -> Task<String, any Error> {
    Task { try await loader.bird(request).value.name }
  }

  @Test func equalRequestsShareOneTransferThatOutlivesItsFirstCaller() async throws {
    let first = start(URLRequest(server.url()))
    try await eventually { server.requestCount == 1 }
    let others = (1...9).map { _ in start(URLRequest(server.url())) }
    try await eventually { loader.sharedTransfers.callerCount == 10 }
    first.cancel()
    await #expect(throws: CancellationError.self) { try await first.value }
    gate.open()
    for other in others { #expect(try await other.value == "0") }
    #expect(server.requestCount == 1)
  }

  @Test func otherCredentialsAndWritesDoNotShare() async throws {
    let tasks = [
      URLRequest(server.url(), headers: ["X-Api-Key": "ann"]),
      URLRequest(server.url(), headers: ["X-Api-Key": "bob"]),
      URLRequest(server.url(), method: "POST"), URLRequest(server.url(), method: "POST"),
    ].map(start)
    try await eventually { server.requestCount == 4 }
    gate.open()
    var names: Set<String> = []
    for task in tasks { names.insert(try await task.value) }
    #expect(names.count == 4)
  }

  @Test func readAfterAWriteDoesNotJoinAReadFromBeforeIt() async throws {
    let before = start(URLRequest(server.url()))
    try await eventually { server.requestCount == 1 }
    try await loader.bird(URLRequest(server.url(), method: "PUT"))
    let after = start(URLRequest(server.url()))
    try await eventually { server.requestCount == 3 }
    gate.open()
    #expect(try await [before.value, after.value] == ["0", "2"])
  }

  @Test func readThatAWriteOvertookIsNotStored() async throws {
    let before = start(URLRequest(server.url()))
    try await eventually { server.requestCount == 1 }
    try await loader.bird(URLRequest(server.url(), method: "PUT"))
    gate.open()
    _ = try await before.value
    #expect(try await loader.bird(server.url()).source == .network)
  }

  @Test func requestsThatMayUseDifferentNetworksDoNotShare() async throws {
    var requests = [URLRequest(server.url())]
    func add(_ change: (inout URLRequest) -> Void) {
      requests.append(requests[0])
      change(&requests[requests.count - 1])
    }
    add { $0.allowsCellularAccess = false }
    add { $0.networkServiceType = .background }
    #if canImport(Darwin)
      add { $0.allowsConstrainedNetworkAccess = false }
      add { $0.allowsExpensiveNetworkAccess = false }
    #endif
    let tasks = requests.map(start)
    try await eventually { loader.sharedTransfers.callerCount == tasks.count }
    gate.open()
    for task in tasks { _ = try await task.value }
    #expect(server.requestCount == tasks.count)
  }
}
