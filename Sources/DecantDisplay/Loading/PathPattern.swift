import Foundation

/// Finds the parameters of an endpoint's path in an address that a record gives.
///
/// The address itself is never loaded. So a call goes where the client's other calls go, and no
/// reply can send the credential to another host.
public struct PathPattern {
  private let patterns: [[Substring]]

  /// Each is what the address may end in, such as `/repos/{}/{}`.
  public init(_ patterns: String...) { self.init(patterns) }

  package init(_ patterns: [String]) { self.patterns = patterns.map { $0.split(separator: "/") } }

  public func values(in address: URL?) -> [String]? { values(in: address?.absoluteString) }

  /// Without their escapes. Nil if the address is that of something else.
  public func values(in address: String?) -> [String]? {
    guard let address = address.flatMap({ URLComponents(string: $0) }) else { return nil }
    let segments = address.percentEncodedPath.split(separator: "/")
    return patterns.lazy.compactMap { Self.values(of: $0, in: segments.suffix($0.count)) }.first
  }

  private static func values(of pattern: [Substring], in segments: [Substring]) -> [String]? {
    guard pattern.count == segments.count else { return nil }
    var values: [String] = []
    for (part, segment) in zip(pattern, segments) where part != segment {
      let ends = part.components(separatedBy: "{}")
      guard ends.count == 2, segment.count > ends[0].count + ends[1].count,
        segment.hasPrefix(ends[0]), segment.hasSuffix(ends[1]),
        let value = segment.dropFirst(ends[0].count).dropLast(ends[1].count).removingPercentEncoding
      else { return nil }
      values.append(value)
    }
    return values
  }
}
