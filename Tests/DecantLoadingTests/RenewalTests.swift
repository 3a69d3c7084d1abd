import Foundation
import TestServer
import Testing

@testable import DecantLoading

@Suite(.timeLimit(.minutes(10)))
struct RenewalTests {
  private struct SignedOut: Error {}

  private let token = Shared("old")
  private let renewals = Shared(0)

  private func loader(renew: @escaping @Sendable () async throws -> Void) -> Loader {
    Loader.forTests { [token, renewals] in
      $0.adjustRequest = { $0.setValue(token.value, forHTTPHeaderField: "Authorization") }
      $0.renewCredentials = {
        renewals.withLock { $0 += 1 }
        try await renew()
      }
    }
  }

  private func server() throws -> TestServer {
    try TestServer { $0.headers["authorization"] == "new" ? Bird.wren.reply() : .status(401) }
  }

  @Test func fiftyRefusedCallsCauseOneRenewal() async throws {
    let server = try server()
    let loader = loader { [token] in
      try await eventually { server.requestCount >= 50 }
      token.withLock { $0 = "new" }
    }
    let birds = try await withThrowingTaskGroup(of: Bird.self) { group in
      for number in 0..<50 {
        group.addTask { try await loader.bird(server.url("/\(number)")).value }
      }
      return try await group.reduce(into: []) { $0.append($1) }
    }
    #expect(birds == Array(repeating: .wren, count: 50))
    #expect(renewals.value == 1)
    #expect(server.requestCount == 100)
  }

  @Test func aSecondRefusalIsTheCallers() async throws {
    let server = try server()
    #expect(try await loader {}.failure(server.url()).statusCode == 401)
    #expect((renewals.value, server.requestCount) == (1, 2))
  }

  @Test func aFailedRenewalReachesTheCallerAndIsTriedAgainLater() async throws {
    let (server, loader) = (try server(), loader { throw SignedOut() })
    for _ in 0..<2 { await #expect(throws: SignedOut.self) { try await loader.bird(server.url()) } }
    #expect(renewals.value == 2)
  }

  @Test func aRenewalMayUseItsOwnLoader() async throws {
    let (server, own) = (try server(), Shared<Loader?>(nil))
    let loader = loader { try await own.value?.bird(server.url("/token")) }
    own.withLock { $0 = loader }
    #expect(try await loader.failure(server.url()).url?.path == "/token")
    #expect(renewals.value == 1)
    own.withLock { $0 = nil }
  }
}
