import DecantJSON
import DecantSchema
import Foundation

extension TimeZone {
  /// The zone that the user names: `Europe/Paris`, `UTC` or `+02:00`.
  ///
  /// An abbreviation such as CST is refused, although Foundation would pick one of its meanings.
  package init(naming name: String) throws {
    if name == "UTC" || name == "GMT" {
      self = .gmt
    } else if let offset = DateText.offset(name), let zone = TimeZone(secondsFromGMT: offset) {
      self = zone
    } else if name.contains("/"), let zone = TimeZone(identifier: name) {
      self = zone
    } else {
      throw Failure.unknown(
        "time zone", name, among: TimeZone.knownTimeZoneIdentifiers,
        otherwise: "Write a place such as Europe/Paris, or an offset such as +02:00.")
    }
  }
}
