import DecantJSON
import DecantSchema
import Foundation

/// A request and its reply as some tool wrote them down, before anything is made of them.
package struct Entry: Sendable {
  package typealias Field = (name: String, value: String)

  /// A part of a multipart body. A file's contents are not kept.
  package struct Part: Equatable, Sendable {
    package var name: String
    /// Nil for a file.
    package var text: String?
  }

  package var method: String
  package var address: String
  package var headers: [Field] = []
  package var body: String?
  /// The parts of a multipart body, where the tool lists them in place of its text.
  package var parts: [Part] = []
  /// Nil if the request was written down and never sent.
  package var status: Int?
  package var replyHeaders: [Field] = []
  /// Nil if the tool did not keep it.
  var reply: Data?
  /// The names that the tool gives to segments of the path, by their position.
  package var parameterNames: [Int: String] = [:]
  /// Items of the query that the tool knows of and did not send.
  package var unusedQuery: [String] = []
  package var summary: String?
  /// The values that the tool has marked as secret.
  var declaredSecrets: [String] = []
  /// The header or the item of the query that the tool says is the credential.
  var declaredCredential: String?
  /// Whether a page's script asked for it, as against its markup.
  var isFetchedByScript = false
  /// What the user should know about how it was read.
  var notes: [String] = []
  /// Why a command cannot be sent as its author meant it.
  var obstacle: Failure?

  init(method: String, address: String) {
    self.method = method.uppercased()
    self.address = address
  }

  package static let formType = "application/x-www-form-urlencoded"
  package static let multipartType = "multipart/form-data"

  /// The media type of the request's body, without its parameters.
  package var bodyType: String { Self.essence(of: headers[header: "content-type"]) }

  /// Servers send JSON under any media type, but a bare `7` is JSON only if they say so.
  var mayHaveJSON: Bool {
    let first = reply?.first { !" \t\r\n".utf8.contains($0) && $0 < 0x80 && $0 != 0 }
    return first == UInt8(ascii: "{") || first == UInt8(ascii: "[") || replyType.contains("json")
  }

  package var replyType: String { Self.essence(of: replyHeaders[header: "content-type"]) }

  /// Whether the reply is server-sent events or JSON Lines.
  package var isStream: Bool { replyType == Self.eventsType || Self.isLines(replyType) }

  package static let eventsType = "text/event-stream"

  /// Whether a media type is one of those that have a JSON value on each line.
  package static func isLines(_ type: String) -> Bool {
    ["ndjson", "jsonl", "json-seq", "stream+json"].contains(where: type.contains)
  }

  /// A media type without its parameters, in lower case.
  package static func essence(of type: String?) -> String {
    (type ?? "").prefix { $0 != ";" }.lowercased().filter { !$0.isWhitespace }
  }

  /// Text as one segment of a path, or one value of a query.
  package static func escaping(_ text: String) -> String {
    let unreserved = CharacterSet.urlHostAllowed.subtracting(.init(charactersIn: "&=+;[]"))
    return text.addingPercentEncoding(withAllowedCharacters: unreserved) ?? ""
  }
}

extension [Entry.Field] {
  /// The value of the first header of this name, which must be in lower case.
  package subscript(header name: String) -> String? {
    first { $0.name.utf8.count == name.utf8.count && $0.name.lowercased() == name }?.value
  }

  /// The fields of a query or a form.
  package init(form text: some StringProtocol) {
    func plain(_ part: some StringProtocol) -> String {
      guard part.utf8.contains(where: "%+".utf8.contains) else { return String(part) }
      let spaced = String(part).replacing("+", with: " ")
      return spaced.removingPercentEncoding ?? spaced
    }
    self = text.split(separator: "&").map { item in
      let name = item.prefix { $0 != "=" }
      return (plain(name), plain(item.dropFirst(name.count + 1)))
    }
  }

  /// A list of objects that each have a name and a value. Postman marks those that it leaves out.
  init(listed list: JSONValue?) {
    self = (list?.arrayValue ?? []).compactMap { item in
      guard let name = (item["key"] ?? item["name"])?.stringValue, item["disabled"] != true else {
        return nil
      }
      return (name, item["value"]?.scalarText ?? "")
    }
  }

  /// As a query or a form has them.
  package var formText: String {
    map { Entry.escaping($0.name) + "=" + Entry.escaping($0.value) }.joined(separator: "&")
  }
}
