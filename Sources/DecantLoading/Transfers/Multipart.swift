import Foundation

/// Writes an object's properties as `multipart/form-data` (RFC 7578).
struct Multipart {
  static let mediaType = "multipart/form-data"

  private struct Part {
    let name: String
    var fileName: String?
    var contentType: String?
    let contents: BodyPiece
  }

  let contentTypes: [String: String]
  let styles: [String: Loader.Call.Style]

  func encode(_ members: JSONValue.Object, files: UploadList) throws(LoadFailure)
    -> Loader.Call.Body.Encoded
  {
    var parts: [Part] = []
    for (name, value) in members {
      let items: [(name: String, value: JSONValue)] =
        try styles[name]?.fields(of: value, named: name).map { ($0.name, .string($0.text)) }
        ?? (value.arrayValue ?? [value]).map { (name, $0) }
      for item in items where !item.value.isNull {
        parts.append(
          try part(item.value, named: item.name, declaredType: contentTypes[name], files: files))
      }
    }
    // It is random, so nobody can put it into a file.
    let boundary = "decant-" + UUID().uuidString
    var pieces: [BodyPiece] = []
    // A server that stores a file as it arrives needs the other fields first.
    for part in parts.filter({ $0.fileName == nil }) + parts.filter({ $0.fileName != nil }) {
      let head = "--\(boundary)\r\n\(try Self.headers(of: part))\r\n"
      pieces += [.data(Data(head.utf8)), part.contents, .data(Data("\r\n".utf8))]
    }
    pieces.append(.data(Data("--\(boundary)--\r\n".utf8)))
    return .init(contentType: "\(Self.mediaType); boundary=\(boundary)", pieces: pieces)
  }

  private func part(
    _ value: JSONValue, named name: String, declaredType: String?, files: UploadList
  ) throws(LoadFailure) -> Part {
    if let file = value.stringValue.flatMap({ files[$0] }) {
      // Servers take a part without a file name for text.
      return Part(
        name: name, fileName: file.name ?? name, contentType: file.contentType(among: declaredType),
        contents: file.contents)
    }
    let scalar = Form.text(of: value)
    let text = scalar ?? value.description
    guard !text.contains(files.prefix) else {
      throw .invalidRequest("a file inside \(name) cannot be a part of its own")
    }
    let declared = FieldSyntax.members(of: declaredType ?? "").first { !$0.contains("*") }
    let contentType = declared ?? (scalar == nil ? "application/json" : nil)
    return Part(name: name, contentType: contentType, contents: .data(Data(text.utf8)))
  }

  private static func headers(of part: Part) throws(LoadFailure) -> String {
    var text = "Content-Disposition: form-data; name=" + quoted(part.name)
    if let fileName = part.fileName { text += "; filename=" + quoted(fileName) }
    if let contentType = part.contentType {
      guard FieldSyntax.isValue(contentType) else { throw .invalidHeader("Content-Type") }
      text += "\r\nContent-Type: " + contentType
    }
    return text + "\r\n"
  }

  /// As browsers do, it escapes only what would end the name, and leaves the rest in UTF-8.
  private static func quoted(_ name: String) -> String {
    let escaped = name.unicodeScalars.map { scalar in
      let isSpecial = scalar < " " || scalar == "\"" || scalar == "\\"
      return isSpecial ? Form.escaping(String(scalar)) : String(scalar)
    }
    return "\"" + escaped.joined() + "\""
  }
}
