import Foundation

/// Moves cookies between messages and their storage.
///
/// URLSession would do this out of sight, but the cache has to know whose request it answers.
struct CookieJar: Sendable {
  let storage: HTTPCookieStorage
  /// How often the loader's cookies had been removed when the request began.
  var generation = 0
  /// Whose request it is, if that one's cookies are kept apart.
  var identity: String?
  /// The cookies that have answered that identity. They come before those of ``storage``.
  var ownStorage: @Sendable () -> HTTPCookieStorage? = { nil }

  /// Leaves a `Cookie` header that the caller has set alone. A call's own cookies are only joined.
  func addCookies(to request: inout Request) {
    guard request.original.httpShouldHandleCookies,
      request.headers["cookie"] == nil || request.call?.hasCookies == true
    else { return }
    let own = ownStorage()?.cookies(for: request.url) ?? []
    let common = (storage.cookies(for: request.url) ?? []).filter {
      !own.contains(where: $0.hasSamePlace)
    }
    guard !own.isEmpty || !common.isEmpty else { return }
    let given = Set(request.cookies.map { String($0.prefix { $0 != "=" }) })
    // The order is fixed so that equal cookies make equal cache keys.
    let cookies = (own + common)
      .filter { Self.applies($0, to: request.url) && !given.contains($0.name) }
      .sorted { ($1.path.count, $0.name, $0.domain) < ($0.path.count, $1.name, $1.domain) }
      .map { "\($0.name)=\($0.value)" }.filter(FieldSyntax.isValue)
    request.headers.addCookies(cookies)
  }

  func storeCookies(
    from reply: Loader.Reply, to request: Request,
    where isIncluded: (HTTPCookie) -> Bool = { _ in true }
  ) {
    guard request.original.httpShouldHandleCookies, let field = reply.headers["set-cookie"]
    else { return }
    let cookies = Self.lines(in: field).compactMap(Self.withPlainNames).flatMap { line in
      HTTPCookie.cookies(withResponseHeaderFields: ["Set-Cookie": line], for: request.url)
        .compactMap { Self.corrected($0, from: line, setBy: request.url) }
    }
    storage.setCookies(
      cookies.filter(isIncluded), for: request.url,
      mainDocumentURL: request.original.mainDocumentURL)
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
    if cookie.hasExpired { return false }
    let path = url.path(percentEncoded: true)
    let folder = cookie.path.hasSuffix("/") ? cookie.path : cookie.path + "/"
    return path == cookie.path || path.hasPrefix(folder)
  }
}

extension HTTPCookie {
  var hasExpired: Bool { expiresDate.map { $0 <= Date() } ?? false }

  /// Whether one cookie would replace the other.
  func hasSamePlace(as other: HTTPCookie) -> Bool {
    name == other.name && domain == other.domain && path == other.path
  }
}
