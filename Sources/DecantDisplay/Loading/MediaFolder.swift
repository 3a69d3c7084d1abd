import Foundation

/// Finds pictures and sounds by name, whatever their letter case, scale and extension.
public struct MediaFolder: Sendable {
  package enum Kind {
    case image, audio

    private static let imageTypes = [
      "avif", "bmp", "gif", "heic", "jpeg", "jpg", "png", "svg", "webp",
    ]
    private static let audioTypes = [
      "aac", "aif", "aiff", "flac", "m4a", "mp3", "oga", "ogg", "opus", "wav",
    ]

    /// Nil for a file that is neither a picture nor a sound.
    package init?(path: String) {
      let type = MediaFolder.type(of: path)
      guard Self.imageTypes.contains(type) || Self.audioTypes.contains(type) else { return nil }
      self = Self.imageTypes.contains(type) ? .image : .audio
    }
  }

  /// What counts of a name: `Sky/Full Moon@2x.png` has the key `full-moon` and the scale 2.
  package struct Name {
    package let key: String
    let scale: Int

    package init(_ path: String) {
      var name = (path.split(separator: "/").last ?? "").lowercased()[...]
      if Kind(path: path) != nil, let dot = name.lastIndex(of: ".") { name = name[..<dot] }
      let scale = (1...3).first { name.hasSuffix("@\($0)x") }
      if scale != nil { name = name.dropLast(3) }
      key = String(name.map { $0 == " " || $0 == "_" ? "-" : $0 })
      self.scale = scale ?? 1
    }
  }

  /// Only a browser shows or plays these.
  private static let webTypes = ["oga", "ogg", "opus", "svg"]

  /// The path of the sharpest file for each key.
  package private(set) var paths: [Kind: [String: String]] = [:]
  private let folder: URL?

  public init(_ folder: URL?) {
    let paths = folder.flatMap { FileManager.default.subpaths(atPath: $0.path) } ?? []
    self.init(paths.filter { !Self.webTypes.contains(Self.type(of: $0)) }, in: folder)
  }

  package init(_ files: [String], in folder: URL?) {
    self.folder = folder
    for path in files.sorted() {
      guard let kind = Kind(path: path) else { continue }
      let name = Name(path)
      if let rival = paths[kind]?[name.key], Name(rival).scale >= name.scale { continue }
      paths[kind, default: [:]][name.key] = path
    }
  }

  /// The first of some texts that is an http(s) address, or the name of a picture.
  public func image(_ texts: [String?]) -> URL? {
    texts.compactMap { $0.flatMap { find(.image, $0) } }.first
  }

  /// The first of some texts that is an http(s) address, or the name of a sound.
  public func audio(_ texts: [String?]) -> URL? {
    texts.compactMap { $0.flatMap { find(.audio, $0) } }.first
  }

  private func find(_ kind: Kind, _ text: String) -> URL? {
    if let address = text.webAddress { return address }
    guard let files = paths[kind] else { return nil }
    // The data may name a file of another type, such as moon.tiff for moon.png.
    let type = Self.type(of: text)
    let hasType = !type.isEmpty && type.allSatisfy { $0.isASCII && ($0.isLetter || $0.isNumber) }
    let stem = hasType ? String(text.dropLast(type.count + 1)) : text
    let path = files[Name(text).key] ?? files[Name(stem).key]
    return path.flatMap { folder?.appendingPathComponent($0, isDirectory: false) }
  }

  private static func type(of path: String) -> String {
    path.lastIndex(of: ".").map { path[$0...].dropFirst().lowercased() } ?? ""
  }
}
