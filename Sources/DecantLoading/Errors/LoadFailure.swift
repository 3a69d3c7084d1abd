import Foundation

/// What went wrong, as the stage that noticed can tell it. ``LoadError`` adds where.
enum LoadFailure: Error {
  case invalidURL(String, suggestion: String? = nil)
  case invalidRequest(String)
  case unreachable(URLError.Code)
  case connectionLost(URLError.Code)
  case notInCache
  case insecure(URLError.Code, detail: String)
  case malformedReply
  case stalled(TimeInterval)
  case deadlinePassed(TimeInterval)
  case refusedRedirect(String)
  case status(Loader.Reply)
  case emptyBody(Loader.Reply)
  case bodyTooLarge(limit: Int, Loader.Reply)
  case html(Loader.Reply)
  case undecodable(any Error, Loader.Reply)
  case missingFile(name: String, place: String, nearest: String?)
  case unreadableFile(name: String, cause: String)

  var reply: Loader.Reply? {
    switch self {
    case .status(let reply), .emptyBody(let reply), .bodyTooLarge(_, let reply), .html(let reply),
      .undecodable(_, let reply):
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
    case .unreachable, .connectionLost, .stalled, .deadlinePassed: true
    case .status(let reply): reply.statusCode >= 500 || isTransient
    default: false
    }
  }
}

extension LoadFailure {
  /// Sorts URLSession's errors. Only the code is kept, as the rest holds the whole URL.
  init(_ error: any Error) {
    let code = (error as? URLError)?.code ?? .unknown
    switch code {
    case .badURL:
      self = .invalidURL("the system does not accept it")
    case .appTransportSecurityRequiresSecureConnection:
      self = .invalidURL("App Transport Security allows only https for this host")
    case .cannotFindHost, .dnsLookupFailed, .cannotConnectToHost, .notConnectedToInternet,
      .internationalRoamingOff, .callIsActive, .dataNotAllowed, .timedOut:
      self = .unreachable(code)
    case .serverCertificateUntrusted, .serverCertificateHasUnknownRoot:
      self = .insecure(code, detail: "its certificate is not trusted")
    case .serverCertificateHasBadDate, .serverCertificateNotYetValid:
      self = .insecure(code, detail: "its certificate has expired or is not valid yet")
    case .clientCertificateRejected, .clientCertificateRequired:
      self = .insecure(code, detail: "it asks for a client certificate")
    case .secureConnectionFailed:
      self = .insecure(code, detail: "the TLS handshake failed")
    case .cannotParseResponse, .unsupportedURL:
      // Our URLs are all http(s), so what libcurl does not support is the server's protocol.
      self = .malformedReply
    case .unknown, .badServerResponse:
      self.init(libcurlMessage: error.localizedDescription.lowercased())
    default:
      self = .connectionLost(code)
    }
  }

  /// On Linux most faults come as `unknown`, and only libcurl's words tell them apart.
  private init(libcurlMessage message: String) {
    let mentions = { (words: [String]) in words.contains { message.contains($0) } }
    if mentions(["certificate has expired", "not yet valid"]) {
      self.init(URLError(.serverCertificateHasBadDate))
    } else if mentions(["certificate"]) {
      self.init(URLError(.serverCertificateUntrusted))
    } else if mentions(["wrong version number", "handshake", "protocol version"]) {
      self.init(URLError(.secureConnectionFailed))
    } else if mentions(["header", "invalid content-length", "unrecognized content encoding"]) {
      self = .malformedReply
    } else {
      self = .connectionLost(.networkConnectionLost)
    }
  }
}
