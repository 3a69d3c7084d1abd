import Foundation

/// A number that is shown in its unit: `8.50`, `4:50`, `2 h 19 min` or `1.2 MB`.
public struct Quantity: Displayable {
  public enum Unit: String, CaseIterable, Sendable {
    /// Of a currency that the data does not name.
    case money
    case milliseconds, seconds, minutes
    case bytes
  }

  private static let byteUnits = ["bytes", "kB", "MB", "GB", "TB", "PB"]
  /// A double holds whole seconds exactly up to about here.
  private static let longestDuration = 1e15

  private let amount: Double?
  private let unit: Unit

  public init(_ amount: some ChartFigure, _ unit: Unit) {
    self.amount = amount.figure
    self.unit = unit
  }

  public var displayText: String? {
    text { number, isMoney in
      isMoney ? number.formatted(.number.precision(.fractionLength(2...8))) : number.displayText
    }
  }

  /// - Parameter localized: Spells a number as the reader does, which only a page's reader knows.
  package func text(_ localized: (Double, _ isMoney: Bool) -> String?) -> String? {
    guard let amount else { return nil }
    func spelled(_ number: Double, _ symbol: String) -> String? {
      localized(number, false).map { "\($0) \(symbol)" }
    }
    let isWritable = (0..<Self.longestDuration).contains(amount)
    switch unit {
    case .money:
      return localized(amount, !amount.isTiny)
    case .milliseconds:
      return isWritable && amount >= 60_000 ? Self.clock(amount / 1000) : spelled(amount, "ms")
    case .seconds:
      return isWritable && amount >= 60 ? Self.clock(amount) : spelled(amount, "s")
    case .minutes:
      guard isWritable, amount >= 60 else { return spelled(amount, "min") }
      let (hours, minutes) = Int64(amount.rounded()).quotientAndRemainder(dividingBy: 60)
      return minutes == 0 ? "\(hours) h" : "\(hours) h \(minutes) min"
    case .bytes:
      let power = Self.byteUnits.indices.last { amount >= pow(1000, Double($0)) } ?? 0
      let scaled = amount / pow(1000, Double(power))
      return spelled((scaled * 10).rounded() / 10, Self.byteUnits[power])
    }
  }

  private static func clock(_ seconds: Double) -> String {
    let total = Int64(seconds.rounded())
    func padded(_ part: Int64) -> String { part < 10 ? "0\(part)" : "\(part)" }
    let start = total < 3600 ? "\(total / 60)" : "\(total / 3600):\(padded(total / 60 % 60))"
    return "\(start):\(padded(total % 60))"
  }
}
