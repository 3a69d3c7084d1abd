import Foundation

/// Carries a stream's body from its transfer to its reader, and holds only so much of it.
final class ChunkQueue: BodySink, @unchecked Sendable {
  enum Item: Sendable {
    case head(Loader.Reply, Request)
    case chunk(Data)
  }

  static let capacity = 16 << 20
  /// How long a full queue holds up its transfer for the reader to take something.
  private static let patience: TimeInterval = 2
  /// What a chunk costs beside its bytes.
  private static let overhead = 256

  let items: AsyncThrowingStream<Item, any Error>

  private let continuation: AsyncThrowingStream<Item, any Error>.Continuation
  /// Guards the properties below it.
  private let condition = NSCondition()
  private var size = 0
  private var hasDelivered = false
  private var isClosed = false

  init() {
    (items, continuation) = AsyncThrowingStream.makeStream()
  }

  var canStartOver: Bool { condition.withLock { !hasDelivered } }

  func begin(_ head: Loader.Reply, answering request: Request) {
    request.call?.settings.onResponse?(head.statusCode, head.headers)
    continuation.yield(.head(head, request))
  }

  /// It may block, so a stream has a session, and with it a queue, of its own.
  func append(_ chunk: Data) throws(LoadFailure) {
    condition.lock()
    defer { condition.unlock() }
    while size > Self.capacity, !isClosed {
      guard condition.wait(until: Date() + Self.patience) else { throw .readerFellBehind }
    }
    guard !isClosed else { return }
    size += chunk.count + Self.overhead
    hasDelivered = true
    continuation.yield(.chunk(chunk))
  }

  func noteTaken(_ chunk: Data) {
    condition.withLock {
      size -= chunk.count + Self.overhead
      condition.signal()
    }
  }

  /// The reader still gets what is in the queue, and then the error.
  func close(throwing error: (any Error)? = nil) {
    condition.withLock {
      isClosed = true
      condition.signal()
    }
    continuation.finish(throwing: error)
  }
}
