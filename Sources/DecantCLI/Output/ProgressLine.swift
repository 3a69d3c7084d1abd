import Foundation

/// A line on a terminal that says what the tool is doing, once it has been silent for a second.
///
/// A timer draws it, so work that never reports back, such as a slow server, shows it too.
final class ProgressLine: @unchecked Sendable {
  static let shared = ProgressLine()

  /// Guards all the rest, and keeps the line out of the middle of other text.
  private let queue = DispatchQueue(label: "progress")
  private var timer: (any DispatchSourceTimer)?
  private var activity: String?
  private var percent: Int?
  private var began = ContinuousClock.now
  private var lastWrite = ContinuousClock.now
  private var isShown = false

  private init() {
    guard Console.isTerminal(STDERR_FILENO) else { return }
    timer = DispatchSource.makeTimerSource(queue: queue)
    timer?.schedule(deadline: .now(), repeating: .milliseconds(200))
    timer?.setEventHandler { [unowned self] in draw() }
    timer?.activate()
  }

  /// Names the step that starts now. With nil, nothing is shown until the next one.
  func begin(_ activity: String?) {
    queue.sync { (self.activity, percent, began) = (activity, nil, .now) }
  }

  /// How much of an input the step has read, or nil at the input's end.
  func advance(to percent: Int?) { queue.sync { self.percent = percent } }

  /// Erases the line, and keeps it away while `write` runs.
  func makingWay<Result>(for write: () -> Result) -> Result {
    queue.sync {
      erase()
      defer { lastWrite = .now }
      return write()
    }
  }

  /// Erases the line for good.
  func end() {
    queue.sync {
      timer?.cancel()
      erase()
    }
  }

  private func draw() {
    // A job in the background must not write over the user's prompt.
    guard let activity, lastWrite.duration(to: .now) >= .seconds(1),
      tcgetpgrp(STDERR_FILENO) == getpgrp()
    else { return }
    let seconds = began.duration(to: .now).components.seconds
    let state = percent.map { "\($0)%, " } ?? ""
    _ = writeAll("\r\u{1B}[K\(activity)… (\(state)\(seconds) s)".utf8, to: STDERR_FILENO)
    isShown = true
  }

  private func erase() {
    if isShown { _ = writeAll("\r\u{1B}[K".utf8, to: STDERR_FILENO) }
    isShown = false
  }
}
