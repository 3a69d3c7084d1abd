import Foundation

/// Sends one request, from memory or from a file: no redirects, cookies, cache or retries.
///
/// It gives the reply's head and then its chunks to a ``Reception``, and completes with what that
/// has kept.
protocol Transport: Sendable {
  func start(
    _ request: Request, timeouts: Timeouts, completion: @escaping Completion<Loader.Reply>
  ) -> Stop
}

/// The user's replacement for the network, held to the same limits. Its body is one chunk.
struct ClosureTransport: Transport {
  let maximumBodySize: Int
  let send: @Sendable (URLRequest) async throws -> Loader.Reply

  func start(
    _ request: Request, timeouts: Timeouts, completion: @escaping Completion<Loader.Reply>
  ) -> Stop {
    startTask(completion: completion) {
      var urlRequest = request.urlRequest
      if let file = request.bodyFile { urlRequest.httpBody = try LocalFile.contents(of: file.url) }
      let reply = try await reply(to: urlRequest, within: timeouts.beforeHead)
      let reception = Reception(for: request, sizeLimit: maximumBodySize)
      let sentSize = Int64(urlRequest.httpBody?.count ?? 0)
      reception.noteSent(sentSize, of: sentSize)
      let head = Loader.Reply(statusCode: reply.statusCode, headers: reply.headers)
      let end =
        reception.receive(head: head, size: Int64(reply.body.count))
        ?? reception.receive(reply.body)
      return try end?.get() ?? reception.reply ?? head
    }
  }

  private func reply(to request: URLRequest, within timeout: TimeInterval) async throws
    -> Loader.Reply
  {
    do {
      return try await awaitCallback(until: Deadline(after: timeout)) { completion in
        startTask(completion: completion) { try await send(request) }
      }
    } catch LoadFailure.deadlinePassed {
      throw LoadFailure.stalled(timeout)
    } catch let error as URLError {
      throw LoadFailure(error)
    }
  }
}
