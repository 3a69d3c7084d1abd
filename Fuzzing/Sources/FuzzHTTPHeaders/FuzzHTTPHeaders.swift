import Foundation

@testable import DecantLoading

/// Takes the input as header lines, and gives them to everything that reads a header.
@_cdecl("LLVMFuzzerTestOneInput")
public func fuzz(_ start: UnsafePointer<UInt8>, _ count: Int) -> CInt {
  var headers: Loader.Headers = [:]
  for line in UnsafeBufferPointer(start: start, count: count).split(separator: UInt8(ascii: "\n")) {
    let name = line.prefix { $0 != UInt8(ascii: ":") }
    headers.append(
      FieldSyntax.trimmed(line.dropFirst(name.count + 1)), to: FieldSyntax.trimmed(name))
  }
  let reply = Loader.Reply(headers: headers)
  checkTimes(in: reply)
  _ = Loader.Reply(headers: headers, body: Data(bytes: start, count: count)).unicodeBody
  if headers["location"] != nil { checkRedirect(with: headers) }
  if headers["set-cookie"] != nil { checkCookies(in: reply) }
  return 0
}

private let now = Date(timeIntervalSince1970: 1e9)

private let request: Request = {
  guard let given = try? "https://example.com/v1/birds?page=1".makeRequest(),
    let request = try? Request(given, defaultHeaders: ["Authorization": "Bearer ann"])
  else { preconditionFailure("The request is valid.") }
  return request
}()

private func checkTimes(in reply: Loader.Reply) {
  if let delay = Backoff.retryAfter(reply.headers, now: now) {
    precondition(delay >= 0 && delay.isFinite)
  }
  guard let entry = CacheEntry(reply, to: request, requestTime: now, responseTime: now) else {
    return
  }
  precondition(entry.matches(request))
  precondition(entry.age(at: now) >= 0 && entry.staleness(at: now).isFinite)
  if entry.satisfies(CacheControl([:]), at: now) { precondition(entry.staleness(at: now) < 0) }
  _ = entry.satisfies(CacheControl(reply.headers), at: now)
  precondition(entry.reply(confirmedBy: reply) != nil)

  var conditional = request
  entry.addValidators(to: &conditional)
  precondition(conditional.headers.values.values.allSatisfy(FieldSyntax.isValue))
}

private func checkRedirect(with headers: Loader.Headers) {
  let location = headers["location"] ?? ""
  _ = Redaction.address(location)
  _ = try? Request(location.makeRequest())

  guard let next = try? request.redirected(by: Loader.Reply(statusCode: 302, headers: headers))
  else { return }
  precondition(next.url.scheme == "https" && next.url.user() == nil)
  if next.headers["authorization"] != nil {
    precondition(next.url.host() == "example.com" && next.url.port == nil)
  }
}

private func checkCookies(in reply: Loader.Reply) {
  guard let storage = URLSessionConfiguration.ephemeral.httpCookieStorage else { return }
  var next = request
  CookieJar(storage: storage).storeCookies(from: reply, to: request)
  CookieJar(storage: storage).addCookies(to: &next)
  precondition(FieldSyntax.isValue(next.headers["cookie"] ?? ""))
}
