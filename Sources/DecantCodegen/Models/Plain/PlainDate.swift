import DecantSchema

/// The helpers that read and write a date in one form.
struct PlainDate {
  let reader: String
  let writer: String

  init(_ form: Scalar.Form?) {
    (reader, writer) =
      switch form {
      case .spaced: ("readDate", "writeSpaced")
      case .zoneless: ("readDate", "writeZoneless")
      case .slashed: ("readDate", "writeSlashed")
      case .day: ("readDate", "writeDay")
      case .rfc2822: ("readDate", "writeMailDate")
      case .ctime: ("readDate", "writeCTime")
      case .epochSeconds, .quotedEpochSeconds: ("readSeconds", "writeSeconds")
      case .epochMilliseconds, .quotedEpochMilliseconds: ("readMilliseconds", "writeMilliseconds")
      case .epochMicroseconds, .quotedEpochMicroseconds: ("readMicroseconds", "writeMicroseconds")
      case .dotNet: ("readDate", "writeDotNetDate")
      case nil, .iso8601, .quoted, .number, .quotedDigit, .yesNo, .uppercase, .reference:
        ("readDate", "writeDate")
      }
  }
}
