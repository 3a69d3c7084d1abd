import Foundation

/// Keeps Control-C from leaving a set of files half replaced, or temporary files behind.
enum Interrupts {
  // A signal handler can reach nothing but a global.
  nonisolated(unsafe) private static var received: Int32 = 0

  /// Runs `body` to its end, and only then obeys a signal that came meanwhile.
  static func holding(_ body: () throws -> Void) rethrows {
    let numbers = [SIGINT, SIGTERM, SIGHUP]
    let handlers = numbers.map { signal($0) { Interrupts.received = $0 } }
    defer {
      for (number, handler) in zip(numbers, handlers) { signal(number, handler) }
      if received != 0 { kill(getpid(), received) }
    }
    try body()
  }
}
