/// How the files of an assets folder are named in a plan.
///
/// The page's `media.js` and the app's `MediaFolder` make the same keys from a record's text.
package struct AssetName: Hashable, Sendable {
  package enum Kind: Sendable {
    case image, audio
  }

  static let imageExtensions = Set(words: "avif bmp gif heic jpeg jpg png svg webp")
  static let audioExtensions = Set(words: "aac aif aiff flac m4a mp3 oga ogg opus wav")

  package let path: String
  package let kind: Kind
  /// The name without folder, scale or extension, in lower case and with `-` between words.
  package let key: String
  private let scale: Int

  /// Nil for a file that is neither a picture nor a sound.
  package init?(path: String) {
    guard let kind = Self.kind(of: path) else { return nil }
    (self.path, self.kind) = (path, kind)
    (key, scale) = Self.parse(path)
  }

  package var fileName: String { String(path.split(separator: "/").last ?? "") }

  /// The sharpest file for each key, in the order of the keys.
  package static func best(of paths: [String]) -> [AssetName] {
    let names = paths.sorted().compactMap(AssetName.init)
    return [Kind.image, .audio].flatMap { kind in
      let pairs = names.filter { $0.kind == kind }.map { ($0.key, $0) }
      return Dictionary(pairs) { $1.scale > $0.scale ? $1 : $0 }.values.sorted { $0.key < $1.key }
    }
  }

  static func kind(of path: String) -> Kind? {
    guard let dot = path.lastIndex(of: ".") else { return nil }
    let ending = path[dot...].dropFirst().lowercased()
    return imageExtensions.contains(ending)
      ? .image : audioExtensions.contains(ending) ? .audio : nil
  }

  static func key(for text: String) -> String { parse(text).key }

  private static func parse(_ text: String) -> (key: String, scale: Int) {
    var name = (text.split(separator: "/").last ?? "").lowercased()[...]
    if kind(of: text) != nil, let dot = name.lastIndex(of: ".") { name = name[..<dot] }
    let scale = (1...3).first { name.hasSuffix("@\($0)x") }
    if scale != nil { name = name.dropLast(3) }
    return (String(name.map { $0 == " " || $0 == "_" ? "-" : $0 }), scale ?? 1)
  }
}
