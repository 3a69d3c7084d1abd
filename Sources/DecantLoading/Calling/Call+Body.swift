import Foundation

extension Loader.Call {
  /// What a call sends. A value that is nil gives no body at all.
  public struct Body: Sendable {
    enum Kind {
      case absent, json, text, bytes
      case form(styles: [String: Style])
      case multipart(Multipart)
      case file(Loader.Upload)
      case graphQL(isPersisted: Bool)
      case jsonRPC(isNotification: Bool)
    }

    let kind: Kind
    let contentType: String
    /// JSON, unless the body is the caller's own text or bytes. It is made when the call is sent.
    let contents: @Sendable () throws(LoadFailure) -> Data
    /// What replaces some of its properties, variables or named parameters.
    var changes = JSONValue.Object()

    /// A value as JSON. Without an encoder, dates are written in ISO 8601.
    public static func json(
      _ value: some Encodable & Sendable, encoder: JSONEncoder? = nil,
      contentType: String = "application/json"
    ) -> Body {
      encoding(value, as: .json, contentType: contentType, with: encoder)
    }

    /// A value's properties as the fields of a form, each in its style or else as in a query.
    public static func form(_ value: some Encodable & Sendable, styles: [String: Style] = [:])
      -> Body
    {
      encoding(value, as: .form(styles: styles), contentType: "application/x-www-form-urlencoded")
    }

    /// A value's properties as the parts of a `multipart/form-data` body.
    ///
    /// A ``Loader/Upload`` is a file, an object is JSON, and an array has a part for each item.
    ///
    /// - Parameters:
    ///   - value: The properties.
    ///   - contentTypes: The types of parts, by name. A file's own type comes first.
    ///   - styles: The styles of properties that are written as in a form.
    public static func multipart(
      _ value: some Encodable & Sendable, contentTypes: [String: String] = [:],
      styles: [String: Style] = [:]
    ) -> Body {
      let layout = Multipart(contentTypes: contentTypes, styles: styles)
      return encoding(value, as: .multipart(layout), contentType: Multipart.mediaType)
    }

    /// Names and values as the parts of a `multipart/form-data` body.
    public static func multipart(fields: Values, contentTypes: [String: String] = [:]) -> Body {
      let layout = Multipart(contentTypes: contentTypes, styles: [:])
      return Body(kind: .multipart(layout), contentType: Multipart.mediaType) {
        () throws(LoadFailure) in
        try Loader.Call.members(fields).data
      }
    }

    /// Text, in UTF-8.
    public static func text(_ text: String?, contentType: String = "text/plain; charset=utf-8")
      -> Body
    {
      guard let text else { return absent }
      return Body(kind: .text, contentType: contentType) { Data(text.utf8) }
    }

    /// Bytes as they are.
    public static func data(_ data: Data, contentType: String) -> Body {
      Body(kind: .bytes, contentType: contentType) { data }
    }

    /// The bytes of a file. Its own type comes before `contentType`, which may be a list or have a
    /// wildcard: the file's name then decides.
    public static func file(_ file: Loader.Upload?, contentType: String? = nil) -> Body {
      guard let file else { return absent }
      return Body(kind: .file(file), contentType: file.contentType(among: contentType)) { Data() }
    }

    /// The same body with another value for one property, variable or named parameter.
    public func setting(_ key: String, to value: JSONValue) -> Body {
      var body = self
      body.changes[key] = value
      return body
    }

    private static let absent = Body(kind: .absent, contentType: "") { Data() }

    private static func encoding(
      _ value: some Encodable & Sendable, as kind: Kind, contentType: String,
      with encoder: JSONEncoder? = nil
    ) -> Body {
      guard (value as? any OptionalValue)?.isAbsent != true else { return absent }
      return Body(kind: kind, contentType: contentType) { () throws(LoadFailure) in
        try Data(sending: value, with: encoder)
      }
    }
  }
}

extension Loader.Call.Body {
  /// A body as it is sent.
  struct Encoded {
    let contentType: String
    var pieces: [BodyPiece] = []
  }

  /// Whether it may be of any size, and so take any time.
  var isUpload: Bool {
    switch kind {
    case .bytes, .multipart, .file: true
    case .absent, .json, .text, .form, .graphQL, .jsonRPC: false
    }
  }

  func encoded() throws(LoadFailure) -> Encoded? {
    let data: Data
    switch kind {
    case .absent:
      // A change, such as the flag that asks for a stream, must be sent all the same.
      guard !changes.isEmpty else { return nil }
      return Encoded(
        contentType: "application/json", pieces: [.data(changes.data)])
    case .file(let file):
      return Encoded(contentType: contentType, pieces: [file.contents])
    case .multipart(let layout):
      let files = UploadList()
      return try layout.encode(object(listing: files), files: files)
    case .form(let styles):
      data = Data(try Form.escapedFields(of: object(), styles: styles).joined(separator: "&").utf8)
    case .graphQL:
      data = try operation().data
    case .json, .text, .bytes, .jsonRPC:
      data = changes.isEmpty ? try contents() : try object().data
    }
    return Encoded(contentType: contentType, pieces: [.data(data)])
  }

  /// The value of one of its properties, variables or named parameters.
  func value(for key: String) -> JSONValue? {
    let members = try? object()
    guard let parametersKey else { return members?[key] }
    return members?[parametersKey]?[key]
  }

  mutating func set(_ value: JSONValue, for key: String) throws(LoadFailure) {
    _ = try object()
    changes[key] = value
  }

  /// Its JSON, with the changes. The files of a multipart body go to the list instead.
  func object(listing files: UploadList = UploadList()) throws(LoadFailure) -> JSONValue.Object {
    let data: Data
    switch kind {
    case .absent: return changes
    case .multipart: data = try files.collect(from: contents)
    case .json, .text, .bytes, .form, .file, .graphQL, .jsonRPC: data = try contents()
    }
    guard var members = (try? DecantDecoder().decode(JSONValue.self, from: data))?.objectValue
    else { throw .invalidRequest("its body must be an object to have fields") }
    for (key, value) in changes {
      if let parametersKey {
        var parameters = members[parametersKey] ?? [:]
        parameters[key] = value
        members[parametersKey] = parameters
      } else {
        members[key] = value
      }
    }
    return members
  }

  private var parametersKey: String? {
    switch kind {
    case .graphQL: "variables"
    case .jsonRPC: "params"
    case .absent, .json, .text, .bytes, .form, .multipart, .file: nil
    }
  }
}
