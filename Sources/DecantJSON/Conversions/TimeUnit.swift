import Foundation

/// A unit in which servers count the time since 1970.
enum TimeUnit: String, CaseIterable {
  case seconds, milliseconds, microseconds, nanoseconds

  /// In seconds: the years 1990 to 2100, and 1 to 9999 in any zone.
  private static let recent = 631_152_000.0...4_102_444_800.0
  private static let writable = -62_135_683_200.0...253_402_387_200.0

  /// The one unit in which the count is a recent time.
  init?(ofRecent count: Double) {
    guard let unit = Self.allCases.first(where: { Self.recent.contains(count / $0.perSecond) })
    else { return nil }
    self = unit
  }

  init?(_ form: Wire.DateForm) {
    switch form {
    case .epochSeconds: self = .seconds
    case .epochMilliseconds: self = .milliseconds
    case .epochMicroseconds: self = .microseconds
    case .iso8601, .zoneless, .spaced, .slashed, .day, .rfc2822, .ctime, .dotNet: return nil
    }
  }

  private var perSecond: Double {
    switch self {
    case .seconds: 1
    case .milliseconds: 1e3
    case .microseconds: 1e6
    case .nanoseconds: 1e9
    }
  }

  func date(_ count: Double) -> Date { Date(timeIntervalSince1970: count / perSecond) }

  /// The unit that the count is more likely in, if this one makes it no believable time.
  func likelierUnit(for count: Double) -> TimeUnit? {
    guard Self.writable.contains(count / perSecond) else {
      let fitting = Self.allCases.first { Self.writable.contains(count / $0.perSecond) }
      return count.isFinite ? fitting ?? .nanoseconds : nil
    }
    if self == .microseconds, let likely = TimeUnit(ofRecent: count), likely != self {
      return likely
    }
    // Recent seconds, read as milliseconds, are in early 1970. So are some birthdays, at midnight.
    guard self == .milliseconds, Self.recent.contains(count),
      count.truncatingRemainder(dividingBy: 86_400_000) != 0
    else { return nil }
    return .seconds
  }
}
