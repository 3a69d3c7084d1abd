import DecantJSON
import DecantSchema

/// Finds the first value of each type in clean documents, and makes it short.
struct SamplePicker {
  /// Where a value stands.
  private struct Place {
    /// Whether the value will be written, and not just searched.
    var isKept = false
    /// How many records or collections a collection keeps.
    var room = 3
  }

  private static let scalarLimit = 20
  private static let textLimit = 400

  private(set) var values: [String: JSONValue] = [:]
  private let types: [String: NamedType]
  private var met: Set<String> = []

  init(_ documents: [(JSONValue, ValueType)], types: [String: NamedType]) {
    self.types = types
    for (value, type) in documents { _ = visit(value, type, at: Place()) }
  }

  private mutating func visit(_ value: JSONValue, _ type: ValueType, at place: Place) -> JSONValue {
    switch type {
    case .optional(let wrapped): return value.isNull ? value : visit(value, wrapped, at: place)
    case .array(let element), .set(let element): return items(of: value, element, at: place)
    case .dictionary(let element): return entries(of: value, element, at: place)
    case .named(let name): return model(value, named: name.description, at: place)
    case .json where value.arrayValue != nil: return items(of: value, .json, at: place)
    case .json where value.objectValue != nil: return entries(of: value, .json, at: place)
    case .bool, .date, .day: return value
    case .string, .int, .int64, .double, .decimal, .url, .uuid, .data, .json:
      return place.isKept ? Self.shortened(value, type) : value
    }
  }

  private static func shortened(_ value: JSONValue, _ type: ValueType) -> JSONValue {
    guard let text = value.stringValue, text.count > textLimit else { return value }
    if type == .url { return "https://example.com" }
    return type == .data ? "" : .string(text.prefix(textLimit) + "…")
  }

  private mutating func model(_ value: JSONValue, named name: String, at place: Place) -> JSONValue
  {
    var place = place
    let isFirst = met.insert(name).inserted
    place.isKept = place.isKept || isFirst
    place.room = isFirst ? Place().room : 1
    var result = value
    switch types[name]?.definition {
    case .record(let record):
      for property in record.properties {
        guard let member = value[property.name] else { continue }
        result[property.name] = visit(member, property.type, at: place)
      }
    case .vocabulary(let cases):
      let isKnown = cases.contains { $0.value == value.stringValue ?? value.description }
      if !isKnown { result = visit(value, cases.rawScalar.type, at: place) }
    case .union(let union):
      guard let variant = union.variant(of: value) else {
        result = visit(value, .json, at: place)
        break
      }
      let payload = union.payload(of: value, as: types[variant.typeName]?.record)
      result = model(payload, named: variant.typeName, at: place)
      result[union.tag] = union.wireValue(of: variant)
    case .external(let external): result = visit(value, external.type, at: place)
    case nil: result = visit(value, .json, at: place)
    }
    if isFirst { values[name] = result }
    return result
  }

  private mutating func items(of value: JSONValue, _ element: ValueType, at place: Place)
    -> JSONValue
  {
    let items = value.arrayValue ?? []
    let limit = limit(for: items, of: element, at: place)
    let visited = items.enumerated().map { index, item in
      var place = place
      place.isKept = place.isKept && index < limit
      return visit(item, element, at: place)
    }
    return .array(Array(visited.prefix(limit)))
  }

  private mutating func entries(of value: JSONValue, _ element: ValueType, at place: Place)
    -> JSONValue
  {
    let entries = value.objectValue ?? [:]
    let limit =
      element == .json ? Self.scalarLimit : limit(for: entries.values, of: element, at: place)
    var result: JSONValue = [:]
    for (index, (key, entry)) in entries.enumerated() {
      let inner = Place(isKept: place.isKept && index < limit, room: 1)
      let visited = visit(entry, element, at: inner)
      if inner.isKept { result[key] = visited }
    }
    return result
  }

  /// A point or a list of ingredients would mean something else if it were cut to a few.
  private func limit(for items: [JSONValue], of element: ValueType, at place: Place) -> Int {
    let areSlots = element.leafName.flatMap { types[$0]?.record }?.layout == .slots
    let areScalars = items.allSatisfy { $0.arrayValue == nil && $0.objectValue == nil }
    return areSlots || areScalars ? Self.scalarLimit : place.room
  }
}
