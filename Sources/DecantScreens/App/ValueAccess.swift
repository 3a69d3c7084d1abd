import DecantCodegen
import DecantSchema

/// A Swift expression that reaches into the models, built up one step at a time.
struct ValueAccess {
  private(set) var code: String
  private(set) var type: ValueType

  /// Whether a step on the way to the value was optional.
  private var isChained = false

  init(_ base: String, type: ValueType) {
    code = base
    self.type = type
  }

  /// The model itself, in an extension of it.
  static let own = ValueAccess("", type: .json)

  /// A property. In a collection, it is that of the first record.
  func first(_ property: Property) -> ValueAccess {
    guard type.element != nil else { return appending(property.name, property.type) }
    let list = flattened(keepsKeys: false)
    return list.appending("first", .optional(type.leaf)).appending(property.name, property.type)
  }

  /// A property. In a collection, it is that of every record.
  func every(_ property: Property) -> ValueAccess {
    guard type.element != nil else { return appending(property.name, property.type) }
    return flattened(keepsKeys: false).appending("map(\\.\(property.name))", .array(property.type))
  }

  /// The records as one array, or as one dictionary if they have keys. It may be optional.
  func flattened(keepsKeys: Bool) -> ValueAccess {
    let next: ValueAccess
    switch type.unwrapped {
    case .dictionary(.named) where keepsKeys: return self
    case .dictionary(.optional(.named(let name))) where keepsKeys:
      next = appending("compactMapValues(\\.self)", .dictionary(.named(name)))
    case .dictionary(let value): next = appending("orderedValues", .array(value))
    case .array(.optional(let value)): next = appending("compactMap(\\.self)", .array(value))
    case .array(.array(let value)): next = appending("flatMap(\\.self)", .array(value))
    case .array(.dictionary(.named(let name))) where keepsKeys:
      next = appending("merged()", .dictionary(.named(name)))
    case .array(.dictionary(let value)):
      next = appending("flatMap(\\.orderedValues)", .array(value))
    default: return self
    }
    return next.flattened(keepsKeys: keepsKeys)
  }

  /// Whether the whole expression can be nil.
  var isOptional: Bool { type.isOptional || isChained }

  func appending(_ member: String, _ result: ValueType) -> ValueAccess {
    // A bare name must be neither a keyword nor that of a parameter.
    let isBare = code.isEmpty && !LocalNames.awkward.contains(member) && member != "data"
    let owner = code.isEmpty ? "self" : code + (type.isOptional ? "?" : "")
    var access = ValueAccess(isBare ? member : "\(owner).\(member)", type: result)
    access.isChained = isOptional
    return access
  }

  /// The value with a stand-in for nil, if it can be nil.
  func or(_ fallback: String) -> String { isOptional ? "\(code) ?? \(fallback)" : code }

  /// The code as one operand, which a member can follow without joining its chain.
  var operand: String { isChained ? "(\(code))" : code }
}
