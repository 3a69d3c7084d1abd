/// Why a text is refused as YAML, and where.
struct YAMLFault: Error {
  let cause: String
  let offset: Int
  let remedy: String?

  init(_ cause: String, at offset: Int, remedy: String? = nil) {
    self.cause = cause
    self.offset = offset
    self.remedy = remedy
  }

  static func collectionAsKey(at offset: Int) -> YAMLFault {
    YAMLFault(
      "a list or a mapping is a key here, which has no meaning in a spec", at: offset,
      remedy: "If it is text, such as {{name}}, put it in quotes.")
  }

  static func unclosed(_ mark: UInt8, at offset: Int) -> YAMLFault {
    YAMLFault("this \(Unicode.Scalar(mark)) is never closed", at: offset)
  }
}
