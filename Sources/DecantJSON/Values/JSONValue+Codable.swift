import Foundation

// These serve other coders. `DecantDecoder` reads a `JSONValue` straight from the bytes.
//
// Objects pass as `[String: JSONValue]`, the one shape that key strategies leave alone. The price
// is the order of keys, which Foundation does not keep anyway.

extension JSONValue: Codable {
  public init(from decoder: any Decoder) throws {
    if let decoder = decoder as? ValueDecoder {
      self = try decoder.decodeInPlace(JSONValue.self)
      return
    }
    let container = try decoder.singleValueContainer()
    if container.decodeNil() {
      self = .null
    } else if let text = try? container.decode(String.self) {
      self = .string(text)
    } else if let flag = try? container.decode(Bool.self) {
      self = .bool(flag)
    } else if let number = Number(container) {
      self = .number(number)
    } else if (try? decoder.unkeyedContainer()) != nil {
      self = .array(try container.decode([JSONValue].self))
    } else {
      let members = try container.decode([String: JSONValue].self)
      self = .object(Object(members.sorted { $0.key < $1.key }.map { ($0, $1) }))
    }
  }

  public func encode(to encoder: any Encoder) throws {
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
  fileprivate init?(_ container: any SingleValueDecodingContainer) {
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

  fileprivate func encode(into container: inout any SingleValueEncodingContainer) throws {
    if let integer = Int64(description) {
      try container.encode(integer)
    } else if let double = doubleValue, Self(anyDouble: double) == self {
      try container.encode(double)
    } else if let decimal = decimalValue {
      try container.encode(decimal)
    } else if let double = doubleValue {
      try container.encode(double)
    } else {
      throw EncodingError.invalidValue(
        self,
        .init(
          codingPath: container.codingPath,
          debugDescription: "\(description.clipped()) fits neither a Double nor a Decimal."))
    }
  }
}
