import DecantJSON
import Foundation

/// One figure at one time.
public struct ChartPoint: Hashable, Sendable {
  /// The label of the figure.
  public let series: String
  public let time: Date
  public let value: Double

  /// The point of one record, if it has both values.
  public static func points(_ series: String, _ value: some ChartFigure, at time: some ChartTime)
    -> [Self]
  {
    guard let time = time.moment, let value = value.figure else { return [] }
    return [Self(series: series, time: time, value: value)]
  }

  public static func points(
    _ series: String, _ values: [some ChartFigure]?, at times: [some ChartTime]?
  ) -> [Self] {
    zip(values ?? [], times ?? []).flatMap { points(series, $0, at: $1) }
  }

  public static func points(_ series: String, byTime values: [String: some ChartFigure]?) -> [Self]
  {
    (values ?? [:]).flatMap { points(series, $1, at: $0) }
  }

  /// Each row has a time and then the value.
  public static func points(_ series: String, byTime rows: [[some ChartFigure]]?) -> [Self] {
    (rows ?? []).flatMap { points(series, $0.dropFirst().first, at: $0.first?.figure?.epochTime) }
  }
}

extension [ChartPoint] {
  /// The labels of the figures, in order.
  public var seriesNames: [String] {
    var seen = Set<String>()
    return map(\.series).filter { seen.insert($0).inserted }
  }

  /// One series in the order of time. Of a long one, each stretch keeps its lowest and highest
  /// point, which draws the same line at the width of a screen.
  public func line(of series: String) -> [ChartPoint] {
    let stretches = 300
    let all = filter { $0.series == series }.sorted { $0.time < $1.time }
    guard all.count > stretches * 2 else { return all }
    let extremes = (0..<stretches).flatMap { stretch in
      let range = stretch * all.count / stretches..<(stretch + 1) * all.count / stretches
      return [
        range.min { all[$0].value < all[$1].value }, range.max { all[$0].value < all[$1].value },
      ]
    }
    return Set(extremes.compactMap(\.self) + [0, all.count - 1]).sorted().map { all[$0] }
  }
}

/// A value that can be drawn as a time. One that names no zone is taken as the reader's own time.
public protocol ChartTime {
  var moment: Date? { get }
}

extension Double {
  /// The time of so many seconds since 1970, or of milliseconds if seconds would pass the year 5000.
  package var epochTime: Date { Date(timeIntervalSince1970: self < 1e11 ? self : self / 1000) }
}

extension Date: ChartTime {
  public var moment: Date? { self }
}

extension CalendarDay: ChartTime {
  public var moment: Date? { start(in: .current) }
}

extension Int: ChartTime {
  /// A year, or the digits of a month or a day.
  public var moment: Date? { String(self).moment }
}

extension String: ChartTime {
  /// `201612` as `2016-12`, and likewise a day. Other text stays.
  package var withDashes: String {
    guard [6, 8].contains(count), allSatisfy(\.isNumber) else { return self }
    return [prefix(4), dropFirst(4).prefix(2), dropFirst(6)].filter { !$0.isEmpty }.joined(
      separator: "-")
  }

  /// The start of a year, a month or a day, or a time as in ISO 8601.
  public var moment: Date? {
    if count <= 10 { return CalendarDay(String((withDashes + "-01-01").prefix(10)))?.moment }
    let decoder = DecantDecoder()
    decoder.timeZone = .current
    return try? decoder.decode(Date.self, from: JSONValue.string(self).description)
  }
}

extension Optional: ChartTime where Wrapped: ChartTime {
  public var moment: Date? { self?.moment }
}
