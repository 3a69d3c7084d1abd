import Foundation

/// What went wrong, as the stage that noticed can tell it. ``LoadError`` adds where.
enum LoadFailure: Error {
  case invalidURL(String, suggestion: String? = nil)
  case invalidRequest(String)
  case unreachable(URLError.Code)
  /// There is a network, but the request or the device does not allow using it.
  case networkWithheld(URLError.Code, NetworkRestriction)
  case connectionLost(URLError.Code)
  case notInCache
  case insecure(URLError.Code, detail: String)
  case malformedReply(URLError.Code)
  /// The system gave up for a cause that has no case here.
  case transferFailed(URLError.Code)
  case stalled(TimeInterval)
  case deadlinePassed(TimeInterval)
  case refusedRedirect(String)
  case status(Loader.Reply)
  /// `unknownCode` is the code that makes it a failure, if that might also mean success.
  case errorReply(Loader.Reply, unknownCode: [String: JSONValue] = [:])
  case emptyBody(Loader.Reply)
  case bodyTooLarge(limit: Int, Loader.Reply)
  case html(Loader.Reply)
  case undecodable(any Error, Loader.Reply)
  case missingFile(name: String, place: String, nearest: String?)
  case unreadableFile(name: String, cause: String)
  case unwritableFile(place: String, cause: String)
  case notText(Loader.Reply)
  case readerFellBehind
  case incompleteList(String)

  static func invalidHeader(_ name: String) -> LoadFailure {
    .invalidRequest("the header \(name) holds a line break or a control character")
  }

  var reply: Loader.Reply? {
    switch self {
    case .status(let reply), .emptyBody(let reply), .bodyTooLarge(_, let reply), .html(let reply),
      .undecodable(_, let reply), .errorReply(let reply, _), .notText(let reply):
      reply
    default:
      nil
    }
  }

  /// Whether the same request may well succeed a moment later.
  var isTransient: Bool {
    switch self {
    case .unreachable, .connectionLost, .stalled:
      true
    case .status(let reply):
      [408, 429, 500, 502, 503, 504].contains(reply.statusCode)
    case .undecodable(let error, let reply):
      (error as? DecantError)?.reason == .cutOff && reply.mayBeIncomplete
    default:
      false
    }
  }

  /// Whether the server failed to answer, as opposed to answering no.
  var isOutage: Bool {
    switch self {
    case .unreachable, .networkWithheld, .connectionLost, .stalled, .deadlinePassed: true
    case .status(let reply): reply.statusCode >= 500 || isTransient
    default: false
    }
  }

  /// Whether the server is sure not to have seen the request.
  var isBeforeSending: Bool {
    switch self {
    case .unreachable(let code): code != .timedOut
    case .networkWithheld: true
    default: false
    }
  }
}
