import Foundation

extension Request {
  /// Headers that say nothing about who is asking. Any other one could be a credential.
  static let portableHeaders: Set = [
    "accept", "accept-encoding", "accept-language", "cache-control", "content-encoding",
    "content-language", "content-type", "pragma", "range", "user-agent",
  ]

  /// The request that follows a redirect (RFC 9110, section 15.4).
  func redirected(by reply: Loader.Reply) throws(LoadFailure) -> Request {
    guard let target = resolve(reply.headers["location"]) else {
      throw .refusedRedirect("to something that is not an http or https address")
    }
    if url.scheme == "https", target.scheme != "https" {
      throw .refusedRedirect("from https to http, which is not secure")
    }

    var next = self
    next.url = target
    let becomesGet =
      reply.statusCode == 303 ? method != "HEAD" : reply.statusCode <= 302 && method == "POST"
    if becomesGet {
      next.method = "GET"
      next.body = nil
      next.pieces = []
      next.bodyFile = nil
      next.headers = headers.filter { !$0.hasPrefix("content-") }
    }
    if Address.origin(of: target) != Address.origin(of: url) { next.dropCredentials() }
    return next
  }

  mutating func dropCredentials() { headers = headers.filter(Self.portableHeaders.contains) }

  /// The http(s) URL that a `Location` or `Content-Location` header means.
  func resolve(_ location: String?) -> URL? {
    location.flatMap { try? Address.normalized(Address.parse($0, relativeTo: url)) }
  }
}
