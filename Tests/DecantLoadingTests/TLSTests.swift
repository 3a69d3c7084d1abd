import Foundation
import TestServer
import Testing

@testable import DecantLoading

#if os(macOS) || os(Linux)
  private let openssl = (ProcessInfo.processInfo.environment["PATH"] ?? "").split(separator: ":")
    .map { "\($0)/openssl" }.first(where: FileManager.default.isExecutableFile)

  @Suite(.timeLimit(.minutes(10)))
  struct TLSTests {
    @Test(.enabled(if: openssl != nil, "It needs the openssl program."))
    func untrustedCertificateIsRefusedAndNotRetried() async throws {
      let (folder, watchdog) = (try TemporaryFolder(), Watchdog())
      defer { watchdog.callOff() }
      let making = try await run(
        "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 1 -keyout key.pem"
          + " -out cert.pem -subj /CN=127.0.0.1 -addext subjectAltName=IP:127.0.0.1", in: folder)
      defer { if making.isRunning { kill(making.processIdentifier, SIGKILL) } }
      try await eventually { !making.isRunning }
      try #require(making.terminationStatus == 0)

      let server = try await run(
        "s_server -www -accept 127.0.0.1:0 -key key.pem -cert cert.pem", in: folder)
      // It would inherit a mask that blocks SIGTERM from the thread that started it.
      defer { kill(server.processIdentifier, SIGKILL) }
      var port: Substring?
      try await eventually {
        let log = try? String(contentsOf: folder.url.appendingPathComponent("log"), encoding: .utf8)
        port = log?.firstMatch(of: /ACCEPT 127.0.0.1:(\d+)\n/)?.1
        return port != nil
      }

      let clock = TestClock()
      let error = try await Loader.forTests(clock: clock).failure(
        "https://127.0.0.1:\(port ?? "")/")
      #expect(error.reason == .insecureConnection)
      #expect(
        error.localizedDescription
          == "Could not connect securely to 127.0.0.1: its certificate is not trusted.")
      #expect(clock.sleeps.isEmpty)
    }

    private func run(_ arguments: String, in folder: TemporaryFolder) async throws -> Process {
      try await waitForFewOpenFiles()
      let log = try FileHandle(forWritingTo: folder.write("", to: "log"))
      let process = Process()
      process.executableURL = URL(fileURLWithPath: try #require(openssl))
      // Absolute paths, as setting a child's folder on Linux moves this whole process there briefly.
      process.arguments = arguments.split(separator: " ").map {
        $0.hasSuffix(".pem") ? folder.url.appendingPathComponent(String($0)).path : String($0)
      }
      process.standardOutput = log
      process.standardError = FileHandle.nullDevice
      try process.run()
      return process
    }
  }
#endif
