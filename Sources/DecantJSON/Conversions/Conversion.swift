import Foundation

/// The one table of what a piece of text may become. The drop-in decoder, generated models and
/// inference all use it, so they cannot disagree.
package enum Conversion {
  package static func integer<Value: FixedWidthInteger>(
    _: Value.Type = Int.self, fromText text: String
  ) -> Value? {
    if let plain = text.withBytes({ $0.plainInteger(Value.self) }) { return plain }
    let text = text.trimmed
    return mayBeThousands(text) ? nil : NumberText(text, grammar: .quoted)?.integer(Value.self)
  }

  /// Whether the text is like `"1.000"`, which in much of the world is a thousand.
  static func mayBeThousands(_ text: String) -> Bool {
    let digits = text.utf8.drop { $0 == .minus || $0 == .plus }
    let parts = digits.split(separator: .period, omittingEmptySubsequences: false)
    return parts.count == 2 && parts.allSatisfy { $0.allSatisfy(\.isDigit) }
      && (1...3).contains(parts[0].count) && parts[0].first != .digitZero && parts[1].count == 3
  }

  package static func double(fromText text: String) -> Double? {
    text.withBytes(\.plainDouble)
      ?? NumberText(text.trimmed, grammar: .quoted)?.floatingPoint(Double.self)
  }

  package static func decimal(fromText text: String) -> Decimal? {
    NumberText(text.trimmed, grammar: .quoted)?.decimal
  }

  package static func bool(fromText text: String) -> Bool? {
    switch text.trimmed.lowercased() {
    case "true", "yes", "1": true
    case "false", "no", "0": false
    default: nil
    }
  }

  package static func day(fromText text: String) -> CalendarDay? {
    text.trimmed.withBytes(DateText.day)
  }

  /// A count of time since 1970, unless it is as likely a day, such as `"20200102"`.
  static func unixTime(fromText text: String) -> Double? {
    guard let count = double(fromText: text) else { return nil }
    guard let digits = Int(exactly: count), (1900_00_00..<2100_00_00).contains(digits) else {
      return count
    }
    let day = CalendarDay(year: digits / 10000, month: digits / 100 % 100, day: digits % 100)
    return day == nil ? count : nil
  }

  /// Base64 without its padding, or in the alphabet for URLs.
  package static func data(fromText text: String) -> Data? {
    guard !isPlaceholder(text) else { return nil }
    var standard = text.trimmed
    if !standard.contains("+"), !standard.contains("/") {
      standard = standard.replacing("-", with: "+").replacing("_", with: "/")
    }
    standard += String(repeating: "=", count: -standard.utf8.count & 3)
    // Most short words decode, but few of them are what an encoder would have written.
    return Data(base64Encoded: standard).flatMap { $0.base64EncodedString() == standard ? $0 : nil }
  }

  /// A UUID with padding around it, or without its hyphens.
  package static func uuid(fromText text: String) -> UUID? {
    var bytes = Array(text.trimmed.utf8)
    if bytes.count == 32 { for index in [20, 16, 12, 8] { bytes.insert(.minus, at: index) } }
    return UUID(uuidString: String(decoding: bytes, as: UTF8.self))
  }

  /// The position that a key such as `"2"` stands for in a list.
  package static func index(fromKey key: String) -> Int? {
    Int(key).flatMap { $0 >= 0 && String($0) == key ? $0 : nil }
  }

  /// The members of an object that is a list under its indexes, as PHP writes one with gaps, in the
  /// order of the list. Without a `"0"`, the keys may as well be years or ids.
  static func list<Member>(from members: some Sequence<(key: String, value: Member)>) -> [Member]? {
    var byIndex: [Int: Member] = [:]
    for (key, member) in members {
      guard let index = index(fromKey: key), byIndex.updateValue(member, forKey: index) == nil
      else { return nil }
    }
    return byIndex[0] == nil ? nil : byIndex.sorted { $0.key < $1.key }.map(\.value)
  }

  /// Whether the text is what people write for "no value".
  package static func isPlaceholder(_ text: String) -> Bool {
    let trimmed = text.trimmed
    guard trimmed.utf8.count > 4 else {
      return ["", "-", "n/a", "none", "null"].contains(trimmed.lowercased())
    }
    return (trimmed.hasPrefix("0000-00-00") || trimmed.hasPrefix("0000/00/00"))
      && trimmed.utf8.allSatisfy { "0-/:.+ TZ".utf8.contains($0) }
  }
}

extension String {
  /// The text without white space at either end.
  package var trimmed: String {
    let isTight = withBytes {
      $0.count == 0 || ($0[0].isVisibleASCII && $0[$0.count - 1].isVisibleASCII)
    }
    if isTight { return self }
    func isPadding(_ scalar: Unicode.Scalar) -> Bool {
      scalar.isASCII ? scalar == " " || scalar.value &- 9 < 5 : scalar.properties.isWhitespace
    }
    var scalars = unicodeScalars.drop(while: isPadding)
    while let scalar = scalars.last, isPadding(scalar) { scalars.removeLast() }
    return String(scalars)
  }
}
