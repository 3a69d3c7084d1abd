import DecantJSON

/// A value with no parts that the schema describes. The raw value is the reader's name for it.
package enum Scalar: String, CaseIterable, Sendable {
  case string, int, int64, double, decimal, bool, url, uuid, data, date, day, json

  /// How a scalar is written, when that is not the plain way.
  package enum Form: String, CaseIterable, Sendable {
    /// A number or true/false in quotes.
    case quoted
    /// Text or a flag that comes as a number.
    case number
    case quotedDigit, yesNo
    case iso8601, zoneless, spaced, slashed, day, rfc2822, ctime
    case epochSeconds, epochMilliseconds, quotedEpochSeconds, quotedEpochMilliseconds
    case epochMicroseconds, quotedEpochMicroseconds, dotNet
    /// A UUID that is written back in capitals.
    case uppercase
    /// A URL that may be relative, or in any scheme.
    case reference

    /// The scalars that can be read from this form.
    package var scalars: [Scalar] {
      switch self {
      case .quoted: [.int, .int64, .double, .decimal, .bool]
      case .number: [.string, .bool]
      case .quotedDigit, .yesNo: [.bool]
      case .iso8601, .zoneless, .spaced, .slashed, .day, .rfc2822, .ctime, .epochSeconds,
        .epochMilliseconds, .quotedEpochSeconds, .quotedEpochMilliseconds, .epochMicroseconds,
        .quotedEpochMicroseconds, .dotNet:
        [.date]
      case .uppercase: [.uuid]
      case .reference: [.url]
      }
    }

    package var isQuotedEpoch: Bool {
      [.quotedEpochSeconds, .quotedEpochMilliseconds, .quotedEpochMicroseconds].contains(self)
    }

    /// Whether reading it would be a repair, had the schema not declared it.
    package var isConversion: Bool {
      switch self {
      case .quoted, .number, .quotedDigit, .yesNo, .quotedEpochSeconds, .quotedEpochMilliseconds,
        .quotedEpochMicroseconds, .dotNet:
        true
      case .iso8601, .zoneless, .spaced, .slashed, .day, .rfc2822, .ctime, .epochSeconds,
        .epochMilliseconds, .epochMicroseconds, .uppercase, .reference:
        false
      }
    }

    /// The unit of an epoch time, whether or not it is quoted.
    package var epoch: Wire.DateForm? {
      switch self {
      case .epochSeconds, .quotedEpochSeconds: .epochSeconds
      case .epochMilliseconds, .quotedEpochMilliseconds: .epochMilliseconds
      case .epochMicroseconds, .quotedEpochMicroseconds: .epochMicroseconds
      case .quoted, .number, .quotedDigit, .yesNo, .iso8601, .zoneless, .spaced, .slashed, .day,
        .rfc2822, .ctime, .dotNet, .uppercase, .reference:
        nil
      }
    }
  }

  /// What it is on the wire, in JSON Schema's words. None means anything.
  package func jsonTypes(in form: Form?) -> [String] {
    if form == .number { return self == .string ? ["string", "number"] : ["integer"] }
    if let form { return form.epoch == nil || form.isQuotedEpoch ? ["string"] : ["number"] }
    return switch self {
    case .string, .url, .uuid, .data, .date, .day: ["string"]
    case .int, .int64: ["integer"]
    case .double, .decimal: ["number"]
    case .bool: ["boolean"]
    case .json: []
    }
  }

  package var type: ValueType {
    switch self {
    case .string: .string
    case .int: .int
    case .int64: .int64
    case .double: .double
    case .decimal: .decimal
    case .bool: .bool
    case .url: .url
    case .uuid: .uuid
    case .data: .data
    case .date: .date
    case .day: .day
    case .json: .json
    }
  }
}
