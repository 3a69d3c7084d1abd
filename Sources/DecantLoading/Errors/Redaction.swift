import Foundation

/// Keeps the secrets of a request out of messages.
package enum Redaction {
  /// An address without user info, query values or fragment. It works on text, since addresses
  /// that do not parse get into messages too.
  package static func address(_ text: String) -> String {
    let (location, query) = split(withoutUserInfo(text))
    return location + hidingValues(in: query)
  }

  package static func withoutUserInfo(_ address: String) -> String {
    // An unescaped "/", "?" or "#" in a password hides where the user info ends.
    let hasUserInfo =
      #"^([A-Za-z][A-Za-z0-9+.-]*:/+)?([^/?#]*|[^/?#:@]*:(?![0-9]*([/?#]|$))[^@]*)@"#
    guard address.utf8.contains(UInt8(ascii: "@")),
      let match = address.range(of: hasUserInfo, options: .regularExpression)
    else { return address }
    let scheme = address.range(of: "^[A-Za-z][A-Za-z0-9+.-]*:/+", options: .regularExpression)
    return (scheme.map { String(address[$0]) } ?? "") + address[match.upperBound...]
  }

  /// Text from a server without the request's secrets, which error pages like to repeat.
  static func serverText(_ text: String, answering request: Request?) -> String {
    guard let request else { return text }
    let queryValues = items(in: split(request.url.absoluteString).query).map(\.value)
    let headerWords = request.headers.filter { !$0.hasPrefix("accept") }.values.values
      .flatMap { $0.split { " ;=,".contains($0) } }.map(String.init)
    var body = request.body ?? Data()
    if let sent = request.call?.body, case .multipart = sent.kind, let fields = try? sent.object() {
      body = fields.data
    }
    let values = queryValues + tokens(in: body, repeatedIn: text)
    // Hiding every "1" would garble the text and protect nothing.
    return (values + values.compactMap(\.removingPercentEncoding) + headerWords)
      .filter { $0.count > 3 }.sorted { $0.count > $1.count }
      .reduce(text) { $0.replacingOccurrences(of: $1, with: "…") }
  }

  /// Shorter values of a body are words rather than secrets.
  private static let shortestToken = 8

  /// The values of a form or of JSON that could be a token or a password, and may be in the text.
  private static func tokens(in body: Data, repeatedIn text: String) -> [String] {
    func texts(in value: JSONValue) -> [String] {
      value.stringValue.map { [$0] }
        ?? (value.arrayValue ?? value.objectValue?.values ?? []).flatMap(texts)
    }
    func fields() -> [String] {
      let values = items(in: String(data: body, encoding: .utf8) ?? "").map(\.value)
      return values + values.compactMap(\.removingPercentEncoding)
    }
    // A large body has too many values to search the text for each.
    let bytes = Array(text.utf8)
    let starts = Set(bytes.indices.map { bytes[$0...].prefix(shortestToken) })
    let json = try? DecantDecoder().decode(JSONValue.self, from: body)
    let found = (json.map(texts) ?? fields()).filter {
      starts.contains(ArraySlice($0.utf8.prefix(shortestToken))) && $0.count >= shortestToken
    }
    return Array(Set(found))
  }

  private static func split(_ address: String) -> (location: String, query: String) {
    let bytes = address.utf8.prefix { $0 != UInt8(ascii: "#") }
    let location = bytes.prefix { $0 != UInt8(ascii: "?") }
    return (
      String(decoding: location, as: UTF8.self),
      String(decoding: bytes.dropFirst(location.count + 1), as: UTF8.self)
    )
  }

  private static func hidingValues(in query: String) -> String {
    let names = items(in: query).map { $0.name.map { "\($0)=…" } ?? "…" }
    return names.isEmpty ? "" : "?" + names.joined(separator: "&")
  }

  /// An item that is not `name=value` counts as a value: it may be a bare token, padding included.
  private static func items(in query: String) -> [(name: String?, value: String)] {
    query.utf8.split(separator: UInt8(ascii: "&")).map { item in
      let parts = item.split(separator: UInt8(ascii: "="), maxSplits: 1)
        .map { String(decoding: $0, as: UTF8.self) }
      return parts.count == 2 && parts[1] != "="
        ? (parts[0], parts[1]) : (nil, String(decoding: item, as: UTF8.self))
    }
  }
}
