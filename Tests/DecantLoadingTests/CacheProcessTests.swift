import Foundation
import TestServer
import Testing

@testable import DecantLoading

// Handing values to a child process takes Swift Testing 6.3.
#if compiler(>=6.3) && (os(macOS) || os(Linux))
  @Suite(.timeLimit(.minutes(10)))
  struct CacheProcessTests {
    let folder: TemporaryFolder
    let server: TestServer

    /// Each body is its path many times over, so that a mixed or cut one shows.
    init() throws {
      folder = try TemporaryFolder()
      server = try TestServer(keepsRequests: false) {
        Self.bird(at: $0.path).reply(["Cache-Control": "max-age=600"])
      }
    }

    @Test func twoProcessesShareAFolder() async throws {
      async let first: Void = churnInAChild()
      async let second: Void = churnInAChild()
      _ = await (first, second)

      let sizes = try folder.cacheFiles.map { try Data(contentsOf: $0).count }
      #expect(!sizes.isEmpty && sizes.reduce(0, +) <= Self.sizeLimit * 5 / 4)
      for file in folder.cacheFiles {
        #expect(
          CacheEntry(fileContents: try Data(contentsOf: file), name: file.lastPathComponent) != nil)
      }
    }

    @Test func processKilledInMidWriteLeavesTheOldEntry() async throws {
      let (place, url) = (folder.url, server.url("/a"))
      try await Self.loader(in: place).bird(url)

      await #expect(processExitsWith: .signal(SIGXFSZ)) {
        [place = place as URL, url = url as URL] in
        let watchdog = Watchdog()
        defer { watchdog.callOff() }
        // The system kills a process at the very byte where a file outgrows this limit.
        var (fileLimit, none) = (rlimit(rlim_cur: 5000, rlim_max: 5000), rlimit())
        #if os(Linux)
          setrlimit(Int32(RLIMIT_CORE.rawValue), &none)
          setrlimit(Int32(RLIMIT_FSIZE.rawValue), &fileLimit)
        #else
          setrlimit(RLIMIT_CORE, &none)
          setrlimit(RLIMIT_FSIZE, &fileLimit)
        #endif
        let request = try Request(URLRequest(url: url))
        let entry = CacheEntry(
          reply: Loader.Reply(body: Data(count: 10_000)), requestTime: .now, responseTime: .now,
          variant: "")
        // The pool's threads block signals, under which the write would merely fail.
        var signals = sigset_t()
        pthread_sigmask(SIG_SETMASK, &signals, nil)
        DiskStore(parent: place, sizeLimit: .max).setEntry(entry, for: CacheKey(request))
      }

      let partial = try #require(folder.cacheFiles.first { $0.pathExtension == "partial" })
      #expect(try Data(contentsOf: partial).count == 5000)
      let after = try await Self.loader(in: place).bird(url)
      #expect(after.source == .cache && after.value == Self.bird(at: "/a"))
    }

    private func churnInAChild() async {
      let (place, base) = (folder.url, server.url())
      await #expect(processExitsWith: .success) { [place = place as URL, base = base as URL] in
        let watchdog = Watchdog()
        defer { watchdog.callOff() }
        let loader = CacheProcessTests.loader(in: place)
        for round in 0..<300 {
          let path = "/\(round * 7 % 23)"
          var request = URLRequest(base.appendingPathComponent(String(path.dropFirst())))
          if round % 3 == 0 { request.cachePolicy = .reloadIgnoringLocalCacheData }
          if round % 31 == 0 { request.httpMethod = "PUT" }
          let bird = try await loader.bird(request).value
          #expect(bird == CacheProcessTests.bird(at: path))
        }
      }
    }

    private static let sizeLimit = 300_000

    private static func bird(at path: String) -> Bird {
      Bird(name: String(repeating: path, count: 5000))
    }

    private static func loader(in folder: URL) -> Loader {
      .forTests { $0.cache = .disk(in: folder, sizeLimit: sizeLimit) }
    }
  }
#endif
