import DecantJSON
import DecantSchema
import Foundation

/// What a recorded request has sent.
package enum RecordedBody: Sendable {
  case json(JSONValue)
  /// The fields as an object. Brackets in their names have become objects and arrays.
  case form(JSONValue)
  /// The parts as an object, with the names of those that are files.
  case multipart(JSONValue, files: Set<String>)
  case text
  case file

  /// Stands for a file's contents. It is Base64, as an upload is to all but the client.
  private static let fileText = "file"

  /// Nil if it has sent nothing.
  init?(of entry: Entry) {
    let (text, type) = (entry.body ?? "", entry.bodyType)
    guard entry.method != "GET" else { return nil }
    if type == Entry.multipartType {
      let parts = entry.parts.isEmpty ? Self.parts(in: text) : entry.parts
      let fields = parts.reduce([:] as JSONValue) {
        $0.adding($1.text ?? Self.fileText, at: [$1.name])
      }
      self = .multipart(fields, files: Set(parts.filter { $0.text == nil }.map(\.name)))
    } else if text.isEmpty {
      // Browsers leave a file's contents out of their exports.
      let isFile =
        !type.isEmpty && !type.contains("json") && type != Entry.formType
        && !type.hasPrefix("text/")
      guard isFile, entry.headers[header: "content-length"] != "0" else { return nil }
      self = .file
    } else if type.hasPrefix("application/graphql"), GraphQLDocument(text) != nil {
      self = .json(["query": .string(text)])
    } else if let json = JSONValue(parsing: Data(text.utf8)),
      json.scalarText == nil || type.contains("json")
    {
      // This comes before a form, since curl calls everything that unless it is told otherwise.
      guard !json.isNull else { return nil }
      self = .json(json)
    } else if type == Entry.formType {
      self = .form(Self.fields(in: text))
    } else {
      self = type.hasPrefix("text/") || type.hasSuffix("xml") ? .text : .file
    }
  }

  package var value: JSONValue? {
    switch self {
    case .json(let value), .form(let value), .multipart(let value, _): value
    case .text, .file: nil
    }
  }

  func mapValue(_ change: (JSONValue) -> JSONValue) -> RecordedBody {
    switch self {
    case .json(let value): .json(change(value))
    case .form(let value): .form(change(value))
    case .multipart(let value, let files): .multipart(change(value), files: files)
    case .text, .file: self
    }
  }

  private static func fields(in form: String) -> JSONValue {
    [Entry.Field](form: form).reduce([:]) { form, field in
      let keys = field.name.split(separator: "[").map { String($0.prefix { $0 != "]" }) }
      // `tags[]` is one name, which comes once for each value.
      let isNested = (2...8).contains(keys.count) && !keys.contains("")
      return form.adding(field.value, at: isNested ? keys[...] : [field.name])
    }
  }

  /// The first line of a multipart body is what stands between its parts (RFC 7578).
  private static func parts(in text: String) -> [Entry.Part] {
    let boundary = String(text.prefix { !$0.isNewline })
    guard boundary.hasPrefix("--") else { return [] }
    return text.components(separatedBy: boundary).compactMap { piece in
      let halves = piece.replacing("\r\n", with: "\n").components(separatedBy: "\n\n")
      guard let name = halves[0].firstMatch(of: /[; ]name="?([^";\n]*)/)?.1 else { return nil }
      let value = halves.dropFirst().joined(separator: "\n\n").dropLast()
      return Entry.Part(
        name: String(name), text: halves[0].contains("filename") ? nil : String(value))
    }
  }
}

extension JSONValue {
  fileprivate func adding(_ text: String, at keys: ArraySlice<String>) -> JSONValue {
    guard let key = keys.first else {
      return self == [:] ? .string(text) : .array((arrayValue ?? [self]) + [.string(text)])
    }
    if var items = self == [:] ? [] : arrayValue, let index = Int(key),
      (0...items.count).contains(index)
    {
      if index == items.count { items.append([:]) }
      items[index] = items[index].adding(text, at: keys.dropFirst())
      return .array(items)
    }
    var members = objectValue ?? [:]
    members[key] = (members[key] ?? (key.hasSuffix("[]") ? [] : [:])).adding(
      text, at: keys.dropFirst())
    return .object(members)
  }
}
