import DecantJSON

/// A value with no parts that the schema describes. The raw value is the reader's name for it.
package enum Scalar: String, CaseIterable, Sendable {
  case string, int, double, decimal, bool, url, date, day, json

  /// How a scalar is written, when that is not the plain way.
  package enum Form: String, CaseIterable, Sendable {
    /// A number or true/false in quotes.
    case quoted
    /// Text or a flag that comes as a number.
    case number
    case quotedDigit, yesNo
    case iso8601, zoneless, spaced, slashed, day, rfc2822, ctime
    case epochSeconds, epochMilliseconds, quotedEpochSeconds, quotedEpochMilliseconds

    /// The scalars that can be read from this form.
    package var scalars: [Scalar] {
      switch self {
      case .quoted: [.int, .double, .decimal, .bool]
      case .number: [.string, .bool]
      case .quotedDigit, .yesNo: [.bool]
      case .iso8601, .zoneless, .spaced, .slashed, .day, .rfc2822, .ctime, .epochSeconds,
        .epochMilliseconds, .quotedEpochSeconds, .quotedEpochMilliseconds:
        [.date]
      }
    }

    package var isQuotedEpoch: Bool {
      self == .quotedEpochSeconds || self == .quotedEpochMilliseconds
    }

    /// The unit of an epoch time, whether or not it is quoted.
    package var epoch: Wire.DateForm? {
      switch self {
      case .epochSeconds, .quotedEpochSeconds: .epochSeconds
      case .epochMilliseconds, .quotedEpochMilliseconds: .epochMilliseconds
      case .quoted, .number, .quotedDigit, .yesNo, .iso8601, .zoneless, .spaced, .slashed, .day,
        .rfc2822, .ctime:
        nil
      }
    }
  }

  package var type: ValueType {
    switch self {
    case .string: .string
    case .int: .int
    case .double: .double
    case .decimal: .decimal
    case .bool: .bool
    case .url: .url
    case .date: .date
    case .day: .day
    case .json: .json
    }
  }
}
