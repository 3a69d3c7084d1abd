import DecantJSON
import Foundation

/// A value that can be shown as text, in the reader's locale.
protocol Displayable {
  /// Nil if there is nothing to show.
  var displayText: String? { get }
}

extension Displayable where Self: RawRepresentable<String> {
  var displayText: String? { rawValue.displayText }
}

extension String: Displayable {
  var displayText: String? {
    let text = plainText
    return text.isEmpty ? nil : text
  }
}

extension Int: Displayable {
  /// Whole numbers are often ids or years, which grouping would spoil.
  var displayText: String? { String(self) }
}

extension Double: Displayable {
  /// Whether rounding would leave too little of it.
  var isTiny: Bool { self != 0 && magnitude < 1e-6 }

  var displayText: String? {
    isTiny ? description : formatted(.number.precision(.fractionLength(0...8)))
  }
}

extension Decimal: Displayable {
  var displayText: String? {
    Double(description)?.isTiny == true
      ? description : formatted(.number.precision(.fractionLength(0...8)))
  }
}

extension Bool: Displayable {
  var displayText: String? { self ? "Yes" : "No" }
}

extension URL: Displayable {
  var displayText: String? { absoluteString }
}

extension Date: Displayable {
  var displayText: String? { formatted(date: .abbreviated, time: .shortened) }
}

extension CalendarDay: Displayable {
  var displayText: String? { formatted() }
}

extension JSONValue: Displayable {
  var displayText: String? {
    switch self {
    case .null: nil
    case .bool(let flag): flag.displayText
    case .number(let number): number.description
    case .string(let text): text.displayText
    case .array(let items): items.displayText
    case .object(let members): members.map { FactLine($0, $1) }.displayText
    }
  }
}

extension FactLine: Displayable {
  var displayText: String? { text.isEmpty ? nil : "\(label): \(text)" }
}

extension Optional: Displayable where Wrapped: Displayable {
  var displayText: String? { self?.displayText }
}

extension Array: Displayable where Element: Displayable {
  var displayText: String? {
    let texts = compactMap(\.displayText)
    return texts.isEmpty ? nil : texts.joined(separator: ", ")
  }
}

extension Dictionary: Displayable where Key == String, Value: Displayable {
  var displayText: String? { FactLine.table(self).displayText }
}
