import Foundation

/// Decides whether a failed attempt is repeated, and after how long.
struct Backoff {
  let configuration: Loader.Configuration

  /// - Parameter retryCount: How many retries there have been.
  func delay(after failure: LoadFailure, retryCount: Int) -> TimeInterval? {
    guard failure.isTransient, retryCount < configuration.maximumRetries else { return nil }
    let limit = configuration.maximumRetryDelay.schedulable
    let asked = failure.reply.flatMap {
      Self.retryAfter($0.headers, now: configuration.clock.now())
    }
    // Coming back sooner than the server asked would only be refused again.
    if let asked { return asked <= limit ? asked : nil }

    let doubled = configuration.retryDelay.schedulable * Double(Int64(1) << min(retryCount, 40))
    return min(doubled, limit) * .random(in: 0.5...1)
  }

  /// The wait that `Retry-After` asks for. A date is taken by the server's clock, if it shows it.
  static func retryAfter(_ headers: Loader.Headers, now: Date) -> TimeInterval? {
    guard let field = headers["retry-after"] else { return nil }
    if let seconds = FieldSyntax.seconds(field) { return seconds }
    let serverTime = headers["date"].flatMap { HTTPDate.parse($0, now: now) } ?? now
    return HTTPDate.parse(field, now: now).map { max(0, $0.timeIntervalSince(serverTime)) }
  }
}
