import Foundation

/// Reads files, and says helpfully why not.
enum LocalFile {
  static func contents(of url: URL) throws(LoadFailure) -> Data {
    do {
      return try Data(contentsOf: url)
    } catch {
      let isForbidden = (error as? CocoaError)?.code == .fileReadNoPermission
      throw failure(
        toRead: url, cause: isForbidden ? "permission was denied" : error.localizedDescription)
    }
  }

  /// The real place of an ordinary file that can be read. URLSession would take a link's own size.
  static func readable(_ url: URL) throws(LoadFailure) -> URL {
    guard url.isFileURL else { throw .invalidRequest("a file to send is named by no file URL") }
    let real = url.resolvingSymlinksInPath()
    let type = (try? FileManager.default.attributesOfItem(atPath: real.path))?[.type]
    guard type as? FileAttributeType == .typeRegular else {
      throw failure(toRead: url, cause: "it is no ordinary file")
    }
    guard FileManager.default.isReadableFile(atPath: real.path) else {
      throw failure(toRead: url, cause: "permission was denied")
    }
    return real
  }

  private static func failure(toRead url: URL, cause: String) -> LoadFailure {
    let name = url.lastPathComponent
    var isFolder: ObjCBool = false
    guard FileManager.default.fileExists(atPath: url.path, isDirectory: &isFolder) else {
      let folder = url.deletingLastPathComponent().path
      let others = (try? FileManager.default.contentsOfDirectory(atPath: folder)) ?? []
      return .missingFile(name: name, place: folder, nearest: nearest(to: name, among: others))
    }
    return .unreadableFile(name: name, cause: isFolder.boolValue ? "it is a folder" : cause)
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
