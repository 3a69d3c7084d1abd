import DecantJSON
import DecantSchema

/// Follows one property into its wrappers, and tells its struct's reader of the keys there.
///
/// A key inside a wrapper goes by its path, such as `edges.cursor`, in drift and in `ignore`.
struct WrapperWatch {
  let record: RecordReader
  let field: Int
  /// That of the wrapper which comes next.
  var path: String

  /// Notes the keys of the wrapper at which the reader stands.
  func entering(_ key: String, with reader: borrowing Wire.Reader) -> WrapperWatch {
    reader.forEachKey { record.note("\(path).\($0)", in: field, example: $1) }
    return WrapperWatch(record: record, field: field, path: "\(path).\(key)")
  }
}
