import Foundation

/// When each ``WriteScope`` of a disk cache was last written to.
///
/// Entries are named by digests, so those that a write outdates cannot be found and removed. They
/// are checked against this file as they are read. It is a table of times, each in the slot that
/// its mark hashes to, so it cannot grow, and a collision costs only a request.
struct WriteLog {
  static let fileName = "writes"

  private static let slotCount: UInt64 = 1 << 13
  private static let slotSize = MemoryLayout<Double>.size

  let file: URL

  /// Does nothing without the folder, since there are no entries then.
  func note(_ scope: WriteScope, at time: Date) {
    let descriptor = open(file.path, O_WRONLY | O_CREAT | O_CLOEXEC, 0o600)
    guard descriptor >= 0 else { return }
    defer { close(descriptor) }
    var seconds = time.timeIntervalSince1970
    for mark in scope.marks {
      _ = pwrite(descriptor, &seconds, Self.slotSize, Self.offset(of: mark))
    }
  }

  /// Whether a write has ended since a read of this address went out.
  func outdates(_ url: String, readAt time: Date) -> Bool {
    let descriptor = open(file.path, O_RDONLY | O_CLOEXEC)
    guard descriptor >= 0 else { return false }
    defer { close(descriptor) }
    return WriteScope.marks(covering: url).contains { mark in
      var seconds = 0.0
      _ = pread(descriptor, &seconds, Self.slotSize, Self.offset(of: mark))
      return seconds >= time.timeIntervalSince1970
    }
  }

  private static func offset(of mark: String) -> off_t {
    off_t(Data(mark.utf8).checksum % slotCount) * off_t(slotSize)
  }
}
