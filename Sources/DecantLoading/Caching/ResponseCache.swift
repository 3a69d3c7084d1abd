import Foundation

/// A private HTTP cache (RFC 9111): which requests it takes part in, and what it forgets when.
final class ResponseCache: Sendable {
  /// A change that waits until the body has decoded, so that a bad body never replaces a good one.
  struct Update: Sendable {
    let key: CacheKey
    let entry: CacheEntry?
    let timeline: Timeline
    let departure: Timeline.Departure
  }

  /// A request with one of these wants something other than the whole, current body.
  private static let bypassingHeaders = [
    "if-match", "if-modified-since", "if-none-match", "if-range", "if-unmodified-since", "range",
  ]

  let timelines = Timelines()

  private let store: (any CacheStore)?

  init(store: (any CacheStore)?) {
    self.store = store
  }

  /// Nil for a request that the cache neither answers nor learns from.
  func key(for request: Request) -> CacheKey? {
    guard store != nil, request.method == "GET", request.delivery.sink == nil,
      Self.bypassingHeaders.allSatisfy({ request.headers.values[$0] == nil }),
      !CacheControl(request.headers).contains("no-store")
    else { return nil }
    return CacheKey(request)
  }

  func entry(for key: CacheKey, matching request: Request) -> CacheEntry? {
    store?.entry(for: key).flatMap { $0.matches(request) ? $0 : nil }
  }

  func apply(_ update: Update, at now: Date) {
    update.timeline.arrive(update.departure, for: update.key) {
      // Another loader may share the store, and then only the clock tells whose read is later. A
      // time in the future is left from before the clock was set back.
      if let other = store?.requestTime(for: update.key), other > update.departure.time,
        other <= now
      {
        return
      }
      store?.setEntry(update.entry, for: update.key)
    }
  }

  /// Forgets what an unsafe request may have changed (section 4.4). With no reply or a server's
  /// fault, nobody knows whether it took effect. A conflict shows that what we have is old.
  func invalidate(after request: Request, reply: Loader.Reply?, at time: Date) {
    let status = reply?.statusCode ?? 500
    let wasRefused = (400..<500).contains(status) && status != 409 && status != 412
    guard !request.isSafe, !wasRefused else { return }
    let named = ["location", "content-location"].compactMap { request.resolve(reply?.headers[$0]) }
      .filter { Address.origin(of: $0) == Address.origin(of: request.url) }
    for url in [request.url] + named {
      let scope = WriteScope(url, method: request.method)
      for read in timelines.urls where scope.covers(read) { timelines[read].outdateReads() }
      store?.removeEntries(in: scope, at: time)
    }
  }

  func removeAll() {
    for url in timelines.urls { timelines[url].outdateReads() }
    store?.removeAll()
  }
}
