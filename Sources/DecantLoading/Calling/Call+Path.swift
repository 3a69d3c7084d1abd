import Foundation

extension Loader.Call {
  /// A path in which each interpolated value is escaped, so that even `a/b` is one segment.
  public struct Path: ExpressibleByStringInterpolation, StringInterpolationProtocol, Sendable {
    private enum Part {
      case literal(String)
      case value(any Encodable & Sendable)
      case styled(any Encodable & Sendable, Style, name: String)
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

    /// Adds a value, which may be an array or an object, in a style. Only `.matrix` needs a name.
    public mutating func appendInterpolation(
      _ value: some Encodable & Sendable, style: Style, name: String = ""
    ) {
      parts.append(.styled(value, style, name: name))
    }

    /// The escaped path with a slash in front, and the fields of a query that was written after it.
    func encoded() throws(LoadFailure) -> (path: String, query: [String]) {
      var text = ""
      for part in parts {
        switch part {
        case .literal(let literal): text += Self.escaping(literal)
        case .value(let value):
          let segment = Form.text(of: try JSONValue(sending: value)) ?? ""
          text += try Self.checked(Form.escaping(segment))
        case .styled(let value, let style, let name):
          let json = try JSONValue(sending: value, keepsOrder: true)
          text += try Self.checked(style.pathText(of: json, named: name))
        }
      }
      let path = text.prefix { $0 != "?" }
      return (
        (path.isEmpty || path.hasPrefix("/") ? "" : "/") + path,
        text.dropFirst(path.count + 1).split(separator: "&").map(String.init)
      )
    }

    private static func checked(_ escaped: String) throws(LoadFailure) -> String {
      let segments = escaped.split(separator: "/")
      // Without its id, a path would name the whole collection.
      guard !segments.isEmpty else {
        throw .invalidRequest("a value in its path is empty, or is not text or a number")
      }
      // Servers resolve these even when they are escaped.
      for segment in segments.compactMap(\.removingPercentEncoding)
      where segment == "." || segment == ".." {
        throw .invalidRequest("a value in its path is \(segment), which would name another path")
      }
      return escaped
    }

    /// Escapes that are already there stay.
    private static func escaping(_ literal: String) -> String {
      Form.escaping(literal, keeping: "!$&'()*+,/:;=?@")
    }
  }
}
