import Foundation

/// Ends the process if it is still on guard after its time limit, and says who set it.
///
/// A time limit trait only cancels a test's task. That does not end a blocked thread or a
/// deadlocked URLSession, and the run would wait for good.
public final class Watchdog: Sendable {
  /// Longer than the suites' traits, which fail one test and let the others go on.
  public static let standardLimit: TimeInterval = 12 * 60

  private let calledOff = DispatchSemaphore(value: 0)

  public init(limit: TimeInterval = standardLimit, file: String = #fileID, line: Int = #line) {
    guard limit.isFinite else { return }
    // A thread of its own, since those of the pools may be the ones that are stuck.
    Thread.detachNewThread { [calledOff] in
      guard calledOff.wait(timeout: .now() + limit) == .timedOut else { return }
      let message = "\(file):\(line): error: the test passed its time limit of \(limit) seconds\n"
      FileHandle.standardError.write(Data(message.utf8))
      _exit(124)
    }
  }

  deinit {
    callOff()
  }

  public func callOff() {
    calledOff.signal()
  }
}
