import DecantDisplay
import DecantJSON
import Foundation

/// A value whose text depends on the locale and the time zone of whoever opens the page.
///
/// What a record shows is a string, so it passes through templates and lists as a placeholder, and
/// ``pieces(of:)`` takes it out again: `Opened {day}` ends as `"Opened "` and a day.
package struct LocalValue: Hashable {
  package enum Kind: String {
    case day, instant, measure, money
  }

  package enum Piece: Hashable {
    case text(String)
    case value(LocalValue)
  }

  /// It is new in each run and never written out, so no data can pass for a placeholder.
  private static let mark = "\u{1}\(UUID().uuidString)\u{1}"

  package let kind: Kind
  /// As in the clean form.
  package let spelling: String

  var placeholder: String { "\(Self.mark)\(kind.rawValue) \(spelling)\(Self.mark)" }

  package static func pieces(of text: String) -> [Piece] {
    guard text.utf8.contains(1) else { return [.text(text)] }
    return text.components(separatedBy: mark).enumerated().compactMap { position, part in
      let name = part.prefix { $0 != " " }
      guard !position.isMultiple(of: 2), let kind = Kind(rawValue: String(name)) else {
        return part.isEmpty ? nil : .text(part)
      }
      return .value(LocalValue(kind: kind, spelling: String(part.dropFirst(name.count + 1))))
    }
  }

  /// The text as an app on this machine would have it, for an address, which cannot wait.
  static func formatting(_ text: String) -> String {
    pieces(of: text).map { piece in
      switch piece {
      case .text(let text): text
      case .value(let value): value.formatted ?? value.spelling
      }
    }.joined()
  }

  private var formatted: String? {
    switch kind {
    case .day: CalendarDay(spelling).displayText
    case .instant: (try? Date(spelling, strategy: .iso8601)).displayText
    case .measure: Decimal(string: spelling).displayText
    case .money: Quantity(spelling, .money).displayText
    }
  }
}
