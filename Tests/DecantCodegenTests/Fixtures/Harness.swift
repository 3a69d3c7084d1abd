// Compiled together with generated models. It prints one line of JSON for each thing it is asked.

import DecantJSON
import Foundation

func say(_ label: String, _ value: JSONValue) {
  print(JSONValue.object(["label": .string(label), "value": value]))
}

func count(_ number: Int) -> JSONValue { .number(.init(number)) }

/// A model as it is sent.
func written(_ model: some Encodable) -> JSONValue {
  (try? DecantDecoder().decode(JSONValue.self, from: DecantEncoder().encode(model))) ?? .null
}

func load<Model: Decodable>(_ type: Model.Type, _ path: String) throws -> Model {
  try DecantDecoder().decode(type, from: Data(contentsOf: URL(fileURLWithPath: path)))
}

/// Decodes a file in every way that must agree, and says what came of it.
func trial<Model: Codable & Equatable>(_ type: Model.Type, _ path: String) {
  var result: JSONValue = [:]
  do {
    let data = try Data(contentsOf: URL(fileURLWithPath: path))
    let decoded = try DecantDecoder().decodeWithReport(type, from: data)
    result["clean"] = cleanForm(of: decoded.value) ?? .null
    result["findings"] = .array(decoded.report.findings.map { .string($0.description) })
    let encoded = try JSONEncoder().encode(decoded.value)
    result["encoded"] = try DecantDecoder().decode(JSONValue.self, from: encoded)
    result["roundTrips"] = .bool(try DecantDecoder().decode(type, from: encoded) == decoded.value)
    let sorted = try [JSONEncoder(), DecantEncoder()].map { encoder in
      encoder.outputFormatting = .sortedKeys
      return try encoder.encode(decoded.value)
    }
    result["encodersAgree"] = .bool(sorted[0] == sorted[1])
    result["foundationAgrees"] = .bool(try JSONDecoder().decode(type, from: data) == decoded.value)
  } catch {
    result["error"] = .string((error as? DecantError)?.message ?? "\(error)")
  }
  say(path, result)
}

/// What `decant clean` should print for a value, found by reflection alone.
func cleanForm(of value: Any) -> JSONValue? {
  let mirror = Mirror(reflecting: value)
  let first = mirror.children.first
  if mirror.displayStyle == .optional { return first.flatMap { cleanForm(of: $0.value) } }
  switch value {
  case let json as JSONValue: return json
  case let text as String: return .string(text)
  case let date as Date: return Wire.value(date, form: .iso8601)
  case let url as URL: return .string(url.absoluteString)
  case let day as CalendarDay: return .string(day.description)
  case let decimal as Decimal: return Wire.value(decimal)
  case let id as UUID: return Wire.value(id)
  case let data as Data: return Wire.value(data)
  case let raw as any RawRepresentable: return cleanForm(of: raw.rawValue)
  default: break
  }
  if type(of: value) == Int.self { return Wire.value(value as? Int) }
  if type(of: value) == Int64.self { return Wire.value(value as? Int64) }
  if type(of: value) == Double.self { return Wire.value(value as? Double) }
  if type(of: value) == Bool.self { return Wire.value(value as? Bool) }

  var object: JSONValue = [:]
  switch mirror.displayStyle {
  case .collection:
    return .array(mirror.children.map { cleanForm(of: $0.value) ?? .null })
  case .set:
    let items = mirror.children.map { cleanForm(of: $0.value) ?? .null }
    func order(_ item: JSONValue) -> (Double, String) { (item.doubleValue ?? .infinity, "\(item)") }
    return .array(items.sorted { order($0) < order($1) })
  case .dictionary:
    for case let (key, entry) as (String, Any) in mirror.children.map(\.value) {
      object[key] = cleanForm(of: entry) ?? .null
    }
  case .enum:
    guard let first, var payload = cleanForm(of: first.value) else { return nil }
    let whole = (value as? any Encodable).map { written($0) }
    // A choice of kinds is written as what it holds, whereas a union adds its tag.
    let isChoice =
      first.label == "object"
      ? (first.value as? any Encodable).map { written($0) } == whole
      : whole.map { $0.objectValue == nil } == true
    if isChoice, let kind = first.label { return .object([kind: payload]) }
    if first.label != "unknown", let tag = whole?.objectValue?.first {
      payload[tag.key] = payload[tag.key] ?? tag.value
    }
    return payload
  default:
    if "\(type(of: value))".hasPrefix("Indirect<") {
      return first.flatMap { cleanForm(of: $0.value) }
    }
    for (label, member) in mirror.children where !(member is Wire.Zone || member is Wire.Original) {
      object[String((label ?? "").drop { $0 == "_" })] = cleanForm(of: member)
    }
  }
  return object
}
