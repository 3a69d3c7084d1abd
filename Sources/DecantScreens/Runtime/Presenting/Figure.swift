import Foundation

/// A value that can be drawn as a number.
protocol Figure {
  /// Nil unless it is a finite number.
  var figure: Double? { get }
}

extension Double: Figure {
  var figure: Double? { isFinite ? self : nil }
}

extension Int: Figure {
  var figure: Double? { Double(self) }
}

extension Int64: Figure {
  var figure: Double? { Double(self) }
}

extension Decimal: Figure {
  var figure: Double? { description.figure }
}

extension String: Figure {
  var figure: Double? { Double(self)?.figure }
}

extension Optional: Figure where Wrapped: Figure {
  var figure: Double? { self?.figure }
}
