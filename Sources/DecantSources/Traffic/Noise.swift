import DecantJSON
import DecantSchema
import Foundation

/// Why an entry is no call to an API. The raw value names one of them in a note.
enum Noise: String, CaseIterable {
  case page = "page, script or picture"
  case preflight, redirect, beacon
  case notModified = "reply from the cache"
  case unanswered = "unanswered request"
  case bodiless = "call without its body"
  case broken = "broken entry"

  private static let beaconWords = Set(
    words: "analytics beacon collect csp log logs metrics ping pixel rum telemetry track tracking")
  private static let assetEndings = [".map", ".webmanifest", "manifest.json"]

  /// Nil if it is a call. `reply` is nil unless the entry's is JSON.
  init?(_ entry: Entry, at location: Location, reply: JSONValue?) {
    let status = entry.status ?? 200
    let last = location.segments.last?.lowercased() ?? ""
    if ["OPTIONS", "HEAD", "CONNECT"].contains(entry.method) {
      self = .preflight
    } else if !API.isToken(entry.method) {
      self = .broken
    } else if status < 200 {
      self = .unanswered
    } else if (300..<400).contains(status), status != 304 || reply == nil {
      self = status == 304 ? .notModified : .redirect
    } else if Self.assetEndings.contains(where: last.hasSuffix) {
      self = .page
    } else if reply != nil || entry.status == nil || entry.isStream && status < 300 {
      return nil
    } else if location.segments.suffix(2).contains(where: {
      Words($0).contains(anyOf: Self.beaconWords)
    }), entry.method != "DELETE" {
      self = .beacon
    } else if entry.replyType.contains("json"), entry.reply?.isEmpty == false {
      self = .broken
    } else if Self.isEmptyResult(entry, status: status) || entry.bringsFile(at: location) {
      return nil
    } else {
      self = entry.replyType.contains("json") ? .bodiless : .page
    }
  }

  /// A change may be answered with nothing, or with a word such as `OK`.
  private static func isEmptyResult(_ entry: Entry, status: Int) -> Bool {
    guard status != 204 else { return true }
    guard status < 300, entry.method != "GET" else { return false }
    guard let reply = entry.reply else {
      return entry.isFetchedByScript && entry.replyType == "text/plain"
    }
    return reply.isEmpty
      || reply.count < 64 && !entry.replyType.contains("image") && reply.first != UInt8(ascii: "<")
  }

  func counted(_ count: Int) -> String {
    let plural =
      switch self {
      case .page: "pages, scripts and pictures"
      case .notModified: "replies from the cache"
      case .bodiless: "calls without their bodies"
      case .broken: "broken entries"
      case .preflight, .redirect, .beacon, .unanswered: rawValue + "s"
      }
    return "\(count) \(count == 1 ? rawValue : plural)"
  }
}

extension Entry {
  /// What a page is made of, whoever loads it.
  private static let pageParts = [
    "html", "script", "css", "font", "wasm", "svg", "component", "json",
  ]

  /// Whether the reply is a file or a text that the API gives.
  package func bringsFile(at location: Location) -> Bool {
    guard (200..<300).contains(status ?? 0), status != 204, !replyType.isEmpty,
      !Self.pageParts.contains(where: replyType.contains)
    else { return false }
    let isAttached =
      replyHeaders[header: "content-disposition"]?.lowercased().hasPrefix("attachment") == true
    guard method == "GET" else {
      return isAttached || !replyType.hasPrefix("text/") && reply?.isEmpty != true
    }
    // A script also fetches a site's own files. Those are named as such, and are outside the API.
    let isNamedAsFile =
      location.segments.last?.contains(".") == true
      && !location.segments.prefix(2).contains(where: PathTemplate.isRoot)
    return isAttached || headers[header: "authorization"] != nil
      || isFetchedByScript && !isNamedAsFile
  }
}
