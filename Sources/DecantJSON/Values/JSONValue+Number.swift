import Foundation

extension JSONValue {
  /// A number as it was written, so that no digit is lost. `1.0` equals `1`.
  public struct Number: Hashable, Sendable, CustomStringConvertible {
    /// The spelling. JSON5 spellings become plain JSON, except `Infinity` and `NaN`.
    public let description: String

    init(spelling: String) { description = spelling }

    /// Creates a whole number.
    public init(_ value: some BinaryInteger) { description = String(value) }

    /// Creates a number, or nil for an infinity or NaN, which JSON cannot hold.
    public init?(_ value: Double) {
      guard value.isFinite else { return nil }
      description = value.description
    }

    /// Creates a number with every digit of a `Decimal`, or nil for NaN.
    public init?(_ value: Decimal) {
      guard !value.isNaN else { return nil }
      description = value.description
    }

    init(anyDouble value: Double) {
      description =
        value.isFinite
        ? value.description : value.isNaN ? "NaN" : value < 0 ? "-Infinity" : "Infinity"
    }

    /// The value, if it is whole and fits.
    public var intValue: Int? {
      description.withBytes { $0.plainInteger(Int.self) } ?? exact?.integer(Int.self)
    }

    /// The nearest `Double`, if the value is in its range.
    public var doubleValue: Double? {
      description.withBytes(\.plainDouble) ?? exact?.floatingPoint(Double.self)
    }

    /// The value, if a `Decimal` holds it exactly.
    public var decimalValue: Decimal? { exact?.decimal }

    var exact: NumberText? { NumberText(description, grammar: .json5) }

    public static func == (left: Number, right: Number) -> Bool {
      left.description == right.description
        || left.exact?.withUnsignedZero == right.exact?.withUnsignedZero
    }

    public func hash(into hasher: inout Hasher) {
      hasher.combine(doubleValue.map(\.magnitude)?.bitPattern)
    }
  }
}
