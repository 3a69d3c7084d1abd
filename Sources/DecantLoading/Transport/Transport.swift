import Foundation

/// Sends one request and reports one reply: no redirects, cookies, cache or retries.
protocol Transport: Sendable {
  /// - Parameter timeout: How long the transfer may go without progress.
  func start(
    _ request: Request, timeout: TimeInterval, completion: @escaping Completion<Loader.Reply>
  ) -> Stop
}

/// The user's replacement for the network, held to the same limits.
struct ClosureTransport: Transport {
  let maximumBodySize: Int
  let send: @Sendable (URLRequest) async throws -> Loader.Reply

  func start(
    _ request: Request, timeout: TimeInterval, completion: @escaping Completion<Loader.Reply>
  ) -> Stop {
    startTask(completion: completion) {
      let reply: Loader.Reply
      do {
        reply = try await awaitCallback(until: Deadline(after: timeout)) { completion in
          startTask(completion: completion) { try await send(request.urlRequest) }
        }
      } catch LoadFailure.deadlinePassed {
        throw LoadFailure.stalled(timeout)
      } catch let error as URLError {
        throw LoadFailure(error)
      }
      if reply.isSuccess, reply.body.count > maximumBodySize {
        throw LoadFailure.bodyTooLarge(limit: maximumBodySize, reply)
      }
      return reply
    }
  }
}
