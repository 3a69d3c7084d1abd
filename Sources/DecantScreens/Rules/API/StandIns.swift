import DecantJSON
import DecantSchema

/// Made-up replies, for planning the screens of an API of which only the types are known.
///
/// The rules judge values. These have no trait but their type, so only names and types decide. They
/// are never shown.
struct StandIns {
  private static let depthLimit = 4

  private(set) var data = ScreenData()
  private let types: [String: NamedType]
  private var serial = 0

  init(for schema: Schema) {
    types = schema.typesByName
    for (order, endpoint) in (schema.api?.endpoints ?? []).enumerated()
    where endpoint.suitsScreens && !endpoint.remarks.isDeprecated {
      // A call that takes `ids` gives those records, and without them no list of its own.
      guard
        endpoint.paging != nil || !endpoint[.query].contains(where: { Words($0.key).last == "ids" })
      else { continue }
      guard let type = endpoint.returns, let reply = value(of: type, named: "", depth: 0) else {
        continue
      }
      data.values[endpoint.name] = [reply]
      // With no arguments, none can become a constant of the plan.
      data.calls[endpoint.name] = [ShownCall(order: order)]
    }
  }

  private mutating func value(of type: ValueType, named name: String, depth: Int) -> JSONValue? {
    serial += 1
    let words = Words(name)
    switch type {
    case .optional(let inner): return value(of: inner, named: name, depth: depth)
    case .array(let element), .set(let element):
      return .array(
        (0..<(depth < 2 ? 3 : 1)).compactMap { _ in value(of: element, named: name, depth: depth) })
    case .named(let typeName): return value(ofType: typeName.description, depth: depth)
    case .url: return .string("https://example.com/\(serial)")
    case .string where words.ends(withAnyOf: ["href", "uri", "url"]):
      return value(of: .url, named: name, depth: depth)
    case .string where words.last == "id", .uuid: return .string(String(10_000_000 + serial))
    case .string:
      let isProse = ScreenWords.prose.matches(Set(words.all), name: name)
      return .string(String(repeating: "Some text ", count: isProse ? 5 : 1) + String(serial))
    case .int, .int64, .double, .decimal: return .count(serial)
    case .bool: return .bool(serial.isMultiple(of: 2))
    case .date: return "2000-01-01T00:00:00Z"
    case .day: return "2000-01-01"
    case .dictionary, .data, .json: return nil
    }
  }

  private mutating func value(ofType name: String, depth: Int) -> JSONValue? {
    switch types[name]?.definition {
    case .record(let record) where depth < Self.depthLimit:
      return .members(
        record.properties.map { ($0.name, value(of: $0.type, named: $0.name, depth: depth + 1)) })
    case .union(let union) where !union.variants.isEmpty:
      let variant = union.variants[serial % union.variants.count]
      var record = value(ofType: variant.typeName, depth: depth)
      record?[union.tag] = union.wireValue(of: variant)
      return record
    case .vocabulary(let cases) where !cases.isEmpty: return cases[serial % cases.count].wireValue
    default: return nil
    }
  }
}
