import DecantJSON

/// The Swift type of a value, spelled in the schema file as it is in Swift.
package indirect enum ValueType: Hashable, Sendable {
  case string, int, int64, double, decimal, bool, url, uuid, data, date, day, json
  case named(TypeName)
  case array(ValueType)
  case set(ValueType)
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

  /// What a collection holds, looking through an outermost `?`.
  package var element: ValueType? {
    switch self {
    case .array(let element), .set(let element), .dictionary(let element): element
    case .optional(let wrapped): wrapped.element
    case .string, .int, .int64, .double, .decimal, .bool, .url, .uuid, .data, .date, .day, .json,
      .named:
      nil
    }
  }

  /// What is left inside all collections and optionals.
  package var leaf: ValueType { element?.leaf ?? unwrapped }

  /// The key in ``Schema/typesByName`` of the type that this one is made of.
  package var leafName: String? { leafType?.description }

  /// Whether a collection in it, at any depth, has optional elements.
  package var hasOptionalElements: Bool {
    element.map { $0.isOptional || $0.hasOptionalElements } ?? false
  }

  /// Whether there is a set in it, also in a generic argument.
  package var hasSet: Bool {
    if case .set = unwrapped { return true }
    return element?.hasSet ?? leafType?.arguments.contains(where: \.hasSet) ?? false
  }

  package var depth: Int { element.map { $0.depth + 1 } ?? 0 }

  /// The depth of its collections and generic arguments together.
  var nesting: Int { depth + (leafType?.arguments.map { $0.nesting + 1 }.max() ?? 0) }

  package func replacingLeaf(with leaf: ValueType) -> ValueType {
    switch self {
    case .array(let element): .array(element.replacingLeaf(with: leaf))
    case .set(let element): .set(element.replacingLeaf(with: leaf))
    case .dictionary(let element): .dictionary(element.replacingLeaf(with: leaf))
    case .optional(let wrapped): .optional(wrapped.replacingLeaf(with: leaf))
    case .string, .int, .int64, .double, .decimal, .bool, .url, .uuid, .data, .date, .day, .json,
      .named:
      leaf
    }
  }

  /// The empty collection of this type, if it is one.
  package var emptyValue: JSONValue? {
    switch self {
    case .array, .set: .array([])
    case .dictionary: .object([:])
    case .string, .int, .int64, .double, .decimal, .bool, .url, .uuid, .data, .date, .day, .json,
      .named, .optional:
      nil
    }
  }
}

extension ValueType: LosslessStringConvertible {
  package var description: String {
    switch self {
    case .string: "String"
    case .int: "Int"
    case .int64: "Int64"
    case .double: "Double"
    case .decimal: "Decimal"
    case .bool: "Bool"
    case .url: "URL"
    case .uuid: "UUID"
    case .data: "Data"
    case .date: "Date"
    case .day: "CalendarDay"
    case .json: "JSONValue"
    case .named(let name): name.description
    case .array(let element): "[\(element)]"
    case .set(let element): "Set<\(element)>"
    case .dictionary(let element): "[String: \(element)]"
    case .optional(let wrapped): "\(wrapped)?"
    }
  }

  package init?(_ description: String) { self.init(description, declared: []) }

  /// - Parameter declared: The file's own names. One that is also built in means the file's type.
  init?(_ description: String, declared: Set<String>) {
    var parser = TypeParser(description, declared: declared)
    guard let type = parser.wholeType() else { return nil }
    let parts = type.names.flatMap { $0.split(separator: ".", omittingEmptySubsequences: false) }
    guard parts.allSatisfy(Identifier.isValid) else { return nil }
    self = type
  }
}
