import Foundation

/// A value that can be drawn as a number.
public protocol ChartFigure {
  /// Nil unless it is a finite number.
  var figure: Double? { get }
}

extension Double: ChartFigure {
  public var figure: Double? { isFinite ? self : nil }
}

extension Int: ChartFigure {
  public var figure: Double? { Double(self) }
}

extension Int64: ChartFigure {
  public var figure: Double? { Double(self) }
}

extension Decimal: ChartFigure {
  public var figure: Double? { description.figure }
}

extension String: ChartFigure {
  public var figure: Double? { Double(self)?.figure }
}

extension Optional: ChartFigure where Wrapped: ChartFigure {
  public var figure: Double? { self?.figure }
}
