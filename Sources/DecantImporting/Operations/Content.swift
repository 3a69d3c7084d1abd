import DecantSchema
import DecantSources

/// A body of a request or a reply, in one of its media types.
struct Content {
  /// What its media type and its schema make of it.
  enum Kind {
    case json, form, multipart, text, bytes
    /// Server-sent events, or JSON Lines.
    case events, lines
    /// Any media type, and no schema that would tell more.
    case undeclared
  }

  /// As the spec writes it, with any parameters.
  let declaredType: String
  let kind: Kind
  /// What holds the schema and the encodings. Swagger has none.
  let node: SpecNode?
  let schema: SpecNode?
  /// The name that the spec has for it.
  let name: String?

  init(
    _ declaredType: String, node: SpecNode?, schema: SpecNode?, name: String?, types: TypeImporter
  ) {
    self.declaredType = declaredType
    self.node = node
    self.schema = schema
    self.name = name
    let alternatives = schema.map { types.expand([[$0]]).alternatives } ?? []
    kind = Self.kind(of: Entry.essence(of: declaredType), holding: alternatives)
  }

  var mediaType: String { Entry.essence(of: declaredType) }

  /// The declared type, if it can be a header's value.
  var headerValue: String? {
    let isPrintable = declaredType.unicodeScalars.allSatisfy { (" "..."~").contains($0) }
    return isPrintable && mediaType.contains("/") ? declaredType : nil
  }

  /// The same, if it is one type and no range of them.
  var exactType: String? { mediaType.contains("*") ? nil : headerValue }

  var isStream: Bool { kind == .events || kind == .lines }

  var choice: TypeImporter.Choice { schema.map { [[$0]] } ?? [] }

  private static func kind(of type: String, holding alternatives: [Alternative]) -> Kind {
    let kinds = alternatives.kinds
    if type == Entry.eventsType { return .events }
    if Entry.isLines(type) { return .lines }
    if type == Entry.formType { return .form }
    if type == Entry.multipartType { return .multipart }
    if !alternatives.isEmpty, alternatives.allSatisfy(\.isFile) { return .bytes }
    if type.contains("json") { return .json }
    if type == "*/*" || type == "application/*" {
      return kinds.isEmpty ? .undeclared : kinds == [.string] ? .text : .json
    }
    let isText = ["xml", "yaml", "javascript", "graphql"].contains(where: type.hasSuffix)
    return type.hasPrefix("text/") || isText && !type.hasPrefix("image/") ? .text : .bytes
  }
}

extension [Content] {
  /// The one that is JSON. Plain JSON comes before a vendor's kind of it.
  var json: Content? {
    let all = filter { $0.kind == .json }
    return all.first { $0.mediaType == "application/json" } ?? all.first { $0.exactType != nil }
      ?? all.first
  }

  func first(_ kind: Content.Kind) -> Content? { first { $0.kind == kind } }

  /// Their types as a header lists them, or nil if any type will do.
  var listed: String? {
    let types = compactMap(\.headerValue).distinct
    return types.isEmpty || contains { $0.mediaType == "*/*" } ? nil : types.joined(separator: ", ")
  }
}

extension Alternative {
  /// Whether it is bytes as they are, in any of the ways that OpenAPI has had to say so.
  var isFile: Bool {
    let hasOwnType = text("contentMediaType") != nil && text("contentEncoding") == nil
    let isJSONText = text("contentMediaType")?.contains("json") == true
    return text("format") == "binary" || text("type") == "file" || hasOwnType && !isJSONText
  }

  /// `format: byte` does not count, since Java's frameworks write that for bytes as they are.
  var isBase64: Bool { text("format") == "base64" || text("contentEncoding") == "base64" }
}
