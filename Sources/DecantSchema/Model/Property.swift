import DecantJSON

/// A property of a struct, and how its value looks on the wire.
package struct Property: Hashable, Sendable {
  /// How the scalars inside the type are written, when that is not the plain way.
  package enum Form: String, CaseIterable, Sendable {
    /// A number or true/false in quotes.
    case quoted
    /// Text or a flag that comes as a number.
    case number
    case quotedDigit, yesNo
    case iso8601, zoneless, spaced, slashed, day, rfc2822, ctime
    case epochSeconds, epochMilliseconds, quotedEpochSeconds, quotedEpochMilliseconds

    /// The types that can be read from this form.
    var types: [ValueType] {
      switch self {
      case .quoted: [.int, .double, .decimal, .bool]
      case .number: [.string, .bool]
      case .quotedDigit, .yesNo: [.bool]
      default: [.date]
      }
    }

    package var isQuotedEpoch: Bool {
      self == .quotedEpochSeconds || self == .quotedEpochMilliseconds
    }

    /// The unit of an epoch time, whether or not it is quoted.
    package var epoch: Form? {
      switch self {
      case .epochSeconds, .quotedEpochSeconds: .epochSeconds
      case .epochMilliseconds, .quotedEpochMilliseconds: .epochMilliseconds
      default: nil
      }
    }
  }

  /// How the value as a whole is written, when that is not the plain way.
  package enum Packing: Hashable, Sendable {
    /// Items in one string.
    case list(separator: String)
    /// An array, or its only element.
    case oneOrMany
    /// JSON inside a string.
    case embedded
    /// One key for each element. The keys are this property's pattern, or those of a slots record.
    case numbered(from: Int)
  }

  /// What the samples have shown so far, where more of them could give a tighter type.
  package enum Presence: String, CaseIterable, Sendable {
    /// Every record had a good value, or for a collection, the key.
    case always
    /// The type is a stand-in, chosen when there had been nothing but null.
    case null
    /// The same, when there had been `[]` (for an array type) or `{}`.
    case empty
  }

  package var name: String
  package var key: String
  package var type: ValueType
  package var form: Form?
  package var packing: Packing?
  /// Whether a blank is nil, and a value that does not convert is nil and a loss. In a collection
  /// whose elements are not optional, such a value is left out.
  package var isLenient = false
  /// What stands in for an absent or null value, as `clean` would print it.
  package var defaultValue: JSONValue?
  /// The collection whose ids this holds: a document, or `Document.property`.
  package var references: String?
  /// The name of the function that follows the reference.
  package var lookUp: String?
  package var presence: Presence?
  package var reason: String?

  package init(name: String, key: String? = nil, type: ValueType) {
    self.name = name
    self.key = key ?? name
    self.type = type
  }

  package var isNumbered: Bool {
    if case .numbered = packing { true } else { false }
  }

  /// What stands between the items, if they come in one string.
  package var separator: String? {
    if case .list(let separator) = packing { separator } else { nil }
  }

  /// Whether a record without this key is an error.
  package var isRequired: Bool { !type.isOptional && defaultValue == nil && !isNumbered }
}
