import Foundation

/// Keeps deep documents from overflowing the 512 KB stack of a worker thread.
///
/// A model's `init` recurses as deep as its data, in frames of a size that we cannot know. So the
/// readers watch the stack, which grows downwards on every supported processor, and move to a larger
/// one when it is about to run out. Not before: another thread has none of the task's local values.
struct StackBudget {
  struct Spent: Error {}

  /// What is kept for the frames between two checks.
  private static var reserve: UInt { 96 * 1024 }

  static var unlimited: StackBudget { StackBudget(floor: 0, isExact: true) }

  /// It starts with a share that any thread has, since few documents are worth asking the system.
  static var ofThisThread: StackBudget {
    StackBudget(floor: stackAddress() &- 32 * 1024, isExact: false)
  }

  /// All of this thread's stack but the reserve and `spared` bytes.
  static func ofThisThread(sparing spared: Int) -> StackBudget {
    let here = stackAddress()
    let bounds = Thread.isMainThread ? mainStackBounds : stackBounds()
    let bottom = bounds.flatMap { $0.contains(here) ? $0.lowerBound : nil }
    return StackBudget(
      floor: (bottom ?? here &- 256 * 1024) &+ reserve &+ UInt(spared), isExact: true)
  }

  private let floor: UInt
  private let isExact: Bool

  @inline(__always) mutating func isSpent() -> Bool { Self.stackAddress() < floor && !extend() }

  @inline(never) private mutating func extend() -> Bool {
    if !isExact { self = .ofThisThread(sparing: 0) }
    return Self.stackAddress() >= floor
  }

  /// Only the main thread may ask. Linux reads the process's whole memory map to find these.
  private static let mainStackBounds = stackBounds()

  private static func stackBounds() -> Range<UInt>? {
    #if canImport(Darwin)
      let top = UInt(bitPattern: pthread_get_stackaddr_np(pthread_self()))
      return top - UInt(pthread_get_stacksize_np(pthread_self()))..<top
    #elseif canImport(Glibc)
      // Swift does not import the GNU extensions of the C library.
      typealias Getter = @convention(c) (pthread_t, UnsafeMutablePointer<pthread_attr_t>) -> CInt
      var attributes = pthread_attr_t()
      var bottom = UnsafeMutableRawPointer?.none
      var size = 0
      guard let symbol = dlsym(nil, "pthread_getattr_np"),
        unsafeBitCast(symbol, to: Getter.self)(pthread_self(), &attributes) == 0
      else { return nil }
      defer { pthread_attr_destroy(&attributes) }
      guard pthread_attr_getstack(&attributes, &bottom, &size) == 0 else { return nil }
      return UInt(bitPattern: bottom)..<UInt(bitPattern: bottom) + UInt(size)
    #else
      return nil
    #endif
  }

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
