import Foundation

extension DecantEncoder {
  /// Writes records to a file one at a time, so that only one is in memory.
  ///
  /// The file is replaced only once all of them are written. After an error it is as it was.
  ///
  /// - Parameters:
  ///   - records: The records, which may be made as they are asked for.
  ///   - file: Where to write them.
  ///   - asLines: Whether to write JSON Lines, which is never indented, in place of an array.
  public func write(
    _ records: some Sequence<some Encodable>, toFile file: URL, asLines: Bool = false
  ) throws {
    let output = try RecordFile(file, options: EncodingOptions(of: self), asLines: asLines)
    for record in records { try output.add(record) }
    try output.finish()
  }

  /// Writes records to a file as they arrive, such as the items of a list that comes in pages.
  public func write<Records: AsyncSequence>(
    _ records: Records, toFile file: URL, asLines: Bool = false,
    isolation: isolated (any Actor)? = #isolation
  ) async throws where Records.Element: Encodable & Sendable {
    let output = try RecordFile(file, options: EncodingOptions(of: self), asLines: asLines)
    for try await record in records { try output.add(record) }
    // Some sequences simply end when their task is cancelled.
    try Task.checkCancellation()
    try output.finish()
  }
}

/// A draft beside the file, which takes its place when it is whole.
private final class RecordFile {
  private let file: URL
  private let draft: URL
  private let handle: FileHandle
  private let asLines: Bool
  private var options: EncodingOptions
  private var pending = Data()
  private var count = 0

  init(_ file: URL, options: EncodingOptions, asLines: Bool) throws {
    self.file = file.resolvingSymlinksInPath()
    draft = self.file.deletingLastPathComponent().appendingPathComponent(".\(UUID()).draft")
    try Data().write(to: draft)
    handle = try FileHandle(forWritingTo: draft)
    // A private file stays private.
    if let mode = try? FileManager.default.attributesOfItem(atPath: self.file.path)[
      .posixPermissions]
    {
      try? FileManager.default.setAttributes([.posixPermissions: mode], ofItemAtPath: draft.path)
    }
    (self.options, self.asLines) = (options, asLines)
    if asLines {
      self.options.formatting.remove(.prettyPrinted)
    } else {
      pending.append(.openBracket)
    }
  }

  deinit { try? FileManager.default.removeItem(at: draft) }

  private var indents: Bool { options.formatting.contains(.prettyPrinted) }

  func add(_ record: some Encodable) throws {
    options.elementIndex = count
    let data = try EncodingSession.data(for: record, options) { try $0.encodeHere(record) }
    if !asLines, count > 0 { pending.append(.comma) }
    if indents { pending += "\n  ".utf8 }
    pending += data
    if asLines { pending.append(.newline) }
    count += 1
    guard pending.count > 1 << 16 else { return }
    try handle.write(contentsOf: pending)
    pending.removeAll(keepingCapacity: true)
  }

  func finish() throws {
    if !asLines { pending += (!indents ? "]" : count == 0 ? "\n\n]" : "\n]").utf8 }
    try handle.write(contentsOf: pending)
    try handle.close()
    guard rename(draft.path, file.path) == 0 else {
      throw POSIXError(POSIXErrorCode(rawValue: errno) ?? .EIO)
    }
  }
}
