import DecantSchema
import DecantScreens
import Foundation

/// A folder of generated files that people may go on to edit.
struct OutputFolder {
  static let force = Option.force(help: "Also replace files that you wrote or edited.")

  let path: String
  private let force: Bool
  private var files: [(name: String, contents: Data)] = []
  private let record: FileRecord

  init(_ arguments: Arguments, option: Option) throws {
    guard let path = arguments.value(of: option), path != "-" else {
      throw arguments.wrongCall("name the folder to write with -o")
    }
    (self.path, force) = (path, arguments.has(Self.force))
    record = FileRecord(named: FileRecord.suffix, in: path)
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
    if force || record.contents(of: name) == nil || record.isUntouched(name) {
      return add(Data(text.utf8), named: name)
    }
    Console.note("kept the edited \(name); pass it as --schema to use it")
  }

  func write() throws {
    let ours = Set(record.checksums.values)
    var output = OutputFiles(force: force) { _, contents in
      contents.starts(with: FileRecord.header.utf8)
        || ours.contains(FileRecord.checksum(of: contents))
    }
    for (name, contents) in files { try output.add(contents, named: name, in: path) }
    try output.add(FileRecord.text(listing: files), named: record.name, in: path)
    try output.write()
    // A schema file may be what this run was given.
    for name in record.leftOvers(beside: files.map(\.name)) where !SchemaFile.isNamed(by: name) {
      unlink(record.location(of: name))
    }
  }
}
