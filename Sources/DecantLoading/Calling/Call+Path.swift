import Foundation

extension Loader.Call {
  /// A path in which each interpolated value is escaped, so that even `a/b` is one segment.
  public struct Path: ExpressibleByStringInterpolation, StringInterpolationProtocol, Sendable {
    private enum Part {
      case literal(String)
      case value(any Encodable & Sendable)
    }

    private var parts: [Part] = []

    public init(stringLiteral text: String) { parts = [.literal(text)] }
    public init(stringInterpolation: Path) { self = stringInterpolation }
    public init(literalCapacity: Int, interpolationCount: Int) {}

    public mutating func appendLiteral(_ text: String) { parts.append(.literal(text)) }

    /// Adds one segment. A value that is empty, `.` or `..` makes the call fail.
    public mutating func appendInterpolation(_ value: some Encodable & Sendable) {
      parts.append(.value(value))
    }

    /// The escaped path with a slash in front, and the fields of a query that was written after it.
    func encoded() throws(LoadFailure) -> (path: String, query: [String]) {
      var text = ""
      for part in parts {
        switch part {
        case .literal(let literal): text += Self.escaping(literal)
        case .value(let value):
          // Without its id, a path would name the whole collection.
          guard let segment = Form.text(of: try JSONValue(sending: value)), !segment.isEmpty else {
            throw .invalidRequest("a value in its path is empty, or is not text or a number")
          }
          // Servers resolve these even when they are escaped.
          guard segment != ".", segment != ".." else {
            throw .invalidRequest(
              "a value in its path is \(segment), which would name another path")
          }
          text += Form.escaping(segment)
        }
      }
      let path = text.prefix { $0 != "?" }
      return (
        (path.isEmpty || path.hasPrefix("/") ? "" : "/") + path,
        text.dropFirst(path.count + 1).split(separator: "&").map(String.init)
      )
    }

    /// Escapes that are already there stay.
    private static func escaping(_ literal: String) -> String {
      let allowed = CharacterSet.urlQueryAllowed.union(
        CharacterSet(charactersIn: literal.removingPercentEncoding == nil ? "" : "%"))
      return literal.addingPercentEncoding(withAllowedCharacters: allowed) ?? ""
    }
  }
}
