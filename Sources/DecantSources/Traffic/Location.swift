import DecantLoading
import Foundation

/// An http or https address, taken apart as it was written.
///
/// Recordings hold addresses that `URLComponents` refuses or escapes a second time.
package struct Location: Sendable {
  /// The scheme, the host and the port, in lower case.
  package let origin: String
  /// With their escapes.
  package let segments: [String]
  package let endsInSlash: Bool
  /// Without the `?`, and with its escapes.
  package let queryText: String
  package let query: [Entry.Field]

  /// Nil unless it has a host that a request could go to.
  package init?(_ address: String) {
    let written = AddressParts(Redaction.withoutUserInfo(address))
    let parts = written.location.split(separator: "/").map(String.init)
    guard parts.count >= 2, ["http:", "https:"].contains(parts[0].lowercased()) else { return nil }
    let usualPort = parts[0].count == 5 ? ":80" : ":443"
    origin =
      "\(parts[0])//\(parts[1].dropLast(parts[1].hasSuffix(usualPort) ? usualPort.count : 0))"
      .lowercased()
    guard URL(string: origin)?.host?.isEmpty == false else { return nil }
    segments = parts.dropFirst(2).map { part in
      guard !part.utf8.allSatisfy({ $0.isLetterOrDigit || "-_.".utf8.contains($0) }) else {
        return part
      }
      return Form.escaping(part, keeping: "!$&'()*+,/:;=@")
    }
    endsInSlash = written.location.hasSuffix("/") && parts.count > 2
    queryText = String(written.queryText)
    query = written.query
  }

  /// The host, with its port if that is not the usual one.
  package var host: String { String(origin.drop { $0 != "/" }.dropFirst(2)) }

  package var path: String { "/" + segments.joined(separator: "/") + (endsInSlash ? "/" : "") }

  /// The path and the query.
  package var target: String { path + (queryText.isEmpty ? "" : "?" + queryText) }
}
