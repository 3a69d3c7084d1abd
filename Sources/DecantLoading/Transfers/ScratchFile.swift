import Foundation

/// A new file that is either moved to its place or removed.
final class ScratchFile: Sendable {
  let url: URL

  /// Nil once the file is closed. A chunk may still arrive after its transfer was cancelled.
  private let handle: Locked<FileHandle?>

  init(in folder: URL, permissions: mode_t) throws(LoadFailure) {
    url = folder.appendingPathComponent(".\(UUID().uuidString).partial", isDirectory: false)
    let descriptor = open(url.path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, permissions)
    guard descriptor >= 0 else { throw Self.lastFailure(at: folder) }
    handle = Locked(FileHandle(fileDescriptor: descriptor))
  }

  deinit {
    discard()
  }

  func append(_ data: Data) throws(LoadFailure) {
    try change { try $0?.write(contentsOf: data) }
  }

  /// Replaces whatever is at the destination, in one step.
  func move(to destination: URL) throws(LoadFailure) {
    try close()
    guard rename(url.path, destination.path) == 0 else { throw Self.lastFailure(at: destination) }
  }

  func discard() {
    try? close()
    unlink(url.path)
  }

  private func close() throws(LoadFailure) {
    try change { handle in
      defer { handle = nil }
      try handle?.close()
    }
  }

  private func change(_ body: (inout FileHandle?) throws -> Void) throws(LoadFailure) {
    do {
      try handle.withLock(body)
    } catch {
      let folder = url.deletingLastPathComponent()
      throw .unwritableFile(place: folder.path, cause: error.localizedDescription)
    }
  }

  private static func lastFailure(at place: URL) -> LoadFailure {
    let cause = String(cString: strerror(errno))
    return .unwritableFile(place: place.path, cause: cause)
  }
}

extension ScratchFile: BodySink {
  var canStartOver: Bool { true }

  func begin(_ head: Loader.Reply, answering request: Request) throws(LoadFailure) {
    try change { try $0?.truncate(atOffset: 0) }
  }
}
