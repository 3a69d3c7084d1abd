import Foundation

/// A port on 127.0.0.1 that refuses connections. A stopped server's port would too, but the system
/// may give that to another test at any moment.
public final class ReservedPort: Sendable {
  public let port: UInt16

  private let socket: Socket
  private let watchdog: Watchdog

  public init(file: String = #fileID, line: Int = #line) throws {
    watchdog = Watchdog(file: file, line: line)
    (socket, port) = try Socket.bound()
  }

  deinit {
    socket.close()
  }
}
