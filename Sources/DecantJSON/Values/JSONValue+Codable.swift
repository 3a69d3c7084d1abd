import Foundation

// These serve other coders. Decant's own read and write a `JSONValue` straight from and to the bytes.
//
// Objects pass as `[String: JSONValue]`, the one shape that key strategies leave alone. The price
// is the order of keys, which Foundation does not keep anyway.

extension JSONValue: Codable {
  public init(from decoder: any Decoder) throws {
    if let decoder = ValueDecoder(decoder) {
      self = try decoder.decodeInPlace(JSONValue.self)
      return
    }
    self = try KindGuesses.$current.withValue(KindGuesses()) { try Guessed(from: decoder).value }
  }

  public func encode(to encoder: any Encoder) throws {
    if ValueEncoder(encoder)?.writeDirectly({ $0.write(self) }) == true { return }
    var container = encoder.singleValueContainer()
    switch self {
    case .null: try container.encodeNil()
    case .bool(let flag): try container.encode(flag)
    case .string(let text): try container.encode(text)
    case .number(let number): try number.encode(into: &container)
    case .array(let elements): try container.encode(elements)
    case .object(let members):
      try container.encode(Dictionary(uniqueKeysWithValues: members.map { ($0, $1) }))
    }
  }

  /// Decodes a model from this value, such as one part of a larger reply.
  public func decode<Value: Decodable>(
    _ type: Value.Type = Value.self, using decoder: JSONDecoder = DecantDecoder()
  ) throws -> Value {
    try decoder.decode(type, from: Data(description.utf8))
  }
}

extension JSONValue.Number {
  /// Takes the type that keeps the most digits.
  init?(_ container: any SingleValueDecodingContainer) {
    guard let double = try? container.decode(Double.self) else { return nil }
    if let decimal = try? container.decode(Decimal.self), !decimal.isZero,
      Self(decimal)?.doubleValue == double
    {
      self.init(decimal)
    } else if double.bitPattern == 0 || double.magnitude >= 0x1p53,
      let integer = try? container.decode(Int64.self)
    {
      self.init(integer)
    } else {
      self.init(anyDouble: double)
    }
  }

  enum Encodable {
    case integer(Int64)
    case double(Double)
    case decimal(Decimal)
  }

  /// The number as the type that keeps the most digits, among those that an encoder takes.
  var encodable: Encodable? {
    if let integer = Int64(description) { return .integer(integer) }
    if let double = doubleValue, Self(anyDouble: double) == self { return .double(double) }
    return decimalValue.map(Encodable.decimal) ?? doubleValue.map(Encodable.double)
  }

  fileprivate func encode(into container: inout any SingleValueEncodingContainer) throws {
    switch encodable {
    case .integer(let integer): try container.encode(integer)
    case .double(let double): try container.encode(double)
    case .decimal(let decimal): try container.encode(decimal)
    case nil:
      throw EncodingError.invalidValue(
        self,
        .init(
          codingPath: container.codingPath,
          debugDescription: "\(description.clipped()) fits neither a Double nor a Decimal."))
    }
  }
}
