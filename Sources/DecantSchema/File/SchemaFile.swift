import DecantJSON
import Foundation

/// The `*.decant.json` format.
///
/// Reading parses the file into ``SchemaNode``s, which know their keys, builds a ``Schema`` of them
/// and validates it. A ``SchemaError`` carries only those keys, and its line is looked up at the end.
///
/// A new section needs a property of ``Schema``, its name in `sections`, a line in each of
/// `Schema.init(_:)` and `Schema.fileValue`, and an entry in `Schemas/decant.schema.json`.
package enum SchemaFile {
  /// The format that is written. Reading migrates the older ones.
  package static let version = 3
  package static let suffix = ".decant.json"
  static let sections = [
    "$schema", "decant", "literal", "documents", "api", "types", "screens", "spec",
  ]

  package static func isNamed(by path: String) -> Bool { path.lowercased().hasSuffix(suffix) }

  /// Reads and validates a schema. Throws `DecantError` for broken JSON, else ``SchemaError``.
  ///
  /// - Parameter check: The validation of a higher layer, whose mistakes also get their lines.
  package static func read(
    _ data: Data, sourceName: String? = nil,
    checking check: (Schema) throws(SchemaError) -> Void = { _ in }
  ) throws -> Schema {
    let decoded = try DecantDecoder().decodeWithReport(
      JSONValue.self, from: data, sourceName: sourceName)
    // The only hint that plain JSON can get is a duplicate key, whose second value would be lost.
    if let duplicate = decoded.report.findings.first(where: { $0.kind == .hint }) {
      var error = SchemaError(at: [], duplicate.message, suggestion: "Rename or remove one.")
      error.sourceName = sourceName
      error.position = (duplicate.line, duplicate.column)
      throw error
    }
    do throws(SchemaError) {
      let schema = try Schema(SchemaNode(value: decoded.value, keys: []))
      try schema.validate()
      try check(schema)
      return schema
    } catch var error {
      error.sourceName = sourceName
      let place = DecantDecoder.locate(JSONPath(error.keys.map { .key($0) }), in: data)
      error.position = (place.line, place.column)
      throw error
    }
  }

  /// Whether the file uses JSON5's comments, which ``text(of:)`` cannot give back.
  package static func hasComments(_ data: Data) -> Bool {
    var (quote, isEscaped): (UInt8?, Bool) = (nil, false)
    // Zero bytes are the other halves of UTF-16 and UTF-32.
    for byte in data where byte != 0 {
      if isEscaped {
        isEscaped = false
      } else if quote != nil {
        isEscaped = byte == UInt8(ascii: "\\")
        if byte == quote { quote = nil }
      } else if byte == UInt8(ascii: "/") {
        return true
      } else if byte == UInt8(ascii: "\"") || byte == UInt8(ascii: "'") {
        quote = byte
      }
    }
    return false
  }

  /// The file's text, with one property on each line so that a change is one line of a diff.
  package static func text(of schema: Schema) -> String {
    layout(schema.fileValue, keys: []) + "\n"
  }

  private static func layout(_ value: JSONValue, keys: [String]) -> String {
    let lists = ["api": ["query", "arguments"], "screens": ["lists"]]
    let isList = keys.count == 4 && lists[keys[0]]?.contains(keys[3]) == true
    let isProperty = keys.count >= 4 && !isList
    guard case .object(let object) = value, !object.isEmpty, !isProperty else {
      return line(value)
    }
    let indent = String(repeating: "  ", count: keys.count)
    let members = object.map {
      "\(indent)  \(line(.string($0.key))): \(layout($0.value, keys: keys + [$0.key]))"
    }
    return "{\n\(members.joined(separator: ",\n"))\n\(indent)}"
  }

  private static func line(_ value: JSONValue) -> String {
    switch value {
    case .object(let object) where !object.isEmpty:
      let members = object.map { "\(line(.string($0.key))): \(line($0.value))" }
      return "{ \(members.joined(separator: ", ")) }"
    case .array(let items):
      return "[\(items.map(line).joined(separator: ", "))]"
    default:
      return value.description.terminalSafe
    }
  }
}
