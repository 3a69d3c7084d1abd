import Foundation

/// Keeps deep documents from overflowing the 512 KB stack of a worker thread.
///
/// A model's `init` recurses as deep as its data, in frames of a size that we cannot know. So the
/// reader watches the stack itself, and starts again on a larger one when it has used its share.
struct StackBudget {
  struct Spent: Error {}

  static var unlimited: StackBudget { StackBudget(floor: 0) }

  /// A share of the calling thread's stack, which grows downwards on every supported processor.
  static var ofThisThread: StackBudget { StackBudget(floor: stackAddress() &- 160 * 1024) }

  private let floor: UInt

  @inline(__always) var isSpent: Bool { Self.stackAddress() < floor }

  @inline(__always) private static func stackAddress() -> UInt {
    var marker: UInt8 = 0
    return withUnsafeMutablePointer(to: &marker) { UInt(bitPattern: $0) }
  }

  /// Runs `body` on a thread with a large stack, and waits for it.
  static func onLargeStack<Value>(_ body: () throws -> Value) throws -> Value {
    try withoutActuallyEscaping(body) { body in
      let job = Job(body)
      let thread = Thread { job.run() }
      // Only the pages that are touched take memory.
      thread.stackSize = 64 << 20
      thread.start()
      return try job.wait()
    }
  }
}

/// The caller sleeps while the job runs, so its state is never shared.
private final class Job<Value>: @unchecked Sendable {
  private var body: (() throws -> Value)?
  private var result: Result<Value, any Error> = .failure(CancellationError())
  private let done = DispatchSemaphore(value: 0)

  init(_ body: @escaping () throws -> Value) { self.body = body }

  func run() {
    evaluate()
    body = nil
    done.signal()
  }

  @inline(never) private func evaluate() { if let body { result = Result(catching: body) } }

  func wait() throws -> Value {
    done.wait()
    return try result.get()
  }
}
