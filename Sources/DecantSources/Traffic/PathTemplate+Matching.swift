import DecantSchema
import Foundation

extension PathTemplate {
  /// The values of its parameters in a path, without their escapes, or nil if that is another path.
  package func values(in path: [String]) -> [String]? {
    guard path.count == segments.count else { return nil }
    var values: [String] = []
    for (segment, text) in zip(segments, path) {
      guard segment.name != nil else {
        if text == segment.prefix || text.withoutEscapes == segment.prefix { continue }
        return nil
      }
      guard text.count > segment.prefix.count + segment.suffix.count,
        text.hasPrefix(segment.prefix),
        text.hasSuffix(segment.suffix)
      else { return nil }
      var rest = text.dropFirst(segment.prefix.count).dropLast(segment.suffix.count)
      for next in segment.further {
        guard let mark = rest.dropFirst().firstRange(of: next.prefix) else { return nil }
        values.append(String(rest[..<mark.lowerBound]).withoutEscapes)
        rest = rest[mark.upperBound...]
      }
      values.append(String(rest).withoutEscapes)
    }
    return values
  }
}

extension String {
  /// Foundation is slow to find that there are none.
  fileprivate var withoutEscapes: String {
    utf8.contains(UInt8(ascii: "%")) ? removingPercentEncoding ?? self : self
  }
}
