import Foundation
import TestServer
import TestTools
import Testing

/// The helpers that give every other test its time limit.
@Suite(.timeLimit(.minutes(10)))
struct TimeLimitTests {
  @Test func aProgramThatOverstaysIsEnded() async {
    await #expect(throws: Run.Overdue.self) {
      try await Run(["sleep", "900"], timeLimit: .milliseconds(50))
    }
  }

  @Test func cancellingEndsAProgramAndWhatItStarted() async throws {
    let folder = try Scratch(["beats": ""])
    let script = "(for i in $(seq 6000); do echo >> beats; sleep 0.1; done) & wait"
    let run = Task { try await Run(["sh", "-c", script], in: folder) }
    while try folder.read("beats").isEmpty { try await Task.sleep(for: .milliseconds(20)) }
    run.cancel()
    await #expect(throws: Run.Overdue.self) { try await run.value }
    try await Task.sleep(for: .seconds(0.3))
    let beats = try folder.read("beats")
    try await Task.sleep(for: .seconds(1))
    #expect(try folder.read("beats") == beats)
  }

  #if compiler(>=6.2) && (os(macOS) || os(Linux))
    @Test func aBlockedTestWithAServerEndsTheRun() async {
      await #expect(processExitsWith: .exitCode(124)) {
        let server = try TestServer(timeLimit: 0.05) { _ in .silence }
        withExtendedLifetime(server) { _ = sleep(60) }
      }
    }
  #endif
}
