import DecantSchema
import DecantSources
import Foundation

/// The pictures and sounds in a folder, and in the folders below it.
package struct Assets {
  package let names: [AssetName]
  private let folder: URL

  /// Without a path there are none.
  package init(path: String?) throws {
    guard let path else {
      (names, folder) = ([], URL(fileURLWithPath: "."))
      return
    }
    let folder = URL(fileURLWithPath: path).resolvingSymlinksInPath()
    guard let listing = opendir(path) else { throw Failure.system("read the folder", path) }
    closedir(listing)
    let all = FileManager.default.enumerator(atPath: folder.path)?.compactMap { $0 as? String }
    let files = (all ?? []).filter { name in
      var status = stat()
      return !name.hasPrefix(".") && !name.contains("/.") && AssetName(path: name) != nil
        && stat(folder.appendingPathComponent(name).path, &status) == 0
        && status.st_mode & S_IFMT == S_IFREG
    }
    (names, self.folder) = (AssetName.best(of: files), folder)
    guard !names.isEmpty else {
      throw Failure(.wrongCall, "the folder \(path) holds no picture or sound")
    }
  }

  package func contents(of name: AssetName) throws -> Data {
    try Input(path: folder.appendingPathComponent(name.path).path).data()
  }
}
