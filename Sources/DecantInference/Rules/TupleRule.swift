import DecantJSON
import DecantSchema

/// Short arrays of one length, with a different kind of value at each position, are structs.
enum TupleRule {
  private static let widths = 2...32

  private static let headerWords = Set(words: "cols columns fields header headers")

  /// How many columns a record names, if it has a list of their names.
  static func columnCount(in members: JSONValue.Object) -> Int? {
    members.lazy.compactMap { key, value -> Int? in
      guard let names = value.arrayValue,
        names.allSatisfy({ ($0["name"] ?? $0).stringValue != nil }),
        isHeader(key)
      else { return nil }
      return names.count
    }.first
  }

  static func mayBeTuple(_ items: [JSONValue], columnCount: Int?) -> Bool {
    guard widths.contains(items.count) else { return false }
    if items.count == columnCount, items.allSatisfy({ $0.arrayValue == nil }) { return true }
    let kinds = items.compactMap { item -> Observation.Kind? in
      switch item {
      case .null: nil
      case .bool: .bool
      case .number: .number
      case .string: .text
      case .array: .array
      case .object: .object
      }
    }
    return Set(kinds).count > 1
  }

  static func isTuple(_ array: ArrayEvidence, in record: ObjectEvidence?) -> Bool {
    let kinds = array.parts.map(\.kinds)
    guard array.isPositional, array.empties == 0 else { return false }
    if header(width: kinds.count, in: record) != nil { return true }
    // Only names make a struct of a row whose values are all of one kind.
    guard kinds.allSatisfy({ $0.count <= 1 }), Set(kinds.joined()).count > 1 else { return false }
    // Long rows of text without names are a table's, and the next table will have other columns.
    guard kinds.count <= 8 || array.parts.allSatisfy({ $0.allNumbers != nil }) else { return false }
    // One mixed array proves little, unless it is a header followed by its records.
    return array.count >= 2 || kinds == [[.object], [.array]]
  }

  /// The column names, when a sibling lists as many as the tuple has positions.
  static func header(width: Int, in record: ObjectEvidence?) -> [String]? {
    record?.fields.lazy.compactMap(columns).first { $0.count == width }
  }

  /// The names in a list of columns, each of which is its name or has one.
  static func columns(under key: String, _ values: Observation) -> [String]? {
    guard let element = values.array?.element, isHeader(key), element.object?.hasVariants != true
    else { return nil }
    let names = element.object?["name"] ?? element
    return names.hasOnlyText && names.tally.isComplete ? names.tally.values : nil
  }

  private static func isHeader(_ key: String) -> Bool {
    Words(key).ends(withAnyOf: headerWords) || Words(key).all == ["column", "names"]
  }

  /// A name for a position that has none.
  static func name(for type: ValueType) -> String {
    switch type.unwrapped {
    case .string: "text"
    case .bool: "flag"
    case .url: "url"
    case .date: "date"
    case .day: "day"
    case .array: "items"
    case .named, .dictionary: "details"
    default: "value"
    }
  }
}
