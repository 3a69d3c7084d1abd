import Foundation

extension Loader {
  /// A file to send, from memory or from disk.
  ///
  /// It can be a property of a model. In a multipart body it is a part of its own, and in JSON it
  /// is Base64 text.
  public struct Upload: Hashable, Sendable {
    /// The name that the server is told.
    public var name: String?
    /// The media type. Without one, the call's or that of the name's extension is sent.
    public var contentType: String?

    let contents: BodyPiece

    /// Creates a file from bytes in memory.
    public init(_ data: Data, name: String? = nil, contentType: String? = nil) {
      contents = .data(data)
      self.name = name
      self.contentType = contentType
    }

    /// Creates a file that is read from disk as it is sent, and never held in memory.
    public init(contentsOf url: URL, name: String? = nil, contentType: String? = nil) {
      contents = .file(url)
      self.name = name ?? url.lastPathComponent
      self.contentType = contentType
    }

    /// - Parameter accepted: The types that the server takes, which may have wildcards.
    func contentType(among accepted: String?) -> String {
      if let contentType { return contentType }
      let ending = name?.split(separator: ".").dropFirst().last?.lowercased()
      let guess = ending.flatMap { Self.mediaTypes[$0] }
      let choices = FieldSyntax.members(of: accepted ?? "")
      if let guess, choices.contains(where: { guess.hasPrefix($0.prefix { $0 != "*" }) }) {
        return guess
      }
      return choices.first { !$0.contains("*") } ?? guess ?? "application/octet-stream"
    }

    private static let mediaTypes = [
      "csv": "text/csv", "gif": "image/gif", "heic": "image/heic", "html": "text/html",
      "jpeg": "image/jpeg", "jpg": "image/jpeg", "json": "application/json", "m4a": "audio/mp4",
      "mov": "video/quicktime", "mp3": "audio/mpeg", "mp4": "video/mp4", "pdf": "application/pdf",
      "png": "image/png", "svg": "image/svg+xml", "txt": "text/plain", "wav": "audio/wav",
      "webp": "image/webp", "xml": "application/xml", "zip": "application/zip",
    ]
  }
}

extension Loader.Upload: Codable {
  public init(from decoder: any Decoder) throws {
    self.init(try decoder.singleValueContainer().decode(Data.self))
  }

  public func encode(to encoder: any Encoder) throws {
    var container = encoder.singleValueContainer()
    if let list = UploadList.current {
      try container.encode(list.add(self))
    } else {
      try container.encode(BodyPiece.joined([contents]))
    }
  }
}

/// Takes the files out of a value as it is encoded, and leaves a mark in the place of each.
final class UploadList: Sendable {
  @TaskLocal fileprivate static var current: UploadList?

  /// What each mark starts with. No other text can be expected to hold it.
  let prefix = UUID().uuidString

  private let files = Locked<[String: Loader.Upload]>([:])

  subscript(mark: String) -> Loader.Upload? { files.withLock { $0[mark] } }

  func collect(from encode: () throws(LoadFailure) -> Data) throws(LoadFailure) -> Data {
    let result = Self.$current.withValue(self) { Result(catching: encode) }
    return try result.get()
  }

  fileprivate func add(_ file: Loader.Upload) -> String {
    files.withLock { files in
      let mark = prefix + String(files.count)
      files[mark] = file
      return mark
    }
  }
}
