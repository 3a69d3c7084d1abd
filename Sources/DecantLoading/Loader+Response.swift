import Foundation

extension Loader {
  /// A value, with what the decoder and the server said about it.
  public struct Response<Value> {
    /// The decoded body.
    public let value: Value
    /// What the decoder repaired or dropped.
    public let report: Report
    /// The address that answered, after any redirects.
    public let url: URL
    /// The status code. It is the stored one for a cached response, and 200 for a file.
    public let statusCode: Int
    /// The response's headers.
    public let headers: Headers
    /// Where the bytes came from.
    public let source: Source
    /// For a response from the cache, the seconds since the server made or confirmed it. Else 0.
    public let age: TimeInterval
    /// The failure that a stale response stands in for.
    public let staleReason: LoadError?
  }

  /// Where a response's bytes came from. More sources may be added.
  public struct Source: Hashable, Sendable, CustomStringConvertible {
    public let description: String

    /// The server sent them.
    public static let network = Source(description: "network")
    /// The cache had them, and they had not expired.
    public static let cache = Source(description: "cache")
    /// The cache had them, and the server confirmed them.
    public static let revalidatedCache = Source(description: "revalidatedCache")
    /// The cache had them, and they are used although they have expired.
    public static let staleCache = Source(description: "staleCache")
    /// A file held them.
    public static let file = Source(description: "file")
  }
}

extension Loader.Response: Sendable where Value: Sendable {}

extension Loader.Response: CustomStringConvertible, CustomReflectable {
  /// The status code, the address without its query's values, and the source.
  public var description: String {
    "\(statusCode) \(Redaction.address(url.absoluteString)) (\(source))"
  }

  public var customMirror: Mirror {
    Mirror(self, children: ["value": value, "report": report, "headers": headers, "age": age])
  }
}
