import DecantJSON
import Foundation

/// A value that can be shown as text, in the reader's locale.
public protocol Displayable {
  /// Nil if there is nothing to show.
  var displayText: String? { get }
}

extension Displayable where Self: RawRepresentable, RawValue: Displayable {
  public var displayText: String? { rawValue.displayText }
}

extension String: Displayable {
  public var displayText: String? {
    let text = plainText
    return text.isEmpty ? nil : text
  }
}

extension Int: Displayable {
  /// Whole numbers are often ids or years, which grouping would spoil.
  public var displayText: String? { String(self) }
}

extension Int64: Displayable {
  public var displayText: String? { String(self) }
}

extension UUID: Displayable {
  public var displayText: String? { uuidString.lowercased() }
}

extension Data: Displayable {
  public var displayText: String? { "\(count) bytes" }
}

extension Double: Displayable {
  /// Whether rounding would leave too little of it.
  package var isTiny: Bool { self != 0 && magnitude < 1e-6 }

  public var displayText: String? {
    isTiny ? description : formatted(.number.precision(.fractionLength(0...8)))
  }
}

extension Decimal: Displayable {
  public var displayText: String? {
    Double(description)?.isTiny == true
      ? description : formatted(.number.precision(.fractionLength(0...8)))
  }
}

extension Bool: Displayable {
  /// An app's string catalog may translate it.
  public var displayText: String? { NSLocalizedString(self ? "Yes" : "No", comment: "") }
}

extension URL: Displayable {
  public var displayText: String? { absoluteString }
}

extension Date: Displayable {
  public var displayText: String? { formatted(date: .abbreviated, time: .shortened) }
}

extension CalendarDay: Displayable {
  public var displayText: String? { formatted() }
}

extension JSONValue: Displayable {
  public var displayText: String? {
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

extension Optional: Displayable where Wrapped: Displayable {
  public var displayText: String? { self?.displayText }
}

extension Array: Displayable where Element: Displayable {
  public var displayText: String? {
    let texts = compactMap(\.displayText)
    return texts.isEmpty ? nil : texts.joined(separator: ", ")
  }
}

extension Dictionary: Displayable where Key == String, Value: Displayable {
  public var displayText: String? { FactLine.table(self).displayText }
}
