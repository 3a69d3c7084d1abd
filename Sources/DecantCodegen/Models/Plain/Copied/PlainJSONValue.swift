import Foundation

/// Any JSON value.
public enum JSONValue: Hashable, Sendable, Codable {
  case null
  case bool(Bool)
  case integer(Int64)
  case number(Double)
  /// A number with more digits than the two above can hold.
  case decimal(Decimal)
  case string(String)
  case array([Self])
  case object([String: Self])

  /// The value for a key, if this is an object.
  public subscript(key: String) -> Self? {
    if case .object(let members) = self { members[key] } else { nil }
  }

  public var boolValue: Bool? { if case .bool(let flag) = self { flag } else { nil } }
  public var stringValue: String? { if case .string(let text) = self { text } else { nil } }
  public var arrayValue: [Self]? { if case .array(let items) = self { items } else { nil } }
  public var intValue: Int? { if case .integer(let n) = self { Int(exactly: n) } else { nil } }
  public var doubleValue: Double? {
    if case .integer(let whole) = self { return Double(whole) }
    if case .decimal(let exact) = self { return Double(exact.description) }
    return if case .number(let number) = self { number } else { nil }
  }

  public init(from decoder: any Decoder) throws {
    let container = try decoder.singleValueContainer()
    if container.decodeNil() {
      self = .null
    } else if let text = try? container.decode(String.self) {
      self = .string(text)
    } else if let flag = try? container.decode(Bool.self) {
      self = .bool(flag)
    } else if let number = try? container.decode(Double.self) {
      self = try Self(number, in: container)
    } else if (try? decoder.unkeyedContainer()) != nil {
      self = .array(try container.decode([Self].self))
    } else {
      self = .object(try container.decode([String: Self].self))
    }
  }

  /// Takes the case that keeps every digit.
  private init(_ number: Double, in container: any SingleValueDecodingContainer) throws {
    guard let exact = try? container.decode(Decimal.self) else {
      self = .number(number)
      return
    }
    if let whole = Int64(exact.description) {
      self = .integer(whole)
    } else if exact == Decimal(string: number.description) {
      self = .number(number)
    } else if exact.significand.magnitude.description.count < 38 {
      self = .decimal(exact)
    } else {
      let message = "The number has more digits than can be kept."
      throw DecodingError.dataCorruptedError(in: container, debugDescription: message)
    }
  }

  public func encode(to encoder: any Encoder) throws {
    var container = encoder.singleValueContainer()
    switch self {
    case .null: try container.encodeNil()
    case .bool(let flag): try container.encode(flag)
    case .integer(let whole): try container.encode(whole)
    case .number(let number): try container.encode(number)
    case .decimal(let exact): try container.encode(exact)
    case .string(let text): try container.encode(text)
    case .array(let items): try container.encode(items)
    case .object(let members): try container.encode(members)
    }
  }
}
