import DecantCodegen
import Foundation

/// The Swift files of one run, which go into one folder beside the user's own.
///
/// The header alone does not show that the tool wrote a file, since people copy it. So each set of
/// files has a ``FileRecord``. Without one, the header counts under a name that the tool would write.
struct GeneratedFiles {
  /// The first is named after the whole set.
  let files: [(name: String, text: String)]
  let folder: String
  let force: Bool
  /// The other names that an earlier run may have written.
  var possibleNames: Set<String> = []

  /// Writes one file at a path that the user chose, which needs no record.
  static func write(_ text: String, at path: String, force: Bool) throws {
    var output = OutputFiles(force: force) { _, contents in hasHeader(contents) }
    output.add(text, at: path)
    try output.write()
    Console.note("wrote \(path)")
    let place = URL(fileURLWithPath: path)
    let folder = place.deletingLastPathComponent().path
    GeneratedFiles(files: [(place.lastPathComponent, text)], folder: folder, force: force)
      .noteClashes()
  }

  func write() throws {
    let record = FileRecord(named: ".\(stem)\(FileRecord.suffix)", in: folder)
    var output = OutputFiles(force: force) { path, contents in
      let name = URL(fileURLWithPath: path).lastPathComponent.lowercased()
      let isListed = record.checksums.keys.contains { $0.lowercased() == name }
      return contents.starts(with: FileRecord.header.utf8)
        || Self.hasHeader(contents) && (isListed || record.checksums.isEmpty)
    }
    let contents = files.map { (name: $0.name, contents: Data($0.text.utf8)) }
    for file in contents { try output.add(file.contents, named: file.name, in: folder) }
    try output.add(FileRecord.text(listing: contents), named: record.name, in: folder)
    let written = Array(try output.write().dropLast())
    Console.note(
      "wrote "
        + (written.count > 2
          ? "\(written[0]) and \(written.count - 1) files beside it" : written.listed))
    removeLeftOvers(by: record)
    noteClashes()
  }

  private var stem: String { String(files[0].name.dropLast(".swift".count)) }

  private static func hasHeader(_ contents: Data) -> Bool {
    contents.starts(with: ModelGenerator.marker.utf8)
  }

  private func isWritten(_ name: String) -> Bool {
    files.contains { $0.name.lowercased() == name.lowercased() }
  }

  private func removeLeftOvers(by record: FileRecord) {
    let earlier = record.checksums.isEmpty ? possibleNames : Set(record.checksums.keys)
    for name in earlier.sorted() where !isWritten(name) {
      guard record.contents(of: name).map(Self.hasHeader) == true else { continue }
      let isOurs = record.checksums.isEmpty || record.isUntouched(name)
      if isOurs, unlink(record.location(of: name)) == 0 {
        Console.note("removed \(name), which is no longer generated")
      } else {
        Console.note("\(name) is no longer generated, but was edited; remove it")
      }
    }
  }

  /// After a rename, the earlier files stay, and the module no longer compiles.
  private func noteClashes() {
    let declared = Set(files.flatMap { ModelGenerator.topLevelNames(in: $0.text) })
    let names = (try? FileManager.default.contentsOfDirectory(atPath: folder)) ?? []
    for name in names.sorted() where name.hasSuffix(".swift") && !isWritten(name) {
      let text = (try? String(contentsOfFile: "\(folder)/\(name)", encoding: .utf8)) ?? ""
      let shared = ModelGenerator.topLevelNames(in: text).filter(declared.contains)
      if !shared.isEmpty {
        Console.note("\(name) also declares \(shared.listed); remove it, or rename those types")
      }
    }
  }
}
