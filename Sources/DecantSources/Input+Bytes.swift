import DecantSchema
import Foundation

extension Input {
  /// Input up to this size is read in one piece.
  static let wholeLimit = 4 << 20
  private static let chunkSize = 1 << 18

  /// All of the bytes.
  package func data() throws -> Data { try head(.max) }

  /// The first bytes: at least `count` of them, if there are that many.
  package func head(_ count: Int) throws -> Data {
    var data = Data()
    try forEachChunk { chunk, _ in
      data += chunk
      return data.count < count
    }
    return data
  }

  /// Gives each chunk and the size of the whole, for as long as `body` returns true.
  func forEachChunk(_ body: (Data, Int) throws -> Bool) throws {
    func scan(_ file: FileHandle) throws {
      let size = Int((try? file.seekToEnd()) ?? 0)
      try? file.seek(toOffset: 0)
      while let chunk = try Self.nextChunk(file, label), try body(chunk, size) {}
    }
    switch contents {
    case .file(let path): try scan(Self.handle(for: path))
    case .spooled(let file): try scan(file)
    case .bytes(let data):
      for start in stride(from: data.startIndex, to: data.endIndex, by: Self.chunkSize) {
        guard try body(data[start...].prefix(Self.chunkSize), data.count) else { return }
      }
    }
  }

  /// Opened by the system call, since its error has the cause in the system's own words.
  static func handle(for path: String) throws -> FileHandle {
    let descriptor = Foundation.open(path, O_RDONLY)
    guard descriptor >= 0 else { throw missing(path, number: errno) }
    return FileHandle(fileDescriptor: descriptor, closeOnDealloc: true)
  }

  /// Reads a pipe to its end: into memory, or into a temporary file if there is much.
  static func drain(_ pipe: FileHandle, _ label: String) throws -> Contents {
    var data = Data()
    var spool: FileHandle?
    while let chunk = try nextChunk(pipe, label) {
      data += chunk
      guard spool != nil || data.count > wholeLimit else { continue }
      spool = spool ?? tmpfile().map { FileHandle(fileDescriptor: fileno($0)) }
      guard (try? spool?.write(contentsOf: data)) != nil else {
        throw Failure.system("make a temporary copy of", label)
      }
      data.removeAll(keepingCapacity: true)
    }
    return spool.map(Contents.spooled) ?? .bytes(data)
  }

  private static func nextChunk(_ file: FileHandle, _ label: String) throws -> Data? {
    do {
      #if canImport(ObjectiveC)
        // Without a pool, every chunk would stay in memory until the tool ends.
        return try autoreleasepool { try file.read(upToCount: chunkSize) }
      #else
        return try file.read(upToCount: chunkSize)
      #endif
    } catch {
      let cause = (error as NSError).userInfo[NSUnderlyingErrorKey] as? NSError
      throw Failure.system("read", label, number: cause.map { Int32($0.code) } ?? errno)
    }
  }
}
