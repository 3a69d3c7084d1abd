import Foundation
import TestServer
import Testing

@testable import DecantLoading

/// A busy machine can only make these slower, so each expects a limit to be hit, never missed.
@Suite(.timeLimit(.minutes(10)))
struct TimeoutTests {
  @Test func defaults() {
    #expect(Loader.Configuration().timeout == 10)
    #expect(Loader.Configuration().maximumRetries == 2)
  }

  @Test(arguments: [
    ServerReply.silence,
    ServerReply(steps: [.text("HTTP/1.1 200 OK\r\nContent-Length: 9\r\n\r\n{"), .hang]),
  ])
  func silenceTimesOutAndIsRetried(reply: ServerReply) async throws {
    let server = try TestServer(reply)
    let clock = TestClock()
    let started = ContinuousClock.now
    let error = try await Loader.forTests(clock: clock) { $0.timeout = 0.1 }.failure(server.url())
    #expect(started.duration(to: .now) >= .seconds(0.3))
    #expect(error.reason == .timedOut)
    #expect(
      error.localizedDescription
        == "The connection to 127.0.0.1 timed out after 0.1 seconds without progress.")
    #expect(clock.sleeps.count == 2)
  }

  @Test func requestCanHaveItsOwnTimeout() async throws {
    let server = try TestServer(.silence)
    var request = URLRequest(server.url())
    request.timeoutInterval = 0.05
    let error = try await Loader.forTests().failure(request)
    #expect(error.localizedDescription.contains("0.05 seconds"))
  }

  @Test func progressPutsOffTheTimeoutButNotTheDeadline() async throws {
    let drip = (0..<3000).flatMap { _ in [ServerReply.Step.text(" "), .pause(0.02)] }
    let server = try TestServer(ServerReply(steps: [.text("HTTP/1.1 200 OK\r\n\r\n")] + drip))
    // A machine that stalls for a whole timeout does time out, so there are several tries.
    let loader = Loader.forTests {
      ($0.timeout, $0.totalTimeout) = (1.5, 2.5)
      $0.maximumRetries = 0
    }
    var messages: [String] = []
    while messages.count < 10, messages.last?.contains("2.5") != true {
      messages.append(try await loader.failure(server.url()).localizedDescription)
    }
    #expect(messages.last == "Loading from 127.0.0.1 timed out after 2.5 seconds.")
  }

  @Test func waitingInLineIsNotATimeout() async throws {
    let server = try TestServer { $0.path == "/last" ? Bird.wren.reply() : .silence }
    let loader = Loader.forTests { $0.maximumRetries = 0 }
    let blockers = (0..<Admission.transfersPerOrigin).map { index in
      Task { try await loader.bird(server.url("/\(index)")) }
    }
    try await eventually { server.requestCount == blockers.count }
    let hasEnded = Shared(false)
    let last = Task {
      defer { hasEnded.withLock { $0 = true } }
      var request = URLRequest(server.url("/last"))
      request.timeoutInterval = 0.05
      _ = try? await loader.bird(request)
    }
    try await Task.sleep(for: .seconds(0.3))
    #expect(!hasEnded.value)
    for blocker in blockers { blocker.cancel() }
    await last.value
  }

  @Test func limitsHoldForAHookAndATransportThatNeverReturn() async throws {
    let hooked = Loader.forTests {
      $0.totalTimeout = 0.05
      $0.adjustRequest = { _ in try await Task.sleep(for: .seconds(3600)) }
      $0.transport = { _ in Loader.Reply() }
    }
    #expect(try await hooked.failure("https://example.com").reason == .timedOut)
    let replaced = Loader.forTests {
      $0.timeout = 0.05
      $0.transport = { _ in
        try await Task.sleep(for: .seconds(3600))
        return Loader.Reply()
      }
    }
    #expect(try await replaced.failure("https://example.com").reason == .timedOut)
  }

  @Test(arguments: [TimeInterval.infinity, .nan, .greatestFiniteMagnitude])
  func endlessLimitsDoNotTrap(limit: TimeInterval) async throws {
    let server = try TestServer(Bird.wren.reply())
    var request = URLRequest(server.url())
    request.timeoutInterval = limit
    let loader = Loader.forTests { ($0.timeout, $0.totalTimeout) = (limit, limit) }
    #expect(try await loader.bird(request).value == .wren)
  }

  @Test func cancellationEndsTheTransfer() async throws {
    let server = try TestServer(.silence)
    let loader = Loader.forTests()
    let task = Task { try await loader.bird(server.url()) }
    try await eventually { server.requestCount == 1 }
    task.cancel()
    await #expect(throws: CancellationError.self) { try await task.value }
    try await eventually { server.openConnectionCount == 0 }
    withExtendedLifetime(loader) {}
  }

  @Test func cancellationEndsTheBackoff() async throws {
    let server = try TestServer(.status(503, headers: ["Retry-After": "3600"]))
    let isSleeping = Shared(false)
    let loader = Loader.forTests {
      ($0.maximumRetryDelay, $0.totalTimeout) = (.infinity, .infinity)
      $0.clock.sleep = { interval in
        isSleeping.withLock { $0 = true }
        try await LoaderClock().sleep(interval)
      }
    }
    let task = Task { try await loader.bird(server.url()) }
    try await eventually { isSleeping.value }
    task.cancel()
    await #expect(throws: CancellationError.self) { try await task.value }
  }

  @Test func cancelledTaskSendsNothing() async throws {
    let server = try TestServer(Bird.wren.reply())
    let task = Task {
      withUnsafeCurrentTask { $0?.cancel() }
      return try await Loader.forTests().bird(server.url())
    }
    await #expect(throws: CancellationError.self) { try await task.value }
    #expect(server.requestCount == 0)
  }
}
