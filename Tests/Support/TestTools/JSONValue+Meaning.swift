import DecantJSON
import Foundation

extension JSONValue {
  /// The places at which `encoded` does not say what this sample says. It knows no schema, so a
  /// model cannot excuse itself.
  ///
  /// Blanks may come and go, and a value may change its form. It may not move, go or appear.
  package func differences(in encoded: JSONValue, at path: String = "") -> [String] {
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
    self == .null || self == [] || self == [:] || stringValue.map(Conversion.isPlaceholder) == true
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
    if let date = DateText.parse(own)?.date { return date == DateText.parse(other)?.date }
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
