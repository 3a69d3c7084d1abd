import DecantLoading
import Foundation

/// Why there is no data, in words for people.
public struct LoadFailure: Equatable, Sendable {
  public let title: String
  public let message: String
  /// The name of an SF Symbol.
  public let symbol: String

  init(_ error: any Error) {
    message = error.localizedDescription
    switch (error as? LoadError)?.reason {
    case .invalidURL:
      (title, symbol) = ("Bad Address", "link")
    case .noConnection, .timedOut, .insecureConnection:
      (title, symbol) = ("No Connection", "wifi.slash")
    case .status where [401, 403].contains((error as? LoadError)?.statusCode):
      (title, symbol) = ("Access Denied", "lock")
    case .status, .errorReply:
      (title, symbol) = ("Server Error", "server.rack")
    case .invalidJSON, .emptyBody:
      (title, symbol) = ("Unreadable Data", "curlybraces")
    default:
      (title, symbol) = ("Loading Failed", "exclamationmark.triangle")
    }
  }
}
