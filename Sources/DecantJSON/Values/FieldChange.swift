/// What a PATCH does to one field: leave it alone, clear it, or set it.
///
/// An optional cannot tell the first two apart. A literal stands for its value:
///
/// ```swift
/// ProductChanges(name: "Sencha", note: .null)   // {"name":"Sencha","note":null}
/// ```
public enum FieldChange<Value> {
  /// The key is left out.
  case unchanged
  /// The key is sent with `null`.
  case null
  /// The key is sent with this value.
  indirect case value(Value)

  /// Sets the field to a value, or clears it if there is none.
  public init(_ value: Value?) { self = value.map(Self.value) ?? .null }
}

extension FieldChange: Equatable where Value: Equatable {}
extension FieldChange: Hashable where Value: Hashable {}
extension FieldChange: Sendable where Value: Sendable {}

extension FieldChange: ExpressibleByUnicodeScalarLiteral,
  ExpressibleByExtendedGraphemeClusterLiteral, ExpressibleByStringLiteral,
  ExpressibleByStringInterpolation
where Value == String {
  public init(stringLiteral value: String) { self = .value(value) }
}

extension FieldChange: ExpressibleByIntegerLiteral where Value: ExpressibleByIntegerLiteral {
  public init(integerLiteral value: Value.IntegerLiteralType) {
    self = .value(Value(integerLiteral: value))
  }
}

extension FieldChange: ExpressibleByFloatLiteral where Value: ExpressibleByFloatLiteral {
  public init(floatLiteral value: Value.FloatLiteralType) {
    self = .value(Value(floatLiteral: value))
  }
}

extension FieldChange: ExpressibleByBooleanLiteral where Value == Bool {
  public init(booleanLiteral value: Bool) { self = .value(value) }
}

extension FieldChange: ExpressibleByArrayLiteral where Value: RangeReplaceableCollection {
  public init(arrayLiteral elements: Value.Element...) { self = .value(Value(elements)) }
}
