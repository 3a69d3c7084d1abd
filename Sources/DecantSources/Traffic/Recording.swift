import DecantJSON
import DecantSchema
import Foundation

/// The calls to one API, from any number of archives, collections and commands.
///
/// Each format gives ``Entry`` values. A ``Builder`` shows each to the ``Mask``, drops the ``Noise``,
/// and at the end keeps the hosts that ``HostRule`` chooses.
///
/// The calls have their real values, for inference and `check`. Whatever shows them takes ``masked``.
package struct Recording: Sendable {
  /// Stands for a host that a collection leaves to a variable without a value.
  static let unknownOrigin = "https://example.com"

  package var calls: [RecordedCall]
  /// What is secret or personal in the calls, and in the entries that were left out.
  package let mask: Mask
  /// The host that most of the API is at.
  package var mainHost = ""
  /// Each host that was called, also those that were left out.
  var allHosts: Set<String> = []
  /// By host: the credentials that its calls have had, and the export has stripped.
  package var strippedCredentials: [String: [API.Authentication]] = [:]
  private var isMasked = false
  /// The client's name, if the user gave one.
  package var name: String?
  /// The name of the first file, if the calls came from files.
  package var stem: String?
  /// The zone of its times that are written without one, if that is not UTC.
  package var timeZone: TimeZone?
  /// What was read, and what was left out.
  package var notes: [String] = []

  /// The same calls, with a stand-in for each value that is secret or personal.
  package var masked: Recording {
    guard !isMasked else { return self }
    var masked = self
    masked.calls = calls.compactMap { $0.masked(by: mask) }
    masked.isMasked = true
    return masked
  }

  init(calls: [RecordedCall], mask: Mask) {
    self.calls = calls
    self.mask = mask
  }
}
