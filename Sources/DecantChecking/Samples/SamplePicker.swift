import DecantJSON
import DecantSchema
import DecantSources
import Foundation

/// Finds the first value of each type in clean documents, and makes it short and safe.
///
/// It goes over the data twice. The first time only teaches the mask every secret, so that one is
/// also hidden where it is repeated under an innocent key.
struct SamplePicker {
  /// Where a value stands.
  private struct Place {
    var role = Credentials.Role.ordinary
    /// Whether the value will be written, and not just searched.
    var isKept = false
    /// How many records or collections a collection keeps.
    var room = 3

    func entering(_ names: String...) -> Place {
      var place = self
      if role != .secret { place.role = Credentials.role(ofNames: names) }
      return place
    }
  }

  private static let scalarLimit = 20
  private static let textLimit = 400

  private(set) var values: [String: JSONValue] = [:]
  private let types: [String: NamedType]
  private var mask = CredentialMask()
  private var isPicking = false
  private var met: Set<String> = []

  var maskCount: Int { mask.count }

  init(_ documents: [(JSONValue, ValueType)], types: [String: NamedType]) {
    self.types = types
    for isPicking in [false, true] {
      self.isPicking = isPicking
      for (value, type) in documents { _ = visit(value, type, at: Place()) }
    }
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
      if !isPicking, place.role == .secret { mask.learn(value.stringValue ?? value.description) }
      return place.isKept ? scalar(value, type, as: place.role) : value
    }
  }

  private mutating func scalar(_ value: JSONValue, _ type: ValueType, as role: Credentials.Role)
    -> JSONValue
  {
    guard let text = value.stringValue else {
      guard case .number = value else { return value }
      return mask.hides(number: value.description, as: role) ? 0 : value
    }
    if type == .url {
      let address = mask.address(text, as: role)
      let isUsable = address.count <= Self.textLimit && URL(string: address) != nil
      return .string(isUsable ? address : "https://example.com")
    }
    // Cutting first could leave the start of a secret, too short to be known for one.
    let masked = mask.text(String(text.prefix(Self.textLimit * 10)), as: role)
    if type == .uuid, masked != text {
      return .string("00000000-0000-0000-0000-\(Wire.padded(mask.number(of: text), to: 12))")
    }
    if type == .data, masked != text || text.count > Self.textLimit { return "" }
    return .string(masked.count > Self.textLimit ? masked.prefix(Self.textLimit) + "…" : masked)
  }

  private mutating func model(_ value: JSONValue, named name: String, at place: Place) -> JSONValue
  {
    var place = place
    let isFirst = isPicking && met.insert(name).inserted
    (place.isKept, place.room) = (place.isKept || isFirst, isFirst ? Place().room : 1)
    var result = value
    switch types[name]?.definition {
    case .record(let record):
      // A struct named Token has lost that word from the names of its own values.
      let isSecret = Credentials.role(ofNames: [types[name]?.simpleName ?? ""]) == .secret
      let label = Credentials.label(in: value)
      for property in record.properties {
        guard let member = value[property.name] else { continue }
        var inner = place.entering(property.name, property.dottedPaths.last ?? "")
        if isSecret, property.type.leafName.flatMap({ types[$0]?.record }) == nil {
          inner.role = .secret
        }
        if let label, Credentials.isLabelled(property.name) { inner = inner.entering(label) }
        result[property.name] = visit(member, property.type, at: inner)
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
      result[union.tag] = .string(variant.value)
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
      // Headers also come as pairs of a name and a value.
      if index == 1, items.count == 2, let name = items[0].stringValue {
        place = place.entering(name)
      }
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
    let label = Credentials.label(in: value)
    var result: JSONValue = [:]
    for (index, (key, entry)) in entries.enumerated() {
      var inner = place.entering(key)
      if let label, Credentials.isLabelled(key) { inner = inner.entering(label) }
      (inner.isKept, inner.room) = (place.isKept && index < limit, 1)
      let visited = visit(entry, element, at: inner)
      if inner.isKept { result[mask.text(key, as: .ordinary)] = visited }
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
