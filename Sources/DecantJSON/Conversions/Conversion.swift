import Foundation

/// The one table of what a piece of text may become. The drop-in decoder, generated models and
/// inference all use it, so they cannot disagree.
package enum Conversion {
  package static func integer<Value: FixedWidthInteger>(
    _: Value.Type = Int.self, fromText text: String
  ) -> Value? {
    text.withBytes { $0.plainInteger(Value.self) }
      ?? NumberText(text.trimmed, grammar: .quoted)?.integer(Value.self)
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
