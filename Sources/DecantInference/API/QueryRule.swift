import DecantChecking
import DecantJSON
import DecantSchema
import DecantSources
import Foundation

/// Types the items of a query. Each is optional, since a recording cannot show that one is needed.
///
/// A type is chosen only if its value is written back exactly as it was sent: `007` stays text.
enum QueryRule {
  /// Items that choose a format. One that is always the same becomes a default.
  private static let formatKeys = Set(
    words: "alt fmt format formatversion nojsoncallback output v version")
  /// Enough for `2024-10-01-preview`. Longer text under such a name is somebody's value.
  private static let longestFormat = 20
  private static let searchKeys = Set(words: "keyword keywords q s search term")

  /// Adds the items that the endpoint lacks, and widens those that a value does not fit.
  static func widen(_ endpoint: inout Endpoint, to good: [RecordedCall], in api: API) {
    let queries = good.map { $0.query(for: endpoint, in: api) }
    let unused = good.flatMap(\.entry.unusedQuery).map { (name: $0, value: "") }
    var namer = MemberNamer(
      keys: [], typeName: Words(""),
      taken: Set(
        endpoint.path.names + (endpoint[.query] + endpoint.body.arguments).map(\.name) + [
          "contentType"
        ]))
    for items in (queries.joined() + unused).grouped(by: \.name)
    where !endpoint.ignoredQuery.contains(items[0].name) {
      let key = items[0].name
      let values = items.map(\.value).filter { !$0.isEmpty && !$0.hasPrefix("{{") }
      let repeats = queries.contains { $0.count { $0.name == key } > 1 } || key.hasSuffix("[]")
      if let index = endpoint[.query].firstIndex(where: { $0.key == key }) {
        let separator = endpoint.parameter(key, in: .query)?.style?.separator
        let items = separator.map { mark in
          values.flatMap { $0.split(separator: mark).map(String.init) }
        }
        widen(&endpoint[.query][index], to: items ?? values)
        continue
      }
      guard !api.takesCredential(in: .query, named: key) else { continue }
      if let index = endpoint.parameters.firstIndex(where: {
        $0.place == .query && $0.property.key == key
      }) {
        // A constant that the traffic contradicts becomes an argument, whose default it is.
        guard !values.allSatisfy(endpoint.parameters[index].canSend) else { continue }
        var property = Property(name: namer.names(for: [key])[0], key: key, type: .string)
        property.defaultValue = endpoint.parameters[index].constant.map(JSONValue.string)
        endpoint.parameters[index] = .init(.query, property)
        continue
      }
      let words = Words(key)
      let isList =
        !repeats && values.contains { $0.contains(",") && !$0.contains(" ") }
        && (words.last.map(Inflection.isPlural) == true || words.last == "include")
      let scalar = isText(key) || isList ? .string : type(of: values)
      var property = Property(
        name: namer.names(for: [key])[0], key: key,
        type: .optional(repeats ? .array(scalar) : scalar))
      if isList { property.wire = .optional(.list(separator: ",")) }
      let isFormat = formatKeys.contains(key.lowercased()) || words.all == ["api", "version"]
      if isFormat, !repeats, Set(values).count == 1, values.count == good.count,
        values[0].count <= longestFormat
      {
        property = Property(name: property.name, key: key, type: .string)
        property.defaultValue = .string(values[0])
      }
      endpoint[.query].append(property)
    }
  }

  private static func widen(_ property: inout Property, to values: [String]) {
    guard case .scalar(let scalar, _) = property.wire.leaf else { return }
    let misfits = Samples(name: property.name)
    for value in values.distinct where !property.canSend(value) { misfits.add(.string(value)) }
    guard misfits.root.count > 0 else { return }
    let field = Field(words: Words(property.name), values: misfits.root)
    let wider = scalar.widened(from: .quoted, to: field)
    let isText = wider == scalar.type || field.values.texts.hasCodeSpelling || field.values.gaps > 0
    property.widen(to: property.wire.replacingLeaf(with: WireType(isText ? .string : wider)))
  }

  /// Whether people type it, or it is a code, however much its values look like numbers.
  static func isText(_ key: String) -> Bool {
    let field = Field(words: Words(key), values: Observation())
    return searchKeys.contains(key.lowercased())
      || field.isLabel && !field.isIdentity
        && !field.words.ends(withAnyOf: ["number", "num", "no"])
  }

  static func type(of values: [String]) -> ValueType {
    guard !values.isEmpty else { return .string }
    if values.allSatisfy({ Int64($0).map(String.init) == $0 }) {
      return values.allSatisfy { Int32($0) != nil } ? .int : .int64
    }
    if values.allSatisfy({ $0 == "true" || $0 == "false" }) { return .bool }
    if values.allSatisfy({
      Double($0).map { $0.isFinite ? $0.description : "" } == $0 || Int32($0).map(String.init) == $0
    }) {
      return .double
    }
    if values.allSatisfy({ CalendarDay($0)?.description == $0 }) { return .day }
    return values.allSatisfy { (try? Date($0, strategy: .iso8601))?.formatted(.iso8601) == $0 }
      ? .date : .string
  }

  /// A form with the numbers and flags that its text stands for.
  static func typed(_ form: JSONValue, under key: String = "") -> JSONValue {
    switch form {
    case .object(let members): .object(.init(members.map { ($0, typed($1, under: $0)) }))
    case .array(let items): .array(items.map { typed($0, under: key) })
    case .string(let text) where !isText(key) && [.int, .bool].contains(type(of: [text])):
      Int(text).map(JSONValue.count) ?? .bool(text == "true")
    case .null, .bool, .number, .string: form
    }
  }
}
