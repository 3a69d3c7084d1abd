import DecantDisplay
import DecantSchema
import DecantSources
import Foundation

/// The pictures and sounds in a folder, and in the folders below it.
package struct Assets {
  /// From the folder to the sharpest file of each name.
  package let paths: [String]
  private let folder: URL

  /// Without a path there are none.
  package init(path: String?) throws {
    guard let path else {
      (paths, folder) = ([], URL(fileURLWithPath: "."))
      return
    }
    let folder = URL(fileURLWithPath: path).resolvingSymlinksInPath()
    guard let listing = opendir(path) else { throw Failure.system("read the folder", path) }
    closedir(listing)
    let all = FileManager.default.enumerator(atPath: folder.path)?.compactMap { $0 as? String }
    let files = (all ?? []).filter { name in
      var status = stat()
      return !name.hasPrefix(".") && !name.contains("/.") && MediaFolder.Kind(path: name) != nil
        && stat(folder.appendingPathComponent(name).path, &status) == 0
        && status.st_mode & S_IFMT == S_IFREG
    }
    paths = MediaFolder(files, in: folder).paths.values.flatMap(\.values).sorted()
    self.folder = folder
    guard !paths.isEmpty else {
      throw Failure(.wrongCall, "the folder \(path) holds no picture or sound")
    }
  }

  /// A page or an app keeps all its assets in one folder, under these names.
  package static func fileName(of path: String) -> String {
    String(path.split(separator: "/").last ?? "")
  }

  package func contents(of path: String) throws -> Data {
    try Input(path: folder.appendingPathComponent(path).path).data()
  }
}
