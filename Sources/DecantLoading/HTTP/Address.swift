import Foundation

/// Checks, completes and redacts URLs.
enum Address {
  /// Reads a URL as people write and paste them: padded, or with spaces and brackets in it.
  static func parse(_ text: String, relativeTo base: URL? = nil) throws(LoadFailure) -> URL {
    let text = text.trimmingCharacters(in: .whitespacesAndNewlines)
    guard !text.isEmpty else { throw .invalidURL("it is empty") }
    guard let url = URL(string: escaped(text), relativeTo: base) else {
      throw .invalidURL("its host or port is malformed")
    }
    return url.absoluteURL
  }

  /// An http(s) URL in the form that is sent and compared: no user info, fragment or default port.
  static func normalized(_ url: URL) throws(LoadFailure) -> URL {
    let scheme = url.scheme ?? ""
    guard let defaultPort = defaultPorts[scheme.lowercased()] else {
      throw .invalidURL("it must start with https:// or http://", suggestion: suggestion(for: url))
    }
    guard let host = url.encodedHost, !host.isEmpty else {
      throw .invalidURL("it has no host", suggestion: suggestion(for: url))
    }
    let port = url.port
    guard (1...65535).contains(port ?? defaultPort) else {
      throw .invalidURL("its port is not between 1 and 65535")
    }
    let hasExtras = url.absoluteString.utf8.contains { "@#".utf8.contains($0) }
    if !hasExtras, port != defaultPort, scheme == scheme.lowercased(), host == host.lowercased(),
      !url.path(percentEncoded: true).isEmpty
    {
      return url
    }

    var parts = URLComponents(url: url, resolvingAgainstBaseURL: true) ?? URLComponents()
    let lowercaseHost = parts.encodedHost?.lowercased()
    parts.scheme = scheme.lowercased()
    parts.encodedHost = lowercaseHost
    parts.user = nil
    parts.password = nil
    parts.fragment = nil
    if port == defaultPort { parts.port = nil }
    if parts.percentEncodedPath.isEmpty { parts.path = "/" }
    guard let result = parts.url, result.encodedHost?.isEmpty == false else {
      throw .invalidURL("its host or port is malformed")
    }
    return result
  }

  /// Scheme, host and port of a normalized URL: the bounds within which credentials stay.
  static func origin(of url: URL) -> String {
    let bytes = url.absoluteString.utf8
    let pathStart = bytes.dropFirst("https://".utf8.count).firstIndex(of: UInt8(ascii: "/"))
    return String(decoding: bytes[..<(pathStart ?? bytes.endIndex)], as: UTF8.self)
  }

  /// The `Authorization` value for a URL's user info.
  static func basicCredentials(in url: URL) -> String? {
    guard let user = url.user(percentEncoded: false) else { return nil }
    let password = url.password(percentEncoded: false) ?? ""
    return "Basic " + Data("\(user):\(password)".utf8).base64EncodedString()
  }

  private static let defaultPorts = ["http": 80, "https": 443]

  /// Escapes what cannot stand in a path or query. Foundation would too, but it then escapes the
  /// percent signs of the escapes that were already there.
  private static func escaped(_ text: String) -> String {
    let bytes = Array(text.utf8)
    var index = endOfAuthority(in: bytes)
    var result = Array(bytes[..<index])
    let digits = Array("0123456789ABCDEF".utf8)
    while index < bytes.count {
      let byte = bytes[index]
      index += 1
      if byte <= 0x20 || byte >= 0x7F || #""<>[\]^`{|}"#.utf8.contains(byte)
        || (byte == UInt8(ascii: "%") && !isHexPair(bytes[index...].prefix(2)))
      {
        result += [UInt8(ascii: "%"), digits[Int(byte >> 4)], digits[Int(byte & 15)]]
      } else {
        result.append(byte)
      }
    }
    return String(decoding: result, as: UTF8.self)
  }

  /// Zero if there is no `//host`. Brackets and non-ASCII mean something else in a host.
  private static func endOfAuthority(in bytes: [UInt8]) -> Int {
    let isDelimiter = { (byte: UInt8) in "/?#".utf8.contains(byte) }
    guard let slashes = bytes.firstIndex(where: isDelimiter),
      bytes[slashes...].starts(with: "//".utf8),
      slashes == 0 || bytes[slashes - 1] == UInt8(ascii: ":")
    else { return 0 }
    return bytes[(slashes + 2)...].firstIndex(where: isDelimiter) ?? bytes.count
  }

  private static func isHexPair(_ bytes: ArraySlice<UInt8>) -> Bool {
    bytes.count == 2 && bytes.allSatisfy { Character(Unicode.Scalar($0)).isHexDigit }
  }

  /// What was probably meant by a URL with a missing or mistyped start.
  private static func suggestion(for url: URL) -> String? {
    let text = url.absoluteString
    let mistypedStart = "^(?i)(h+t+p+s*|ht+sp?|t+ps?)(:/*|;?//+)"
    let start = text.range(of: mistypedStart, options: .regularExpression)
    let rest = start.map { text[$0.upperBound...] } ?? text.trimmingPrefix("//")
    let hostLike = #"^(localhost|[\w-]+(\.[\w-]+)+)(:\d+)?([/?#]|$)"#
    guard !rest.isEmpty,
      start != nil || rest.range(of: hostLike, options: .regularExpression) != nil
    else { return nil }

    let isPlain =
      start.map { !text[$0].lowercased().contains("s") }
      ?? (rest.hasPrefix("localhost") || rest.hasPrefix("127."))
    return Redaction.address((isPlain ? "http://" : "https://") + rest)
  }
}

extension URL {
  /// `host(percentEncoded:)` can trap on iOS 17 and macOS 14.
  var encodedHost: String? { URLComponents(url: self, resolvingAgainstBaseURL: true)?.encodedHost }
}
