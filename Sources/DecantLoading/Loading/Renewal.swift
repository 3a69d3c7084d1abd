import Foundation

/// Renews credentials once for all the loads that were refused with the same ones.
///
/// A load notes the ``round`` before it takes its credentials. After a 401 it waits for the renewal
/// that ends this round, starting it if nobody has. So a load whose 401 arrives late does not renew
/// what is already new.
final class Renewal: Sendable {
  final class Round: Sendable {
    fileprivate let task = Locked<Task<Void, any Error>?>(nil)
  }

  /// A load that the renewal itself makes must not wait for it.
  @TaskLocal static var isUnderWay = false

  private let current = Locked(Round())

  var round: Round { current.withLock { $0 } }

  func end(
    _ round: Round, by renew: @escaping @Sendable () async throws -> Void, until deadline: Deadline
  ) async throws {
    let task = round.task.withLock { task in
      // It belongs to no one load, so that cancelling one does not fail the others.
      let started =
        task
        ?? Task.detached {
          defer { self.current.withLock { $0 = Round() } }
          try await awaitCallback(until: Deadline(after: deadline.span)) { completion in
            startTask(completion: completion) {
              try await Self.$isUnderWay.withValue(true) { try await renew() }
            }
          }
        }
      task = started
      return started
    }
    try await awaitCallback(until: deadline) { completion in
      startTask(completion: completion) { try await task.value }
    }
  }
}
