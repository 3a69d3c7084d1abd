import Foundation

#if canImport(FoundationNetworking)
  /// A delegate queue that slows its session down when the delegate falls behind.
  ///
  /// URLSession on Linux cannot pause a transfer, and queues chunks without bound. But it adds them
  /// here from the thread that reads the socket, so waiting holds the server back.
  final class BrakingQueue: OperationQueue, @unchecked Sendable {
    private static let capacity = 32
    /// All sessions of a process share that thread, so a wait holds up the others too.
    private static let longestWait: TimeInterval = 0.25

    private let condition = NSCondition()
    /// Guarded by the condition, as is the next.
    private var waitingCount = 0
    private var isReleased = false

    override init() {
      super.init()
      maxConcurrentOperationCount = 1
    }

    /// Cancelling a task from this queue waits for the thread that the brake holds.
    func release() {
      condition.withLock {
        isReleased = true
        condition.broadcast()
      }
    }

    override func addOperation(_ block: @escaping @Sendable () -> Void) {
      condition.withLock {
        if waitingCount >= Self.capacity, !isReleased {
          _ = condition.wait(until: Date() + Self.longestWait)
        }
        waitingCount += 1
      }
      super.addOperation { [self] in
        block()
        condition.withLock {
          waitingCount -= 1
          if waitingCount < Self.capacity { condition.signal() }
        }
      }
    }
  }
#endif

extension OperationQueue {
  /// Adds our own work, which no brake may hold up.
  func enqueue(_ block: @escaping @Sendable () -> Void) {
    addOperation(BlockOperation(block: block))
  }
}
