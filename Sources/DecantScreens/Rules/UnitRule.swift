import DecantDisplay
import DecantSchema

/// Finds the numbers whose names say what they measure.
///
/// A bare `duration` may be in any unit, a `size` in pixels and a whole `price` in cents, so those
/// stay as they are.
enum UnitRule {
  private static let names: [(unit: Quantity.Unit, words: Set<String>)] = [
    (.milliseconds, Set(words: "ms msec millis milliseconds")),
    (.seconds, Set(words: "sec secs seconds")),
    (.minutes, Set(words: "mins minutes")),
    (.bytes, Set(words: "bytes filesize")),
  ]
  private static let prices = Set(words: "price cost fee subtotal salary balance")
  private static let rates = Set(words: "per percent percentage change ratio rate")
  /// No duration is a billion of its units, and every recent time since 1970 is.
  private static let firstTimestamp = 1e9

  static func unit(named word: String) -> Quantity.Unit? {
    names.first { $0.words.contains(word) }?.unit
  }

  static func unit(of column: Column) -> Quantity.Unit? {
    let words = Words(column.property.name)
    guard column.isNumber, !column.isList, !words.contains(anyOf: rates) else { return nil }
    if words.ends(withAnyOf: prices) {
      return [.double, .decimal].contains(column.type) ? .money : nil
    }
    if words.all.suffix(2) == ["file", "size"] { return .bytes }
    guard let unit = unit(named: words.last ?? "") else { return nil }
    let isTimestamp = column.texts.contains { ($0.figure ?? 0) >= firstTimestamp }
    return unit == .bytes || !isTimestamp ? unit : nil
  }
}
