import Foundation

/// Moves cookies between messages and their storage.
///
/// URLSession would do this out of sight, but the cache has to know whose request it answers.
struct CookieJar: Sendable {
  let storage: HTTPCookieStorage

  /// Leaves a `Cookie` header that the caller has set alone.
  func addCookies(to request: inout Request) {
    guard request.original.httpShouldHandleCookies, request.headers["cookie"] == nil,
      let stored = storage.cookies(for: request.url), !stored.isEmpty
    else { return }
    // The order is fixed so that equal cookies make equal cache keys.
    let cookies = stored.filter { Self.applies($0, to: request.url) }
      .sorted { ($1.path.count, $0.name, $0.domain) < ($0.path.count, $1.name, $1.domain) }
      .map { "\($0.name)=\($0.value)" }.filter(FieldSyntax.isValue)
    if !cookies.isEmpty { request.headers["Cookie"] = cookies.joined(separator: "; ") }
  }

  func storeCookies(from reply: Loader.Reply, to request: Request) {
    guard request.original.httpShouldHandleCookies, let field = reply.headers["set-cookie"]
    else { return }
    let cookies = Self.lines(in: field).compactMap(Self.withPlainNames).flatMap { line in
      HTTPCookie.cookies(withResponseHeaderFields: ["Set-Cookie": line], for: request.url)
        .compactMap { Self.corrected($0, from: line, setBy: request.url) }
    }
    storage.setCookies(cookies, for: request.url, mainDocumentURL: request.original.mainDocumentURL)
  }

  /// Takes apart the `Set-Cookie` lines that URLSession has joined with commas. Dates hold commas
  /// too, so only one that is followed by `name=` starts a cookie.
  static func lines(in field: String) -> [String] {
    var lines: [String] = []
    for piece in field.utf8.split(separator: UInt8(ascii: ","), omittingEmptySubsequences: false) {
      let name = piece.firstIndex(of: UInt8(ascii: "=")).map { FieldSyntax.trimmed(piece[..<$0]) }
      if lines.isEmpty || name.map(FieldSyntax.isToken) == true {
        lines.append(FieldSyntax.trimmed(piece))
      } else {
        lines[lines.count - 1] += "," + String(decoding: piece, as: UTF8.self)
      }
    }
    return lines
  }

  /// The line without attributes whose names are not ASCII, or nil if the cookie's own is not.
  /// Such names are not valid, and Foundation on Linux can trap on them.
  private static func withPlainNames(_ line: String) -> String? {
    func hasPlainName(_ part: Substring) -> Bool {
      let name = String(part.prefix { $0 != "=" })
      return FieldSyntax.isValue(name) && name.utf8.allSatisfy(UTF8.isASCII)
    }
    let parts = line.utf8.split(separator: UInt8(ascii: ";"), omittingEmptySubsequences: false).map(
      Substring.init)
    return hasPlainName(parts[0]) ? parts.filter(hasPlainName).joined(separator: ";") : nil
  }

  /// The cookie with the path and the lifetime that RFC 6265 gives it. Foundation on Linux takes a
  /// missing `Path` for the root, and ignores `Max-Age`, by which servers remove cookies.
  private static func corrected(_ cookie: HTTPCookie, from line: String, setBy url: URL)
    -> HTTPCookie?
  {
    var changes: [HTTPCookiePropertyKey: Any?] = [:]
    if attribute("path", in: line)?.hasPrefix("/") != true, cookie.path != defaultPath(for: url) {
      changes[.path] = defaultPath(for: url)
    }
    #if canImport(FoundationNetworking)
      if let seconds = attribute("max-age", in: line).flatMap({ Int($0) }) {
        let expiry = seconds > 0 ? Date() + min(Double(seconds), .year) : Date.distantPast
        changes.merge([.expires: expiry, .maximumAge: nil, .discard: nil]) { $1 }
      }
    #endif
    guard !changes.isEmpty, var properties = cookie.properties else { return cookie }
    for (key, value) in changes { properties[key] = value }
    // On Linux these two do not survive the way through `properties`.
    if cookie.isSecure { properties[.secure] = "TRUE" }
    if cookie.isHTTPOnly { properties[HTTPCookiePropertyKey("HttpOnly")] = "TRUE" }
    return HTTPCookie(properties: properties)
  }

  /// The value of the last attribute with this lower-case name.
  private static func attribute(_ name: String, in line: String) -> String? {
    let attributes = line.utf8.split(separator: UInt8(ascii: ";")).dropFirst().map { part in
      let name = part.prefix { $0 != UInt8(ascii: "=") }
      return (FieldSyntax.trimmed(name), FieldSyntax.trimmed(part.dropFirst(name.count + 1)))
    }
    return attributes.last { $0.0.lowercased() == name }?.1
  }

  /// The folder of the URL that set a cookie (RFC 6265, section 5.1.4).
  private static func defaultPath(for url: URL) -> String {
    let path = url.path(percentEncoded: true)
    let folder = path[..<(path.lastIndex(of: "/") ?? path.startIndex)]
    return folder.isEmpty ? "/" : String(folder)
  }

  /// The storage on Linux goes by the host alone.
  private static func applies(_ cookie: HTTPCookie, to url: URL) -> Bool {
    if cookie.isSecure, url.scheme != "https" { return false }
    if let expiry = cookie.expiresDate, expiry <= Date() { return false }
    let path = url.path(percentEncoded: true)
    let folder = cookie.path.hasSuffix("/") ? cookie.path : cookie.path + "/"
    return path == cookie.path || path.hasPrefix(folder)
  }
}
