import DecantJSON
import DecantSchema
import DecantScreens
import Foundation

/// A folder of generated files that people may go on to edit.
///
/// A hidden file lists a checksum of each file written. One that still has it is the tool's to
/// replace or, when it is no longer generated, to remove. Any other is someone's work.
struct OutputFolder {
  static let force = Option.force(help: "Also replace files that you wrote or edited.")
  private static let listName = ".decant-files"
  private static let listHeader = "decant-files 1"

  let path: String
  private let force: Bool
  private var files: [(name: String, contents: Data)] = []
  /// The checksums of the last run, by name.
  private var written: [String: String] = [:]

  init(_ arguments: Arguments, option: Option) throws {
    guard let path = arguments.value(of: option), path != "-" else {
      throw arguments.wrongCall("name the folder to write with -o")
    }
    (self.path, force) = (path, arguments.has(Self.force))
    let list = String(decoding: existing(Self.listName) ?? Data(), as: UTF8.self)
    let lines = list.split(whereSeparator: \.isNewline)
    for line in lines.dropFirst() where lines[0] == Self.listHeader {
      let checksum = line.prefix { $0 != " " }
      written[String(line.dropFirst(checksum.count + 1))] = String(checksum)
    }
  }

  mutating func add(_ contents: Data, named name: String) { files.append((name, contents)) }

  mutating func add(_ assets: Assets, in subfolder: String) throws {
    for path in assets.paths {
      add(try assets.contents(of: path), named: "\(subfolder)/\(Assets.fileName(of: path))")
    }
  }

  /// Puts a plan that was made just now where its user can edit it. Once edited, it is left alone.
  mutating func addSchemaFile(of source: ScreenSource, named stem: String) {
    guard !source.wasPlanned else { return }
    let (name, text) = (stem + SchemaFile.suffix, SchemaFile.text(of: source.schema))
    if force || existing(name) == nil || isUntouched(name) {
      return add(Data(text.utf8), named: name)
    }
    Console.note("kept the edited \(name); pass it as --schema to use it")
  }

  func write() throws {
    let ours = Set(written.values)
    var output = OutputFiles(force: force) {
      $0.starts(with: Self.listHeader.utf8) || ours.contains(Self.checksum(of: $0))
    }
    for (name, contents) in files { try output.add(contents, named: name, in: path) }
    let lines = files.sorted { $0.name < $1.name }.map { "\(Self.checksum(of: $1)) \($0)\n" }
    try output.add(Self.listHeader + "\n" + lines.joined(), named: Self.listName, in: path)

    // A schema file may be what this run was given, and a name may come back in another case.
    let current = Set(files.map(\.name))
    let stale = written.keys.filter { !current.contains($0) && !SchemaFile.isNamed(by: $0) }
    try output.write()
    for name in stale where isUntouched(name) && !current.contains(where: { isSameFile($0, name) })
    {
      unlink(location(of: name))
    }
  }

  private func location(of name: String) -> String { path + "/" + name }

  private func existing(_ name: String) -> Data? {
    FileManager.default.contents(atPath: location(of: name))
  }

  private func isUntouched(_ name: String) -> Bool {
    let folder = URL(fileURLWithPath: path).resolvingSymlinksInPath().path + "/"
    let isInside = URL(fileURLWithPath: location(of: name)).resolvingSymlinksInPath().path
      .hasPrefix(folder)
    return isInside && existing(name).map(Self.checksum) == written[name]
  }

  private func isSameFile(_ first: String, _ second: String) -> Bool {
    var (left, right) = (stat(), stat())
    return first.lowercased() == second.lowercased() && stat(location(of: first), &left) == 0
      && stat(location(of: second), &right) == 0 && left.st_ino == right.st_ino
  }

  /// FNV-1a. It has only to notice edits.
  private static func checksum(of data: Data) -> String {
    data.withUnsafeBytes { bytes in
      var (hash, index): (UInt64, Int) = (0xCBF2_9CE4_8422_2325, 0)
      while index < bytes.count {
        hash = (hash ^ UInt64(bytes[index])) &* 0x100_0000_01B3
        index += 1
      }
      return String(hash, radix: 16)
    }
  }
}
