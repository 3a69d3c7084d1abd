import DecantSchema
import DecantScreens
import Foundation

/// A folder of generated files that people may go on to edit.
struct OutputFolder {
  static let force = Option.force(help: "Also replace files that you wrote or edited.")

  /// Where the new version of a file goes that the user has made their own.
  private static let updatesFolder = "Updates"

  let path: String
  private let force: Bool
  private var files: [(name: String, contents: Data)] = []
  private let record: FileRecord
  private var mayKeep: (_ name: String) -> Bool = { _ in false }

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

  /// The schema file that an earlier run wrote, unless all is to be replaced.
  func savedSchemaFile(named stem: String) -> (path: String, isEdited: Bool)? {
    let name = stem + SchemaFile.suffix
    guard !force, record.contents(of: name) != nil else { return nil }
    return (record.location(of: name), !record.isUntouched(name))
  }

  /// Puts a plan that was made just now where its user can edit it. Once edited, it is left alone.
  mutating func addSchemaFile(of source: ScreenSource, named stem: String) {
    guard !source.wasPlanned else { return }
    let name = stem + SchemaFile.suffix
    let text = SchemaFile.text(of: source.schema)
    if force || record.contents(of: name) == nil || record.isUntouched(name) {
      return add(Data(text.utf8), named: name)
    }
    Console.note("kept the edited \(name); pass it as --schema to use it")
  }

  /// Lets a file that the user has edited stay as it is. Otherwise it stops the run.
  mutating func keepEdits(outside folder: String) {
    // An edited view from before 0.3 needs the presenters, which this run would remove.
    let hasPresenters = record.checksums.keys.contains { $0.hasSuffix("/RecordPresenter.swift") }
    guard !force, !record.checksums.isEmpty, !hasPresenters else { return }
    mayKeep = { !$0.hasPrefix(folder + "/") }
  }

  func write() throws {
    let ours = Set(record.checksums.values)
    func isOurs(_ contents: Data) -> Bool {
      contents.starts(with: FileRecord.header.utf8)
        || ours.contains(FileRecord.checksum(of: contents))
    }
    let kept = files.filter { name, contents in
      mayKeep(name) && record.contents(of: name).map { $0 != contents && !isOurs($0) } == true
    }
    let keptNames = Set(kept.map(\.name))
    let updates = kept.filter { FileRecord.checksum(of: $1) != record.checksums[$0] }.map {
      (name: "\(Self.updatesFolder)/\($0.name)", contents: $0.contents)
    }
    var output = OutputFiles(force: force) { _, contents in isOurs(contents) }
    for (name, contents) in files + updates where !keptNames.contains(name) {
      try output.add(contents, named: name, in: path)
    }
    // A kept file is listed as it would have been, by which the next run knows whether it is behind.
    let listed = files + updates
    try output.add(FileRecord.text(listing: listed), named: record.name, in: path)
    try output.write()
    for name in keptNames.sorted() {
      let update = "\(Self.updatesFolder)/\(name)"
      let isBehind = updates.contains { $0.name == update }
      Console.note("kept your \(name)" + (isBehind ? "; its new version is \(update)" : ""))
    }
    removeLeftOvers(beside: listed.map(\.name))
  }

  private func removeLeftOvers(beside current: [String]) {
    // A schema file may be what this run was given.
    for name in record.leftOvers(beside: current) where !SchemaFile.isNamed(by: name) {
      unlink(record.location(of: name))
    }
    let gone = Set(record.checksums.keys).subtracting(current).sorted()
    for name in gone where name.hasSuffix(".swift") && record.contents(of: name) != nil {
      Console.note("kept your \(name), which is no longer generated")
    }
  }
}
