import Foundation

/// A percentage on standard error, once work has taken a while and only on a terminal.
final class ProgressLine {
  private let label: String
  private var nextDisplay = ContinuousClock.now + .milliseconds(500)
  private var isShown = false

  init(label: String) { self.label = label }

  /// Nil erases the line.
  func show(_ percent: Int?) {
    guard let percent else { return Console.writeError(isShown ? "\r\u{1B}[K" : "") }
    guard ContinuousClock.now >= nextDisplay, Console.isTerminal(STDERR_FILENO) else { return }
    nextDisplay = .now + .milliseconds(100)
    isShown = true
    Console.writeError("\r\u{1B}[Kreading \(label.clipped().terminalSafe): \(percent)%")
  }
}
