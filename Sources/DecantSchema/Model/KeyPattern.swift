import DecantJSON

/// The keys of a numbered family: `part{n}`, or `part{nn}` when numbers are padded with zeros.
package struct KeyPattern: Hashable, Sendable, CustomStringConvertible {
  /// The key of the property that holds the slot's own number.
  package static let slotNumber = "{n}"

  package var prefix: String
  package var suffix: String
  package var digits = 1

  package init(prefix: String, suffix: String, digits: Int = 1) {
    self.prefix = prefix
    self.suffix = suffix
    self.digits = digits
  }

  package init?(_ text: String) {
    guard let mark = text.firstRange(of: "{n") else { return nil }
    let padding = text[mark.upperBound...].prefix { $0 == "n" }
    guard text[padding.endIndex...].hasPrefix("}") else { return nil }
    prefix = String(text[..<mark.lowerBound])
    suffix = String(text[padding.endIndex...].dropFirst())
    digits = padding.count + 1
  }

  package var description: String { "\(prefix){\(String(repeating: "n", count: digits))}\(suffix)" }

  package func key(_ number: Int) -> String { prefix + Wire.padded(number, to: digits) + suffix }

  /// The number in a key of this family, however it is padded.
  package func number(in key: String) -> Int? {
    let bytes = key.utf8
    guard bytes.starts(with: prefix.utf8), bytes.reversed().starts(with: suffix.utf8.reversed())
    else { return nil }
    let number = bytes.dropFirst(prefix.utf8.count).dropLast(suffix.utf8.count)
    return number.allSatisfy(\.isDigit) ? Int(String(decoding: number, as: UTF8.self)) : nil
  }
}
