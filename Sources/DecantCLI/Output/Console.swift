import DecantJSON
import DecantSchema
import DecantSources
import Foundation

/// Standard output for results, and standard error for everything else.
enum Console {
  /// Whoever read standard output has stopped, as `head` does.
  struct ClosedPipe: Error {}

  enum Color: Int {
    case red = 31
    case green, yellow, blue, magenta, cyan
  }

  static let colorsOutput = colors(STDOUT_FILENO)
  static let colorsErrors = colors(STDERR_FILENO)

  private static let printsToFile =
    isatty(STDOUT_FILENO) == 0 && lseek(STDOUT_FILENO, 0, SEEK_CUR) >= 0

  static func print(_ text: String) throws {
    // The results, or the pager that gets them, may now have the terminal.
    if !printsToFile { ProgressLine.shared.end() }
    guard let number = writeAll(text.utf8, to: STDOUT_FILENO) else { return }
    if number == EPIPE { throw ClosedPipe() }
    throw Failure.system("write to", "standard output", number: number)
  }

  /// One line about what was decided or done. It may quote data.
  static func note(_ line: String) { writeError(line.terminalSafe + "\n") }

  static func report(_ failure: Failure) {
    let label = "error:".painted(.red, if: colorsErrors)
    writeError(failure.text.replacing("error:", with: label, maxReplacements: 1) + "\n")
  }

  /// Text that is already safe for a terminal. If it cannot be written, there is nobody to tell.
  static func writeError(_ text: String) {
    _ = ProgressLine.shared.makingWay { writeAll(text.utf8, to: STDERR_FILENO) }
  }

  static func isTerminal(_ descriptor: Int32) -> Bool {
    isatty(descriptor) == 1 && ProcessInfo.processInfo.environment["TERM"] != "dumb"
  }

  private static func colors(_ descriptor: Int32) -> Bool {
    isTerminal(descriptor) && ProcessInfo.processInfo.environment["NO_COLOR", default: ""].isEmpty
  }
}

/// Writes every byte, or returns the number of the error.
func writeAll(_ bytes: some Sequence<UInt8>, to descriptor: Int32) -> Int32? {
  var rest = Array(bytes)[...]
  while !rest.isEmpty {
    let count = rest.withUnsafeBytes { write(descriptor, $0.baseAddress, $0.count) }
    if count >= 0 {
      rest = rest.dropFirst(count)
    } else if errno == EAGAIN {
      var waiting = pollfd(fd: descriptor, events: Int16(POLLOUT), revents: 0)
      poll(&waiting, 1, -1)
    } else if errno != EINTR {
      return errno
    }
  }
  return nil
}

extension String {
  func painted(_ color: Console.Color, if isColored: Bool) -> String {
    isColored ? "\u{1B}[1;\(color.rawValue)m\(self)\u{1B}[0m" : self
  }
}
