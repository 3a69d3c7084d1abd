extension Loader.Call {
  /// The text of a GraphQL operation, in which each interpolated value is written as a literal.
  ///
  /// ```swift
  /// .graphQL("{ boards(name: \(name), kind: \(enum: kind)) { id } }")
  /// ```
  public struct GraphQL: ExpressibleByStringInterpolation, StringInterpolationProtocol, Sendable {
    private enum Part {
      case literal(String)
      case value(any Encodable & Sendable, isEnum: Bool)
    }

    private var parts: [Part] = []

    public init(stringLiteral text: String) { parts = [.literal(text)] }
    public init(stringInterpolation: GraphQL) { self = stringInterpolation }
    public init(literalCapacity: Int, interpolationCount: Int) {}

    public mutating func appendLiteral(_ text: String) { parts.append(.literal(text)) }

    public mutating func appendInterpolation(_ value: some Encodable & Sendable) {
      parts.append(.value(value, isEnum: false))
    }

    /// Writes text without quotes, as the case of an enum. The call fails if it is no name.
    public mutating func appendInterpolation(enum value: some Encodable & Sendable) {
      parts.append(.value(value, isEnum: true))
    }

    func text() throws(LoadFailure) -> String {
      var text = ""
      for part in parts {
        switch part {
        case .literal(let literal): text += literal
        case .value(let value, let isEnum):
          text += try Self.literal(JSONValue(sending: value), isEnum: isEnum)
        }
      }
      return text
    }

    private static func literal(_ value: JSONValue, isEnum: Bool) throws(LoadFailure) -> String {
      var items: [String] = []
      switch value {
      case .string(let text) where isEnum: return try name(text)
      case .null, .bool, .number, .string: return value.description
      case .array(let elements):
        for element in elements { items.append(try literal(element, isEnum: isEnum)) }
        return "[\(items.joined(separator: ", "))]"
      case .object(let members):
        for (key, member) in members {
          items.append("\(try name(key)): \(try literal(member, isEnum: false))")
        }
        return "{\(items.joined(separator: ", "))}"
      }
    }

    private static func name(_ text: String) throws(LoadFailure) -> String {
      guard text.first?.isNumber == false,
        text.allSatisfy({ $0.isASCII && ($0.isLetter || $0.isNumber || $0 == "_") })
      else { throw .invalidRequest("an enum's case or an object's key is no GraphQL name") }
      return text
    }
  }
}
