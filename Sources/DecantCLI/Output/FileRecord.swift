import DecantJSON
import Foundation

/// A hidden file that lists what the last run wrote into its folder, with a checksum of each file.
///
/// A file that still has its checksum is the tool's to remove. Any other is someone's work.
struct FileRecord {
  static let suffix = ".decant-files"
  static let header = "decant-files 1"

  let folder: String
  let name: String
  /// By the file's name. It is empty if the folder has no record.
  private(set) var checksums: [String: String] = [:]

  init(named name: String, in folder: String) {
    self.folder = folder
    self.name = name
    let lines = String(decoding: contents(of: name) ?? Data(), as: UTF8.self)
      .split(whereSeparator: \.isNewline)
    for line in lines.dropFirst() where lines[0] == Self.header {
      let checksum = line.prefix { $0 != " " }
      checksums[String(line.dropFirst(checksum.count + 1))] = String(checksum)
    }
  }

  static func checksum(of data: Data) -> String { String(data.checksum, radix: 16) }

  static func text(listing files: [(name: String, contents: Data)]) -> String {
    let lines = files.sorted { $0.name < $1.name }.map { "\(checksum(of: $1)) \($0)\n" }
    return header + "\n" + lines.joined()
  }

  func location(of name: String) -> String { folder + "/" + name }

  func contents(of name: String) -> Data? {
    FileManager.default.contents(atPath: location(of: name))
  }

  func isUntouched(_ name: String) -> Bool {
    let root = URL(fileURLWithPath: folder).resolvingSymlinksInPath().path + "/"
    let place = URL(fileURLWithPath: location(of: name)).resolvingSymlinksInPath().path
    guard place.hasPrefix(root), let contents = contents(of: name) else { return false }
    return Self.checksum(of: contents) == checksums[name]
  }

  /// The listed files that are untouched, and not among those that were just written.
  func leftOvers(beside current: [String]) -> [String] {
    let gone = Set(checksums.keys).subtracting(current).sorted()
    return gone.filter { name in isUntouched(name) && !current.contains { isSameFile($0, name) } }
  }

  /// A name may come back in another case, which many file systems do not tell apart.
  private func isSameFile(_ first: String, _ second: String) -> Bool {
    var (left, right) = (stat(), stat())
    return first.lowercased() == second.lowercased() && stat(location(of: first), &left) == 0
      && stat(location(of: second), &right) == 0 && left.st_ino == right.st_ino
  }
}
