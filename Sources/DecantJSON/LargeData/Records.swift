import Foundation

extension DecantDecoder {
  /// Decodes the records of a file one at a time, holding no more than one in memory.
  ///
  /// ```swift
  /// let readings = DecantDecoder().records(Reading.self, fromFile: url, layout: .lines)
  /// for reading in readings { store(try reading.get()) }
  /// print(readings.report)
  /// ```
  public func records<Record: Decodable>(
    _ type: Record.Type, fromFile file: URL, layout: RecordLayout = .array
  ) -> Records<Record> {
    Records(
      RecordStream(type, self, layout: layout, sourceName: file.lastPathComponent),
      nextChunk: FileChunks(file).next)
  }

  /// Decodes records one at a time from chunks of bytes, which may be cut anywhere.
  public func records<Record: Decodable>(
    _ type: Record.Type, from chunks: some Sequence<Data>, layout: RecordLayout = .array
  ) -> Records<Record> {
    var iterator = chunks.makeIterator()
    return Records(RecordStream(type, self, layout: layout, sourceName: nil)) { iterator.next() }
  }

  /// Decodes the records of a file one at a time, for `for try await`.
  public func asyncRecords<Record: Decodable>(
    _ type: Record.Type, fromFile file: URL, layout: RecordLayout = .array
  ) -> AsyncRecords<Record> {
    let chunks = FileChunks(file)
    return AsyncRecords(
      RecordStream(type, self, layout: layout, sourceName: file.lastPathComponent)
    ) {
      // Reading a file never suspends, so other tasks get their turn here.
      await Task.yield()
      return try chunks.next()
    }
  }

  /// Decodes records one at a time as chunks of bytes arrive.
  public func asyncRecords<Record: Decodable, Chunks: AsyncSequence>(
    _ type: Record.Type, from chunks: Chunks, layout: RecordLayout = .array
  ) -> AsyncRecords<Record> where Chunks.Element == Data {
    let iterator = ChunkIterator(chunks.makeAsyncIterator())
    return AsyncRecords(
      RecordStream(type, self, layout: layout, sourceName: nil), nextChunk: iterator.next)
  }
}

/// The records of a large document, decoded as they are asked for. It can be read once.
///
/// A failure is the last element: a ``DecantError``, or the error of reading the file. Under
/// ``Tolerance/salvage``, a bad record is skipped and reported instead.
public final class Records<Record>: Sequence, IteratorProtocol {
  private let stream: RecordStream<Record>
  private let nextChunk: () throws -> Data?

  fileprivate init(_ stream: RecordStream<Record>, nextChunk: @escaping () throws -> Data?) {
    (self.stream, self.nextChunk) = (stream, nextChunk)
  }

  /// The findings so far, with their paths and lines in the whole document.
  public var report: Report { stream.report }

  public func next() -> Result<Record, any Error>? {
    do {
      while true {
        switch try stream.next() {
        case .record(let record): return .success(record)
        case .needsMore: stream.push(try nextChunk())
        case .end: return nil
        }
      }
    } catch {
      stream.close()
      return .failure(error)
    }
  }
}

/// The records of a large document, decoded as their bytes arrive. It can be read once.
///
/// It throws ``DecantError``, `CancellationError`, or the error of its source. Under
/// ``Tolerance/salvage``, a bad record is skipped and reported instead.
public struct AsyncRecords<Record>: AsyncSequence {
  public struct AsyncIterator: AsyncIteratorProtocol {
    fileprivate let records: AsyncRecords

    public mutating func next() async throws -> Record? { try await records.next() }
  }

  private let stream: RecordStream<Record>
  private let nextChunk: () async throws -> Data?

  fileprivate init(_ stream: RecordStream<Record>, nextChunk: @escaping () async throws -> Data?) {
    (self.stream, self.nextChunk) = (stream, nextChunk)
  }

  /// The findings so far, with their paths and lines in the whole document.
  public var report: Report { stream.report }

  public func makeAsyncIterator() -> AsyncIterator { AsyncIterator(records: self) }

  private func next() async throws -> Record? {
    do {
      while true {
        switch try stream.next() {
        case .record(let record): return record
        case .needsMore:
          let chunk = try await nextChunk()
          // A cancelled source may just end, which must not be taken for a cut-off document.
          try Task.checkCancellation()
          stream.push(chunk)
        case .end: return nil
        }
      }
    } catch {
      stream.close()
      throw error
    }
  }
}

private final class ChunkIterator<Base: AsyncIteratorProtocol> where Base.Element == Data {
  private var base: Base

  init(_ base: Base) { self.base = base }

  func next() async throws -> Data? { try await base.next() }
}

/// Opens its file on the first read, so that a missing one is an error of the sequence.
private final class FileChunks {
  private let file: URL
  private var handle: FileHandle?

  init(_ file: URL) { self.file = file }

  deinit { try? handle?.close() }

  func next() throws -> Data? {
    let handle = try handle ?? FileHandle(forReadingFrom: file)
    self.handle = handle
    #if canImport(ObjectiveC)
      // Without a pool of its own, every chunk would stay in memory until the caller's drains.
      let chunk = try autoreleasepool { try handle.read(upToCount: 1 << 16) }
    #else
      let chunk = try handle.read(upToCount: 1 << 16)
    #endif
    return chunk?.isEmpty == false ? chunk : nil
  }
}
