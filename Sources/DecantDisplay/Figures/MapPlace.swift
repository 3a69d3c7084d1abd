/// A point on the earth.
public struct MapPlace: Hashable, Sendable {
  public let latitude: Double
  public let longitude: Double

  /// Nil if a value is missing or out of range, and for 0, 0, which stands for an unknown place.
  public init?(latitude: (some ChartFigure)?, longitude: (some ChartFigure)?) {
    guard let latitude = latitude?.figure, let longitude = longitude?.figure,
      abs(latitude) <= 90, abs(longitude) <= 180, latitude != 0 || longitude != 0
    else { return nil }
    self.latitude = latitude
    self.longitude = longitude
  }

  /// As GeoJSON writes a point.
  public init?(longitudeFirst values: [some ChartFigure]?) {
    self.init(latitude: values?.dropFirst().first, longitude: values?.first)
  }

  /// Such as `48.8584° N, 2.2945° E`, to about a metre.
  public var text: String {
    func degrees(_ value: Double) -> Double { (abs(value) * 1e5).rounded() / 1e5 }
    return "\(degrees(latitude))° \(latitude < 0 ? "S" : "N"), "
      + "\(degrees(longitude))° \(longitude < 0 ? "W" : "E")"
  }
}
