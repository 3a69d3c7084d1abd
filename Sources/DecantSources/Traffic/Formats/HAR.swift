import DecantJSON
import Foundation

/// HTTP Archive, which browsers and proxies export.
enum HAR {
  /// Whether the start of a document is that of an archive.
  static func describes(_ outline: DocumentOutline) -> Bool {
    outline.has("log", "entries")
      && (outline.has("log", "entries", "request") || outline.has("log", "creator")
        || outline.has("log", "version"))
  }

  /// Gives each entry in turn, or nil for a broken one. Only one is in memory at a time.
  static func forEachEntry(in input: Input, _ body: (Entry?) -> Void) throws {
    try input.forEachRecord(
      at: ["log", "entries"], reading: { try $0.json() }, { body(entry($0)) })
  }

  private static func entry(_ json: JSONValue) -> Entry? {
    guard let request = json["request"], let method = request["method"]?.stringValue,
      let address = request["url"]?.stringValue, let response = json["response"],
      let status = response["status"]?.scalarText.flatMap({
        Conversion.integer(Int.self, fromText: $0)
      })
    else { return nil }
    var entry = Entry(method: method, address: address)
    entry.headers = .init(listed: request["headers"])
    if entry.headers[header: "cookie"] == nil {
      entry.headers += [Entry.Field](listed: request["cookies"]).map { ("Cookie", "\($0)=\($1)") }
    }
    if let sent = request["postData"] {
      let text = contents(of: sent).map { String(decoding: $0, as: UTF8.self) } ?? ""
      entry.headers += sent["mimeType"]?.stringValue.map { [("Content-Type", $0)] } ?? []
      if entry.bodyType == Entry.multipartType, text.isEmpty {
        entry.parts = (sent["params"]?.arrayValue ?? []).compactMap(part)
      } else {
        entry.body = text.isEmpty ? [Entry.Field](listed: sent["params"]).formText : text
      }
    }
    entry.isFetchedByScript =
      json["_resourceType"] == "fetch" || json["_resourceType"] == "xhr"
      || entry.headers[header: "sec-fetch-dest"] == "empty"
    entry.status = status
    entry.replyHeaders = .init(listed: response["headers"])
    entry.replyHeaders += [Entry.Field](listed: response["cookies"]).map {
      ("Set-Cookie", "\($0)=\($1)")
    }
    let content = response["content"] ?? [:]
    entry.replyHeaders += content["mimeType"]?.stringValue.map { [("Content-Type", $0)] } ?? []
    // A size without a text is a body that the tool dropped.
    let isEmpty = (content["size"]?.intValue ?? 0) <= 0
    entry.reply = contents(of: content) ?? (isEmpty ? Data() : nil)
    return entry
  }

  private static func part(_ json: JSONValue) -> Entry.Part? {
    let text = json["value"]?.scalarText
    let isFile = json["fileName"] != nil || text == "(binary)"
    return json["name"]?.stringValue.map { Entry.Part(name: $0, text: isFile ? nil : text ?? "") }
  }

  private static func contents(of body: JSONValue) -> Data? {
    guard let text = body["text"]?.stringValue, !text.isEmpty else { return nil }
    // Some tools write "base64" over plain text, and JSON starts with what Base64 never has.
    let isEncoded =
      body["encoding"]?.stringValue?.lowercased() == "base64"
      && !text.utf8.prefix(16).contains { #"{[""#.utf8.contains($0) }
    return (isEncoded ? Data(base64Encoded: text, options: .ignoreUnknownCharacters) : nil)
      ?? Data(text.utf8)
  }
}
