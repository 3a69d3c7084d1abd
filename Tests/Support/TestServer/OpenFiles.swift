import Foundation

/// Call this before starting a process. On Linux, `Process.run()` can crash while more than about
/// 1,300 files are open, as they are when hundreds of tests have each started a server.
public func waitForFewOpenFiles() async throws {
  while try FileManager.default.contentsOfDirectory(atPath: "/dev/fd").count > 900 {
    try await Task.sleep(for: .milliseconds(500))
  }
}
