import Foundation

extension LoadFailure {
  /// Sorts a transport's errors. Only the code is kept, as the rest holds the whole URL.
  ///
  /// A fault counts as a passing one only if it is listed here. Trying any other again, or hiding it
  /// behind stale data, could cover up an attack or a bug.
  init(_ error: any Error) {
    guard let error = error as? URLError else {
      // Apple's systems report a socket that died, as when an app was suspended, in these terms.
      let broken: [POSIXErrorCode?] = [.ECONNABORTED, .ECONNRESET, .ENOTCONN, .EPIPE]
      let isBroken = broken.contains((error as? POSIXError)?.code)
      self.init(code: isBroken ? .networkConnectionLost : .unknown)
      return
    }
    if let restriction = NetworkRestriction(error) {
      self = .networkWithheld(error.code, restriction)
    } else {
      self.init(code: error.preciseCode)
    }
  }

  private init(code: URLError.Code) {
    switch code {
    case .cannotFindHost, .dnsLookupFailed, .cannotConnectToHost, .notConnectedToInternet,
      .internationalRoamingOff, .callIsActive, .dataNotAllowed, .timedOut:
      self = .unreachable(code)
    case .networkConnectionLost:
      self = .connectionLost(code)
    case .badURL:
      self = .invalidURL("the system does not accept it")
    case .appTransportSecurityRequiresSecureConnection:
      self = .insecure(code, detail: "App Transport Security allows only https for this host")
    case .serverCertificateUntrusted, .serverCertificateHasUnknownRoot:
      self = .insecure(code, detail: "its certificate is not trusted")
    case .serverCertificateHasBadDate, .serverCertificateNotYetValid:
      self = .insecure(code, detail: "its certificate has expired or is not valid yet")
    case .clientCertificateRejected, .clientCertificateRequired:
      self = .insecure(code, detail: "it asks for a client certificate")
    case .secureConnectionFailed:
      self = .insecure(code, detail: "the TLS handshake failed")
    case .cancelled, .userCancelledAuthentication:
      // The loader's own cancelling never gets here, so somebody turned a challenge down.
      self = .insecure(
        code, detail: "the app refused it, as when a certificate is not the pinned one")
    case .badServerResponse, .cannotParseResponse, .cannotDecodeRawData, .cannotDecodeContentData,
      .zeroByteResource, .unsupportedURL:
      // Our URLs are all http(s), so what libcurl does not support is the server's protocol.
      self = .malformedReply(code)
    default:
      self = .transferFailed(code)
    }
  }
}

extension URLError {
  /// On Linux most faults share two codes, and only libcurl's words tell them apart.
  fileprivate var preciseCode: Code {
    #if canImport(FoundationNetworking)
      guard code == .unknown || code == .badServerResponse else { return code }
      let message = localizedDescription.lowercased()
      return Self.libcurlWording.first { $0.words.contains { message.contains($0) } }?.code ?? code
    #else
      return code
    #endif
  }

  #if canImport(FoundationNetworking)
    /// The first match counts. Messages that name a host come first, since it may hold any word.
    private static let libcurlWording: [(code: Code, words: [String])] = [
      (.cannotFindHost, ["could not resolve", "couldn't resolve"]),
      (.cannotConnectToHost, ["failed to connect", "could not connect", "couldn't connect"]),
      (.serverCertificateHasBadDate, ["certificate has expired", "not yet valid"]),
      (.serverCertificateUntrusted, ["certificate"]),
      (.secureConnectionFailed, ["wrong version number", "handshake", "protocol version"]),
      (
        .networkConnectionLost,
        [
          "empty reply", "transfer closed", "bytes missing", "partial file", "connection reset",
          "connection died", "broken pipe", "recv failure", "send failure", "recv error",
          "failure when receiving", "failed sending", "unexpected eof", "ssl_error_syscall",
          "not closed cleanly", "http/2 stream", "http2 framing",
        ]
      ),
      (.cannotDecodeContentData, ["content encoding", "content unencoding"]),
      (.cannotParseResponse, ["header", "content-length", "chunk", "weird server reply"]),
    ]
  #endif
}
