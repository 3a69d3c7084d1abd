import DecantJSON
import Foundation

extension JSONValue {
  /// The places at which `encoded` does not say what this sample says. It knows no schema, so a
  /// model cannot excuse itself.
  ///
  /// Blanks may come and go, and a value may change its form. It may not move, go or appear.
  package func differences(in encoded: JSONValue) -> [String] {
    // Under a key that also holds more than flags, `false` is how PHP says "none".
    let mixed = keysBeyondFlags(under: "")
    return withoutFalse(under: "", among: mixed)
      .differences(in: encoded.withoutFalse(under: "", among: mixed), at: "")
  }

  private func keysBeyondFlags(under key: String) -> Set<String> {
    switch self {
    case .null, .bool, .number: []
    case .string(let text): Conversion.bool(fromText: text) == nil ? [key] : []
    case .array(let items): items.reduce([key]) { $0.union($1.keysBeyondFlags(under: key + "[]")) }
    case .object(let members):
      members.reduce([key]) { $0.union($1.value.keysBeyondFlags(under: $1.key)) }
    }
  }

  private func withoutFalse(under key: String, among keys: Set<String>) -> JSONValue {
    switch self {
    case .bool(false) where keys.contains(key): .null
    case .array(let items): .array(items.map { $0.withoutFalse(under: key + "[]", among: keys) })
    case .object(let members):
      .object(.init(members.map { ($0.key, $0.value.withoutFalse(under: $0.key, among: keys)) }))
    default: self
    }
  }

  private func differences(in encoded: JSONValue, at path: String) -> [String] {
    if isBlank && encoded.isBlank { return [] }
    switch (self, encoded) {
    case (.object(let own), .object(let other)):
      return (own.keys + other.keys.filter { own[$0] == nil }).flatMap {
        (own[$0] ?? .null).differences(in: other[$0] ?? .null, at: "\(path).\($0)")
      }
    case (.array(let own), .array(let other)) where own.count == other.count:
      return zip(own, other).enumerated().flatMap { index, pair in
        pair.0.differences(in: pair.1, at: "\(path)[\(index)]")
      }
    case (_, .array(let other)) where other.count == 1 && arrayValue == nil:
      return differences(in: other[0], at: path)
    case (.string(let own), .string(let other)) where own != other:
      if "{[".contains(own.prefix(1)), let own = try? json(own), let other = try? json(other) {
        return own.differences(in: other, at: path)
      }
    default: break
    }
    if self == encoded { return [] }
    if let own = text, let other = encoded.text, Self.meanTheSame(own, other) { return [] }
    return ["\(path): \(description.clipped()) came back as \(encoded.description.clipped())"]
  }

  private var isBlank: Bool {
    // A wrapper is written back around a blank too.
    if let members = objectValue, members.count == 1 { return members.allSatisfy(\.value.isBlank) }
    return self == .null || self == [] || self == [:]
      || stringValue.map(Conversion.isPlaceholder) == true
  }

  private var text: String? {
    switch self {
    case .string(let text): text.trimmed
    case .number, .bool: description
    case .null, .array, .object: nil
    }
  }

  private static func meanTheSame(_ own: String, _ other: String) -> Bool {
    if let exact = Conversion.decimal(fromText: own), exact == Conversion.decimal(fromText: other) {
      return true
    }
    if let number = Double(own), number == Double(other), let point = own.firstIndex(of: ".") {
      // Only a fraction that was a printed Double may come back as another printout of it.
      let digits = own.prefix { !$0.isLetter }.filter(\.isNumber).drop { $0 == "0" }
      return digits.count <= 17 || own == String(format: "%.\(own[point...].count - 1)f", number)
    }
    if let flag = Conversion.bool(fromText: own) { return flag == Conversion.bool(fromText: other) }
    if let date = DateText.recognize(own)?.date { return date == DateText.recognize(other)?.date }
    if own.contains("://"), URL(string: other) != nil {
      return (own.removingPercentEncoding ?? own) == other.removingPercentEncoding
        || URL(string: own) == URL(string: other)
    }
    return [",", ";", "|"].contains { (separator: Character) in
      [own, other].map { $0.split(separator: separator).map { String($0).trimmed } }.areAllEqual
    }
  }
}

extension [[String]] {
  fileprivate var areAllEqual: Bool { allSatisfy { $0 == first } }
}
