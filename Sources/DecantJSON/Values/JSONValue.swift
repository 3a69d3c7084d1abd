import Foundation

/// Any JSON value.
///
/// It keeps the order of keys and the spelling of numbers, and ignores both in `==` and hashing.
///
/// ```swift
/// let reply = try DecantDecoder().decode(JSONValue.self, from: data)
/// let title = reply["meals"]?[0]?["strMeal"]?.stringValue
/// ```
public enum JSONValue: Sendable {
  case null
  case bool(Bool)
  case number(Number)
  case string(String)
  case array([JSONValue])
  case object(Object)

  /// The value for a key, or nil if there is none or this is not an object.
  ///
  /// Setting a value on something that is not an object makes it one. Setting nil removes the key.
  public subscript(key: String) -> JSONValue? {
    get { objectValue?[key] }
    set {
      guard newValue != nil || objectValue != nil else { return }
      var object = objectValue ?? Object()
      // Letting go of the old object spares a copy.
      self = .null
      object[key] = newValue
      self = .object(object)
    }
  }

  /// The element at an index, or nil if there is none or this is not an array.
  public subscript(index: Int) -> JSONValue? {
    guard let array = arrayValue, array.indices.contains(index) else { return nil }
    return array[index]
  }

  /// Whether this is `null`.
  public var isNull: Bool { if case .null = self { true } else { false } }

  /// The value, if this is `true` or `false`.
  public var boolValue: Bool? { if case .bool(let value) = self { value } else { nil } }

  /// The text, if this is a string.
  public var stringValue: String? { if case .string(let value) = self { value } else { nil } }

  /// The elements, if this is an array.
  public var arrayValue: [JSONValue]? { if case .array(let value) = self { value } else { nil } }

  /// The members, if this is an object.
  public var objectValue: Object? { if case .object(let value) = self { value } else { nil } }

  /// The value, if this is a whole number that fits.
  public var intValue: Int? { numberValue?.intValue }

  /// The nearest `Double`, if this is a number in its range.
  public var doubleValue: Double? { numberValue?.doubleValue }

  /// The value, if this is a number that a `Decimal` holds exactly.
  public var decimalValue: Decimal? { numberValue?.decimalValue }

  private var numberValue: Number? { if case .number(let value) = self { value } else { nil } }
}

extension JSONValue: Hashable {
  // A list of pending pairs stands in for recursion, which deep values could overflow.
  public static func == (left: JSONValue, right: JSONValue) -> Bool {
    var pending: [(JSONValue, JSONValue)] = []
    var next: (JSONValue, JSONValue)? = (left, right)
    while let pair = next {
      switch pair {
      case (.null, .null): break
      case (.bool(let left), .bool(let right)) where left == right: break
      case (.number(let left), .number(let right)) where left == right: break
      case (.string(let left), .string(let right)) where left == right: break
      case (.array(let left), .array(let right)) where left.count == right.count:
        pending += zip(left, right)
      case (.object(let left), .object(let right)) where left.count == right.count:
        for (key, value) in left {
          guard let other = right[key] else { return false }
          pending.append((value, other))
        }
      default: return false
      }
      next = pending.popLast()
    }
    return true
  }

  public func hash(into hasher: inout Hasher) { hash(into: &hasher, levels: 16) }

  private func hash(into hasher: inout Hasher, levels: Int) {
    guard levels > 0 else { return }
    switch self {
    case .null: hasher.combine(0)
    case .bool(let value): hasher.combine(value)
    case .number(let value): hasher.combine(value)
    case .string(let value): hasher.combine(value)
    case .array(let elements):
      hasher.combine(elements.count)
      for element in elements { element.hash(into: &hasher, levels: levels - 1) }
    case .object(let object):
      // A sum does not depend on the order.
      var sum = 0
      for (key, value) in object {
        var member = Hasher()
        member.combine(key)
        value.hash(into: &member, levels: levels - 1)
        sum &+= member.finalize()
      }
      hasher.combine(sum)
    }
  }
}

// There is no nil literal: it would make `value["key"] == nil` and `?? nil` mean `.null`.
extension JSONValue: ExpressibleByBooleanLiteral, ExpressibleByIntegerLiteral,
  ExpressibleByFloatLiteral, ExpressibleByStringInterpolation, ExpressibleByArrayLiteral,
  ExpressibleByDictionaryLiteral
{
  public init(booleanLiteral value: Bool) { self = .bool(value) }
  public init(integerLiteral value: Int) { self = .number(Number(value)) }
  public init(floatLiteral value: Double) { self = .number(Number(anyDouble: value)) }
  public init(stringLiteral value: String) { self = .string(value) }
  public init(arrayLiteral elements: JSONValue...) { self = .array(elements) }
  public init(dictionaryLiteral members: (String, JSONValue)...) { self = .object(Object(members)) }
}
