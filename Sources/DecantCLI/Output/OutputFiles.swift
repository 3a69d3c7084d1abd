import DecantSchema
import DecantSources
import Foundation

/// Files that are written together. None is touched until all are safely on the disk, and each is
/// then put in place by one rename, so a reader sees the old file or the new one.
struct OutputFiles {
  var refusalRemedy = "Choose another place, or pass --force to replace it."
  private let force: Bool
  private let isOurs: (_ path: String, _ contents: Data) -> Bool
  private var files: [(path: String, contents: Data)] = []

  /// `isOurs` tells whether an existing file may be replaced without `force`.
  init(force: Bool, isOurs: @escaping (_ path: String, _ contents: Data) -> Bool) {
    (self.force, self.isOurs) = (force, isOurs)
  }

  /// Adds a file at a path that the user chose.
  mutating func add(_ text: String, at path: String) { files.append((path, Data(text.utf8))) }

  mutating func add(_ text: String, named name: String, in folder: String) throws {
    try add(Data(text.utf8), named: name, in: folder)
  }

  /// Adds a file below a folder. The name may come from data, so it cannot leave the folder.
  mutating func add(_ contents: Data, named name: String, in folder: String) throws {
    let parts = name.utf8.split(separator: UInt8(ascii: "/"), omittingEmptySubsequences: false)
    guard !parts.contains(where: { $0.allSatisfy { $0 == UInt8(ascii: ".") } || $0.contains(0) })
    else {
      throw Failure(.badData, "\"\(name)\" cannot be the name of a file in \(folder)")
    }
    files.append((folder + (folder.hasSuffix("/") ? "" : "/") + name, contents))
  }

  /// Returns the paths. A file that already has its contents is left alone.
  @discardableResult func write() throws -> [String] {
    let changed = try files.filter { try needsWriting($0.path, $0.contents) }
    try Interrupts.holding { try replace(changed) }
    return files.map(\.path)
  }

  private func replace(_ changed: [(path: String, contents: Data)]) throws {
    var staged: [(temporary: String, destination: String)] = []
    defer { for file in staged { unlink(file.temporary) } }
    for (path, contents) in changed {
      let destination = URL(fileURLWithPath: path).resolvingSymlinksInPath()
      let folder = destination.deletingLastPathComponent()
      do {
        try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
      } catch {
        throw Failure(
          .wrongCall, "cannot make the folder of \(path): \(error.localizedDescription)")
      }
      let temporary = folder.appendingPathComponent(".decant-\(UUID().uuidString)").path
      staged.append((temporary, destination.path))
      try stage(contents, at: temporary, for: path)
    }
    for (temporary, destination) in staged where rename(temporary, destination) != 0 {
      throw Failure.system("replace", destination)
    }
  }

  private func needsWriting(_ path: String, _ contents: Data) throws -> Bool {
    var status = stat()
    guard stat(path, &status) == 0 else { return true }
    guard status.st_mode & S_IFMT == S_IFREG else {
      throw Failure(.wrongCall, "cannot write \(path): it is not a regular file")
    }
    let existing = FileManager.default.contents(atPath: path)
    guard existing != contents else { return false }
    guard force || status.st_size == 0 || existing.map({ isOurs(path, $0) }) == true else {
      throw Failure(.wrongCall, "\(path) exists, and may hold your work", remedy: refusalRemedy)
    }
    return true
  }

  private func stage(_ contents: Data, at temporary: String, for path: String) throws {
    let descriptor = open(temporary, O_WRONLY | O_CREAT | O_EXCL, 0o666)
    guard descriptor >= 0 else { throw Failure.system("write", path) }
    var status = stat()
    if stat(path, &status) == 0 { fchmod(descriptor, status.st_mode & 0o777) }
    let problem = writeAll(contents, to: descriptor)
    guard close(descriptor) == 0, problem == nil else {
      throw Failure.system("write", path, number: problem ?? errno)
    }
  }
}

extension OutputFiles {
  /// Prints a command's one result, or writes it to a file. An existing file may hold edits, so none
  /// counts as the tool's own.
  static func deliver(_ text: String, to path: String?, force: Bool, remedy: (String) -> String)
    throws
  {
    guard let path, path != "-" else { return try Console.print(text) }
    var files = OutputFiles(force: force) { _, _ in false }
    files.refusalRemedy = remedy(path)
    files.add(text, at: path)
    Console.note("wrote \(try files.write().listed)")
  }
}
