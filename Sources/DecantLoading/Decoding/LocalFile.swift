import Foundation

/// Reads files, and says helpfully why not.
enum LocalFile {
  static func contents(of url: URL) throws(LoadFailure) -> Data {
    do {
      return try Data(contentsOf: url)
    } catch {
      let name = url.lastPathComponent
      var isFolder: ObjCBool = false
      guard FileManager.default.fileExists(atPath: url.path, isDirectory: &isFolder) else {
        let folder = url.deletingLastPathComponent().path
        let others = (try? FileManager.default.contentsOfDirectory(atPath: folder)) ?? []
        throw .missingFile(name: name, place: folder, nearest: nearest(to: name, among: others))
      }
      let cause =
        isFolder.boolValue
        ? "it is a folder"
        : (error as? CocoaError)?.code == .fileReadNoPermission
          ? "permission was denied" : error.localizedDescription
      throw .unreadableFile(name: name, cause: cause)
    }
  }

  /// The path whose file name is most like the one wanted, in whatever folder and letter case.
  static func nearest(to wanted: String, among paths: [String]) -> String? {
    let byStem = Dictionary(paths.sorted().map { (stem(of: $0), $0) }) { first, other in
      other.lowercased().hasSuffix(".json") && !first.lowercased().hasSuffix(".json")
        ? other : first
    }
    let wanted = stem(of: wanted)
    return byStem[wanted]
      ?? Spelling.nearest(to: wanted, in: byStem.keys.sorted()).flatMap { byStem[$0] }
  }

  /// The extension is left out because, being the same, it makes any two short names look alike.
  private static func stem(of path: String) -> String {
    let name = path.split(separator: "/").last ?? ""
    return name[..<(name.lastIndex(of: ".") ?? name.endIndex)].lowercased()
  }
}
