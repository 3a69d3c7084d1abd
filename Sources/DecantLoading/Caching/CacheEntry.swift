import Foundation

/// A stored response, and the rules for using it again (RFC 9111, sections 3 and 4).
struct CacheEntry: Sendable {
  var reply: Loader.Reply
  var requestTime: Date
  var responseTime: Date
  /// A digest of the request's values for the headers that `Vary` names.
  var variant: String

  private static let unstoredHeaders: Set = [
    "authentication-info", "connection", "keep-alive", "proxy-authenticate",
    "proxy-authentication-info", "set-cookie", "transfer-encoding", "upgrade",
  ]

  /// These say how to read the stored bytes, which a 304 does not replace.
  private static let bodyHeaders: Set = ["content-encoding", "content-length", "content-type"]

  /// Nil if the reply must not be stored.
  init?(_ reply: Loader.Reply, to request: Request, requestTime: Date, responseTime: Date) {
    guard [200, 203, 204].contains(reply.statusCode) || reply.isRedirect,
      !CacheControl(reply.headers).contains("no-store"),
      let variant = Self.variant(of: reply, for: request)
    else { return nil }
    var reply = reply
    reply.headers = reply.headers.filter { !Self.unstoredHeaders.contains($0) }
    self.init(reply: reply, requestTime: requestTime, responseTime: responseTime, variant: variant)
  }

  init(reply: Loader.Reply, requestTime: Date, responseTime: Date, variant: String) {
    self.reply = reply
    self.requestTime = requestTime
    self.responseTime = responseTime
    self.variant = variant
  }

  func matches(_ request: Request) -> Bool {
    Self.variant(of: reply, for: request) == variant
  }

  /// Seconds since the server made the response, time in other caches included.
  func age(at now: Date) -> TimeInterval {
    let stated = reply.headers["age"].flatMap { FieldSyntax.members(of: $0).first }
    let transit = max(0, responseTime.timeIntervalSince(requestTime))
    let corrected = (stated.flatMap(FieldSyntax.seconds) ?? 0) + transit
    let apparent = responseTime.timeIntervalSince(date)
    return max(apparent, corrected) + max(0, now.timeIntervalSince(responseTime))
  }

  /// Seconds since the response expired; negative while it is fresh.
  ///
  /// One that states no lifetime has none. RFC 9111 allows a guess, but data that seems stuck for
  /// hours is worse than a request answered by 304.
  func staleness(at now: Date) -> TimeInterval {
    let expiry = reply.headers["expires"].flatMap { HTTPDate.parse($0, now: responseTime) }
    let lifetime = CacheControl(reply.headers).seconds("max-age") ?? expiry?.timeIntervalSince(date)
    return age(at: now) - max(0, lifetime ?? 0)
  }

  /// Whether the entry answers a request with these directives without asking the server.
  func satisfies(_ wishes: CacheControl, at now: Date) -> Bool {
    let rules = CacheControl(reply.headers)
    // A clock that was set back would keep the entry fresh for that much longer.
    guard !rules.contains("no-cache"), !wishes.contains("no-cache"), now >= responseTime - 1
    else { return false }
    if let limit = wishes.seconds("max-age"), age(at: now) >= limit { return false }
    let allowance = rules.forbidsStaleUse ? 0 : wishes.maximumStaleness ?? 0
    return staleness(at: now) + (wishes.seconds("min-fresh") ?? 0) < allowance
  }

  /// Whether the entry may stand in for a server that has failed (RFC 5861, section 4).
  ///
  /// - Parameter limit: How long past its expiry the caller takes it. The server may ask for less.
  func mayStandIn(within limit: TimeInterval, at now: Date) -> Bool {
    if satisfies(CacheControl([:]), at: now) { return true }
    let rules = CacheControl(reply.headers)
    return !rules.forbidsStaleUse
      && staleness(at: now) <= min(limit, rules.seconds("stale-if-error") ?? .infinity)
  }

  /// Makes a request conditional, so that the server can answer 304.
  func addValidators(to request: inout Request) {
    guard reply.isSuccess else { return }
    for (source, name) in [("etag", "If-None-Match"), ("last-modified", "If-Modified-Since")] {
      if let value = reply.headers[source], FieldSyntax.isValue(value) {
        request.headers[name] = value
      }
    }
  }

  /// The stored reply with the headers of a 304, or nil if that is about some other body.
  func reply(confirmedBy notModified: Loader.Reply) -> Loader.Reply? {
    if let new = notModified.headers["etag"], let old = reply.headers["etag"],
      Self.opaqueTag(new) != Self.opaqueTag(old)
    {
      return nil
    }
    var result = reply
    result.headers["age"] = nil
    result.headers["date"] = nil
    let update = notModified.headers.filter { !Self.bodyHeaders.contains($0) }
    for (name, value) in update.fields { result.headers[name] = value }
    return result
  }

  private var date: Date {
    reply.headers["date"].flatMap { HTTPDate.parse($0, now: responseTime) } ?? responseTime
  }

  private static func opaqueTag(_ tag: String) -> Substring {
    tag.trimmingPrefix("W/")
  }

  /// Nil for `Vary: *`, which no request matches.
  private static func variant(of reply: Loader.Reply, for request: Request) -> String? {
    guard let field = reply.headers["vary"] else { return "" }
    let names = FieldSyntax.members(of: field.lowercased())
    guard !names.contains("*") else { return nil }
    let values = Set(names).sorted().compactMap { name in
      // URLSession adds the device's language, which can change while an entry is on disk.
      let value = request.headers[name] ?? (name == "accept-language" ? systemLanguages : nil)
      return value.map { "\(name):\($0)\n" }
    }
    return values.isEmpty ? "" : SHA256.hexDigest(of: values.joined())
  }

  private static let systemLanguages = Locale.preferredLanguages.joined(separator: ",")
}
