import Foundation
import TestServer
import Testing

@testable import DecantLoading

#if compiler(>=6.3) && (os(macOS) || os(Linux))
  struct StressTests {
    /// Runs in a process of its own, where no other test opens or closes descriptors. For a long
    /// run, set `DECANT_STRESS_LOADS`.
    @Test func faultsRedirectsAndCancellationLeaveNothingBehind() async throws {
      let result = await #expect(processExitsWith: .success, observing: [\.standardErrorContent]) {
        let count = ProcessInfo.processInfo.environment["DECANT_STRESS_LOADS"].flatMap(Int.init)
        let watchdog = Watchdog(limit: Watchdog.standardLimit * max(1, Double(count ?? 0) / 10_000))
        defer { watchdog.callOff() }
        // The first run opens what the runtime keeps for good.
        try await StressRun().run(loadCount: 50)
        try await Task.sleep(for: .seconds(0.3))
        let before = try StressRun.openDescriptorCount()
        let summary = try await StressRun().run(loadCount: count ?? 1500)
        try await eventually { (try? StressRun.openDescriptorCount() <= before) == true }
        let after = try StressRun.openDescriptorCount()
        FileHandle.standardError.write(
          Data("\(summary); descriptors \(before), then \(after)".utf8))
      }
      print(String(decoding: result?.standardErrorContent ?? [], as: UTF8.self))
    }
  }

  private struct StressRun {
    /// What the server does, and the failure that the caller should then see.
    enum Behavior: String, CaseIterable {
      case plain, cached, slow, redirect, flaky, challenge, dropped, cutBody, cutHeaders, oversize

      var failure: LoadError.Reason? {
        switch self {
        case .plain, .cached, .slow, .redirect, .flaky: nil
        case .challenge: .status
        case .dropped, .cutBody, .cutHeaders: .noConnection
        case .oversize: .bodyTooLarge
        }
      }

      func reply(to request: ServerRequest) -> ServerReply {
        let bird = Bird(name: request.query("name") ?? "")
        let head = "HTTP/1.1 200 OK\r\nContent-Length: \(bird.json.utf8.count)\r\n\r\n"
        return switch self {
        case .plain: bird.reply()
        case .cached:
          request.headers["if-none-match"] == bird.name
            ? .status(304) : bird.reply(["ETag": bird.name])
        case .slow: ServerReply(steps: [.text(head), .pause(0.002), .text(bird.json)])
        case .redirect: .redirect(to: "plain?name=\(bird.name)")
        case .flaky: request.index % 2 == 0 ? .status(503) : bird.reply()
        case .challenge: .status(401, headers: ["WWW-Authenticate": #"Basic realm="hide""#])
        case .dropped: .dropped
        case .cutBody: .raw(head + "{")
        // After Content-Length: a close before it traps in URLSession until Swift 6.4.
        case .cutHeaders: .raw(String(head.dropLast()))
        case .oversize: ServerReply(body: Data(count: 100_000))
        }
      }
    }

    let outcomes = Shared<[String: Int]>([:])

    static func openDescriptorCount() throws -> Int {
      try FileManager.default.contentsOfDirectory(atPath: "/dev/fd").count
    }

    @discardableResult
    func run(loadCount: Int) async throws -> String {
      let server = try TestServer(keepsRequests: false, timeLimit: .infinity) {
        Behavior(rawValue: String($0.path.dropFirst()))?.reply(to: $0) ?? .status(400)
      }
      let workerCount = 25
      // Loaders come and go too, some while their cancelled transfers are winding down.
      for batch in stride(from: 0, to: loadCount, by: 250) {
        let loader = Loader.forTests { ($0.maximumBodySize, $0.totalTimeout) = (10_000, 120) }
        await withTaskGroup(of: Void.self) { group in
          for worker in 0..<workerCount {
            group.addTask {
              var random = SeededGenerator(state: UInt64(batch + worker))
              for _ in 0..<min(250, loadCount - batch) / workerCount {
                await load(from: server, with: loader, using: &random)
              }
            }
          }
        }
      }
      #expect(outcomes.value["value", default: 0] > 0)
      let counts = outcomes.value.sorted { $0.key < $1.key }.map { "\($0.value) \($0.key)" }
      return
        "\(loadCount) loads, \(server.requestCount) requests: \(counts.joined(separator: ", "))"
    }

    private func load(
      from server: TestServer, with loader: Loader, using random: inout SeededGenerator
    ) async {
      let behavior = Behavior.allCases.randomElement(using: &random) ?? .plain
      let name = "b\(Int.random(in: 0..<8, using: &random))"
      let url = server.url("/\(behavior)?name=\(name)")
      let writes = Int.random(in: 0..<8, using: &random) == 0
      let request = writes ? URLRequest(url, method: "POST", body: "[]") : URLRequest(url)
      let task = Task { try await loader.bird(request) }
      let cancels = Bool.random(using: &random)
      if cancels {
        try? await Task.sleep(for: .microseconds(Int.random(in: 0..<30_000, using: &random)))
        task.cancel()
      }

      var outcome = "value"
      do {
        let bird = try await task.value.value
        #expect(bird.name == name && behavior.failure == nil)
      } catch let error as LoadError {
        #expect(error.reason == (behavior == .flaky ? .status : behavior.failure), "\(error)")
        outcome = "\(error.reason)"
      } catch {
        #expect(cancels && error is CancellationError)
        outcome = "cancelled"
      }
      outcomes.withLock { $0[outcome, default: 0] += 1 }
    }
  }
#endif
