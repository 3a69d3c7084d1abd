import Foundation

extension LoadFailure {
  var reason: LoadError.Reason {
    switch self {
    case .invalidURL: .invalidURL
    case .invalidRequest: .invalidRequest
    case .unreachable(.timedOut), .stalled, .deadlinePassed: .timedOut
    case .unreachable, .networkWithheld, .connectionLost, .notInCache: .noConnection
    case .insecure: .insecureConnection
    case .malformedReply, .notText: .invalidResponse
    case .transferFailed: .transferFailed
    case .refusedRedirect: .refusedRedirect
    case .status: .status
    case .errorReply: .errorReply
    case .emptyBody: .emptyBody
    case .bodyTooLarge, .readerFellBehind: .bodyTooLarge
    case .html, .undecodable: .invalidJSON
    case .missingFile: .missingFile
    case .unreadableFile: .unreadableFile
    case .unwritableFile: .unwritableFile
    case .incompleteList: .incompleteList
    }
  }

  var underlyingError: (any Error)? {
    switch self {
    case .unreachable(let code), .connectionLost(let code), .insecure(let code, _),
      .malformedReply(let code), .transferFailed(let code):
      URLError(code)
    case .networkWithheld(let code, let restriction): URLError(code, userInfo: restriction.userInfo)
    case .stalled, .deadlinePassed: URLError(.timedOut)
    case .undecodable(let error, _): error
    default: nil
    }
  }

  /// A sentence or two for the person in front of the app.
  func message(about request: Request?, address: String) -> String {
    let isFile = request?.url.isFileURL == true
    let host = request?.url.encodedHost?.removingPercentEncoding ?? "the server"
    let source = isFile ? request?.url.lastPathComponent ?? "The file" : "The response from \(host)"
    switch self {
    case .invalidURL(let cause, let suggestion):
      let advice = suggestion.map { " Did you mean \($0)?" } ?? ""
      return "\"\(address)\" is not a valid URL: \(cause).\(advice)"
    case .invalidRequest(let cause):
      return "The request cannot be sent: \(cause)."
    case .unreachable(.notConnectedToInternet), .unreachable(.dataNotAllowed):
      return "There is no internet connection."
    case .unreachable(.cannotFindHost), .unreachable(.dnsLookupFailed):
      return "Could not find \(host). Check the address and the internet connection."
    case .unreachable(.timedOut):
      return "The connection to \(host) timed out."
    case .unreachable:
      return "Could not connect to \(host)."
    case .networkWithheld(_, let restriction):
      return "Loading from \(host) is not allowed on \(restriction.network)."
    case .connectionLost:
      return "The connection to \(host) broke before the response was complete."
    case .notInCache:
      return "\(source) is not in the cache, and the request does not allow loading it."
    case .insecure(_, let detail):
      return "Could not connect securely to \(host): \(detail)."
    case .malformedReply:
      return "\(source) is not valid HTTP."
    case .transferFailed(let code):
      return "Loading from \(host) failed (URLError \(code.rawValue))."
    case .stalled(let span):
      return "The connection to \(host) timed out after \(Self.seconds(span)) without progress."
    case .deadlinePassed(let span):
      return "Loading from \(host) timed out after \(Self.seconds(span))."
    case .refusedRedirect(let how):
      return "The request to \(host) was redirected \(how)."
    case .status(let reply):
      let name = Self.statusNames[reply.statusCode].map { " (\($0))" } ?? ""
      return "The request to \(host) failed with status \(reply.statusCode)\(name)."
    case .errorReply:
      return "The request to \(host) was answered with an error."
    case .emptyBody(let reply):
      return isFile ? "\(source) is empty." : "\(source) was empty (status \(reply.statusCode))."
    case .bodyTooLarge(let limit, _):
      return "\(source) is larger than the limit of \(Self.size(limit))."
    case .html(let reply):
      return "\(source) is HTML, not JSON. It begins: \(Self.start(of: reply.unicodeBody, request))"
    case .undecodable(let error as DecantError, _):
      return "\(source) could not be read: \(error.message)"
    case .undecodable(let error, _):
      return "\(source) could not be read: \(Self.explanation(of: error))"
    case .missingFile(let name, let place, let nearest):
      return "There is no \(name) in \(place)." + (nearest.map { " Did you mean \($0)?" } ?? "")
    case .unreadableFile(let name, let cause):
      return "\(name) cannot be read: \(cause)."
    case .unwritableFile(let place, let cause):
      return "Could not write to \(place): \(cause.hasSuffix(".") ? cause : cause + ".")"
    case .notText:
      return "\(source) is not text in UTF-8 or in a known charset that it declares."
    case .readerFellBehind:
      return "The stream from \(host) was not read while \(Self.size(ChunkQueue.capacity)) arrived."
    case .incompleteList(let cause):
      return "The list from \(host) is incomplete: \(cause)."
    }
  }

  /// What the app's developer can do, which is of no use to its users.
  var remedy: String? {
    guard case .errorReply(_, let unknownCode) = self, let (key, code) = unknownCode.first
    else { return nil }
    let setting = #""success": {\#(JSONValue.string(key)): \#(code)}"#
    return #"If that code means success, add \#(setting) under "api" in the schema file, "#
      + "or set the call's `success`."
  }

  /// What the server says went wrong, if it says it in JSON.
  func serverMessage(answering request: Request?) -> String? {
    guard reason == .status || reason == .errorReply, let reply,
      let json = try? DecantDecoder().decode(JSONValue.self, from: reply.unicodeBody),
      let text = ErrorReply.message(in: json), !text.isEmpty
    else { return nil }
    return Self.line(of: text, request, limit: 300)
  }

  private static func start(of body: Data, _ request: Request?) -> String {
    line(of: String(decoding: body.prefix(16 << 10), as: UTF8.self), request, limit: 80)
  }

  private static func line(of text: String, _ request: Request?, limit: Int) -> String {
    // Secrets go before the text is cut, so that the cut cannot leave half of one.
    Redaction.serverText(String(text.prefix(16 << 10)), answering: request)
      .split { $0.isWhitespace || $0 == "\u{FEFF}" }.joined(separator: " ").clipped(to: limit)
  }

  /// A `DecodingError`'s `localizedDescription` names neither the place nor the cause.
  private static func explanation(of error: any Error) -> String {
    switch error as? DecodingError {
    case .typeMismatch(_, let context), .valueNotFound(_, let context),
      .keyNotFound(_, let context), .dataCorrupted(let context):
      let path = context.codingPath.map { $0.intValue.map { "[\($0)]" } ?? "." + $0.stringValue }
      let place = path.isEmpty ? "" : path.joined().trimmingPrefix(".") + ": "
      return place + context.debugDescription
    default:
      return error.localizedDescription
    }
  }

  private static func seconds(_ span: TimeInterval) -> String {
    String(format: "%g", span) + (span == 1 ? " second" : " seconds")
  }

  private static func size(_ bytes: Int) -> String {
    bytes >= 1 << 20 && bytes % (1 << 20) == 0 ? "\(bytes >> 20) MiB" : "\(bytes) bytes"
  }

  /// Foundation's names for these differ between platforms.
  private static let statusNames = [
    304: "Not Modified", 400: "Bad Request", 401: "Unauthorized", 403: "Forbidden",
    404: "Not Found", 405: "Method Not Allowed", 406: "Not Acceptable", 408: "Request Timeout",
    409: "Conflict", 410: "Gone", 412: "Precondition Failed", 413: "Content Too Large",
    415: "Unsupported Media Type", 422: "Unprocessable Content", 429: "Too Many Requests",
    500: "Internal Server Error", 501: "Not Implemented", 502: "Bad Gateway",
    503: "Service Unavailable", 504: "Gateway Timeout",
  ]
}
