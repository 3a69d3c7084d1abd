import Foundation

/// Writes values as a query or an HTML form has them.
package enum Form {
  private static let unreserved = CharacterSet(
    charactersIn: "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-._~")

  /// Foundation's own query items leave `+` as it is, which servers read as a space.
  static func escaping(_ text: String) -> String {
    text.addingPercentEncoding(withAllowedCharacters: unreserved) ?? ""
  }

  /// Leaves some reserved characters as they are, and escapes too, unless a `%` starts none.
  package static func escaping(_ text: String, keeping reserved: String) -> String {
    let kept = reserved + (text.removingPercentEncoding == nil ? "" : "%")
    let allowed = unreserved.union(CharacterSet(charactersIn: kept))
    return text.addingPercentEncoding(withAllowedCharacters: allowed) ?? ""
  }

  static func field(_ name: String, _ text: String) -> String {
    escaping(name) + "=" + escaping(text)
  }

  /// Nil for null, an array and an object.
  static func text(of value: JSONValue) -> String? {
    switch value {
    case .string(let text): text
    case .number, .bool: value.description
    case .null, .array, .object: nil
    }
  }

  /// An array of scalars repeats its name, unless `numbersItems`. What is nested gets brackets:
  /// `items[0][price]`.
  static func fields(of value: JSONValue, named name: String?, numbersItems: Bool = false)
    -> [Field]
  {
    switch value {
    case .object(let members):
      members.flatMap { key, value in
        fields(of: value, named: name.map { "\($0)[\(key)]" } ?? key, numbersItems: numbersItems)
      }
    case .array(let items):
      items.enumerated().flatMap { index, item in
        let isNumbered = numbersItems || text(of: item) == nil
        let itemName = isNumbered ? "\(name ?? "")[\(index)]" : name
        return fields(of: item, named: itemName, numbersItems: numbersItems)
      }
    case .null, .bool, .number, .string: text(of: value).map { [Field(name ?? "", $0)] } ?? []
    }
  }

  /// Each `name=value` of an object's properties, escaped.
  static func escapedFields(of members: JSONValue.Object, styles: [String: Loader.Call.Style])
    throws(LoadFailure) -> [String]
  {
    var all: [Field] = []
    for (name, value) in members {
      all += try styles[name]?.fields(of: value, named: name) ?? fields(of: value, named: name)
    }
    return all.map(\.escaped)
  }

  /// A name and its value, which may be a list. Nothing in it is escaped yet.
  struct Field {
    let name: String
    let texts: [String]
    var separator = ","
    var allowsReserved = false

    var text: String { texts.joined(separator: separator) }

    var escaped: String {
      let reserved = "/:@!$'()*;=?" + (texts.count == 1 ? "," : "")
      let values = texts.map { allowsReserved ? escaping($0, keeping: reserved) : escaping($0) }
      let between = separator == "," ? separator : escaping(separator)
      return escaping(name) + "=" + values.joined(separator: between)
    }
  }
}

extension Form.Field {
  init(_ name: String, _ text: String) {
    self.init(name: name, texts: [text])
  }
}

extension JSONValue {
  /// The JSON that a value is sent as.
  ///
  /// - Parameter keepsOrder: Leaves properties in the order of their declaration. A dictionary has
  ///   none, so its keys are always sorted.
  init(sending value: any Encodable, keepsOrder: Bool = false) throws(LoadFailure) {
    switch value {
    case let text as String: self = .string(text)
    case let id as UUID: self = .string(id.uuidString.lowercased())
    case let ids as [UUID]: self = .array(ids.map { .string($0.uuidString.lowercased()) })
    default:
      let data = try Data(
        sending: value, with: nil, sortsKeys: !keepsOrder || value is [String: Any])
      self = (try? DecantDecoder().decode(JSONValue.self, from: data)) ?? .null
    }
  }
}

extension JSONValue.Object {
  var data: Data { Data(JSONValue.object(self).description.utf8) }
}

extension Data {
  init(sending value: any Encodable, with chosen: JSONEncoder?, sortsKeys: Bool = true)
    throws(LoadFailure)
  {
    let encoder = chosen ?? DecantEncoder()
    if chosen == nil {
      // Foundation's `.iso8601` drops the fraction, and a date may be a cursor.
      encoder.dateEncodingStrategy = .custom { date, encoder in
        try DateText.string(from: date.asWritten).encode(to: encoder)
      }
      encoder.outputFormatting = .withoutEscapingSlashes
      if sortsKeys { encoder.outputFormatting.insert(.sortedKeys) }
    }
    do {
      self = try Wire.Original.sending { try encoder.encode(value) }
    } catch EncodingError.invalidValue(_, let context) {
      let place = context.codingPath.map(\.stringValue).joined(separator: ".")
      throw .invalidRequest(
        "\(place.isEmpty ? "a value" : place) cannot be written (\(context.debugDescription))")
    } catch {
      throw .invalidRequest("a value cannot be written (\(error.localizedDescription))")
    }
  }
}

extension Date {
  /// The round time that this one was made from, if it was made from seconds since 1970. Those are
  /// coarser than a date's own, so that 0.123 would otherwise be written as 0.122999907.
  fileprivate var asWritten: Date {
    for scale in [1e3, 1e6] {
      let units = (timeIntervalSince1970 * scale).rounded()
      guard Date(timeIntervalSince1970: units / scale) == self else { continue }
      let whole = timeIntervalSinceReferenceDate.rounded(.down)
      let fraction = ((timeIntervalSinceReferenceDate - whole) * scale).rounded() / scale
      return Date(timeIntervalSinceReferenceDate: whole + fraction)
    }
    return self
  }
}
