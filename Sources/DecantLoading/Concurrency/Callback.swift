import Foundation

typealias Completion<Value> = @Sendable (Result<Value, any Error>) -> Void

/// Stops work whose result nobody wants any more.
typealias Stop = @Sendable () -> Void

/// Waits for the first of three things: the work's result, the deadline, or cancellation.
///
/// The caller goes on at once in the last two cases, even if the work ignores being stopped.
func awaitCallback<Value: Sendable>(
  until deadline: Deadline, start: (@escaping Completion<Value>) -> Stop
) async throws -> Value {
  try Task.checkCancellation()
  guard deadline.remaining > 0 else { throw LoadFailure.deadlinePassed(deadline.span) }

  let promise = Promise<Value>()
  let stop = start { promise.settle(with: $0) }
  let alarm = Alarms.shared.set(for: deadline.time) {
    promise.settle(with: .failure(LoadFailure.deadlinePassed(deadline.span)))
  }
  defer { Alarms.shared.cancel(alarm) }
  do {
    return try await withTaskCancellationHandler {
      try await withCheckedThrowingContinuation { promise.deliver(to: $0) }
    } onCancel: {
      promise.settle(with: .failure(CancellationError()))
    }
  } catch {
    stop()
    throw error
  }
}

/// Runs the user's asynchronous code in the form that ``awaitCallback(until:start:)`` takes.
func startTask<Value: Sendable>(
  completion: @escaping Completion<Value>,
  operation: @escaping @Sendable () async throws -> Value
) -> Stop {
  let task = Task {
    do {
      completion(.success(try await operation()))
    } catch {
      completion(.failure(error))
    }
  }
  return { task.cancel() }
}

/// The moment at which a load gives up.
struct Deadline: Sendable {
  let span: TimeInterval
  let time: DispatchTime

  init(after span: TimeInterval) {
    self.span = span.schedulable
    time = .now() + self.span
  }

  var remaining: TimeInterval {
    (Double(time.uptimeNanoseconds) - Double(DispatchTime.now().uptimeNanoseconds)) / 1e9
  }
}

/// Hands the first result to a continuation, whichever of the two arrives first.
private struct Promise<Value: Sendable>: Sendable {
  private struct State {
    var result: Result<Value, any Error>?
    var continuation: CheckedContinuation<Value, any Error>?
  }

  private let state = Locked(State())

  func settle(with result: Result<Value, any Error>) {
    let continuation = state.withLock { state -> CheckedContinuation<Value, any Error>? in
      guard state.result == nil else { return nil }
      state.result = result
      return state.continuation
    }
    continuation?.resume(with: result)
  }

  func deliver(to continuation: CheckedContinuation<Value, any Error>) {
    let result = state.withLock { state in
      state.continuation = continuation
      return state.result
    }
    if let result { continuation.resume(with: result) }
  }
}
