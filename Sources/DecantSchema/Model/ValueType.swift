import DecantJSON

/// The Swift type of a value, spelled in the schema file as it is in Swift.
package indirect enum ValueType: Hashable, Sendable {
  case string, int, double, decimal, bool, url, date, day, json
  case named(String)
  case array(ValueType)
  case dictionary(ValueType)
  case optional(ValueType)

  static let builtIn = Scalar.allCases.map(\.type)

  /// Collections nested deeper than this cost the Swift compiler too much.
  package static let depthLimit = 8

  package var isOptional: Bool {
    if case .optional = self { true } else { false }
  }

  /// The type without its outermost `?`.
  package var unwrapped: ValueType {
    if case .optional(let wrapped) = self { wrapped } else { self }
  }

  package var madeOptional: ValueType { .optional(unwrapped) }

  /// What an array or dictionary holds, looking through an outermost `?`.
  package var element: ValueType? {
    switch self {
    case .array(let element), .dictionary(let element): element
    case .optional(let wrapped): wrapped.element
    case .string, .int, .double, .decimal, .bool, .url, .date, .day, .json, .named: nil
    }
  }

  /// What is left inside all collections and optionals.
  package var leaf: ValueType { element?.leaf ?? unwrapped }

  /// The name of the schema's type that this one is made of.
  package var leafName: String? {
    if case .named(let name) = leaf { name } else { nil }
  }

  package var depth: Int { element.map { $0.depth + 1 } ?? 0 }

  package func replacingLeaf(with leaf: ValueType) -> ValueType {
    switch self {
    case .array(let element): .array(element.replacingLeaf(with: leaf))
    case .dictionary(let element): .dictionary(element.replacingLeaf(with: leaf))
    case .optional(let wrapped): .optional(wrapped.replacingLeaf(with: leaf))
    case .string, .int, .double, .decimal, .bool, .url, .date, .day, .json, .named: leaf
    }
  }
}

extension ValueType: LosslessStringConvertible {
  package var description: String {
    switch self {
    case .string: "String"
    case .int: "Int"
    case .double: "Double"
    case .decimal: "Decimal"
    case .bool: "Bool"
    case .url: "URL"
    case .date: "Date"
    case .day: "CalendarDay"
    case .json: "JSONValue"
    case .named(let name): name
    case .array(let element): "[\(element)]"
    case .dictionary(let element): "[String: \(element)]"
    case .optional(let wrapped): "\(wrapped)?"
    }
  }

  package init?(_ description: String) {
    self.init(Substring(description.filter { $0 != " " }), depth: 0)
  }

  private init?(_ text: Substring, depth: Int) {
    guard depth <= Self.depthLimit else { return nil }
    if text.hasSuffix("?") {
      guard !text.hasSuffix("??"), let wrapped = Self(text.dropLast(), depth: depth) else {
        return nil
      }
      self = .optional(wrapped)
    } else if text.hasPrefix("["), text.hasSuffix("]") {
      let keyed = "[String:"
      let isDictionary = text.hasPrefix(keyed)
      let inner = text.dropFirst(isDictionary ? keyed.count : 1).dropLast()
      guard let element = Self(inner, depth: depth + 1) else { return nil }
      self = isDictionary ? .dictionary(element) : .array(element)
    } else {
      let parts = text.split(separator: ".", omittingEmptySubsequences: false)
      guard parts.allSatisfy(Identifier.isValid) else { return nil }
      self = Self.builtIn.first { $0.description == text } ?? .named(String(text))
    }
  }
}

extension ValueType {
  /// The empty collection of this type, if it is one.
  package var emptyValue: JSONValue? {
    switch self {
    case .array: .array([])
    case .dictionary: .object([:])
    case .string, .int, .double, .decimal, .bool, .url, .date, .day, .json, .named, .optional: nil
    }
  }
}
