import Foundation

/// Takes one transfer's head and chunks from a transport. It keeps the body, up to a limit, or
/// passes it to the request's sink, and it reports progress.
final class Reception: Sendable {
  /// The result of a transfer that is not to go on.
  typealias EarlyEnd = Result<Loader.Reply, any Error>

  private struct State {
    var head: Loader.Reply?
    var body = Data()
    var sink: (any BodySink)?
    var receivedSize: Int64 = 0
    var expectedSize: Int64?
    var reportedSize: Int64 = 0
  }

  /// A length is only the server's word, so it does not get all the memory that it asks for.
  private static let largestReservation: Int64 = 16 << 20
  /// More steps than a progress bar has points would only keep the main actor busy.
  private static let progressSteps: Int64 = 1000

  private let request: Request
  private let sizeLimit: Int
  private let state = Locked(State())

  init(for request: Request, sizeLimit: Int) {
    self.request = request
    self.sizeLimit = sizeLimit
  }

  /// What has arrived, without the chunks that went to a sink. Nil until there is a head.
  var reply: Loader.Reply? {
    state.withLock { state in
      state.head.map { .init(statusCode: $0.statusCode, headers: $0.headers, body: state.body) }
    }
  }

  var body: Data { state.withLock { $0.body } }

  /// A second head, as after a challenge, starts the reply again.
  func receive(head: Loader.Reply, size: Int64?) -> EarlyEnd? {
    let sink = head.isSuccess ? request.delivery.sink : nil
    state.withLock { state in
      state = State(head: head, sink: sink)
      // The size of a compressed body says nothing of the chunks that we get.
      if head.headers.values["content-encoding"] == nil { state.expectedSize = size }
    }
    if let sink { return Self.failure { try sink.begin(head, answering: request) } }
    guard let size, request.method != "HEAD" else { return nil }
    if head.isSuccess, size > sizeLimit { return oversize() }
    state.withLock { $0.body.reserveCapacity(Int(min(size, Self.largestReservation))) }
    return nil
  }

  func receive(_ chunk: Data) -> EarlyEnd? {
    let (sink, received, expected, isSuccess) = state.withLock { state in
      if state.sink == nil { state.body.append(chunk) }
      state.receivedSize += Int64(chunk.count)
      return (state.sink, state.receivedSize, state.expectedSize, state.head?.isSuccess == true)
    }
    if let sink {
      if let end = Self.failure(of: { try sink.append(chunk) }) { return end }
    } else if received > sizeLimit {
      return oversize()
    }
    if isSuccess, !request.isUpload { report(received, of: expected) }
    return nil
  }

  func noteSent(_ size: Int64, of total: Int64?) {
    if request.isUpload { report(size, of: total) }
  }

  private func report(_ size: Int64, of total: Int64?) {
    guard let onProgress = request.call?.settings.onProgress else { return }
    let isDue = state.withLock { state in
      let step = (total ?? 0) / Self.progressSteps
      guard size == total || size - state.reportedSize > step else { return false }
      state.reportedSize = size
      return true
    }
    if isDue { onProgress(Loader.Progress(completedBytes: size, totalBytes: total)) }
  }

  /// An error page that is too large is still that error.
  private func oversize() -> EarlyEnd {
    let reply = reply ?? Loader.Reply()
    return reply.isSuccess
      ? .failure(LoadFailure.bodyTooLarge(limit: sizeLimit, reply)) : .success(reply)
  }

  private static func failure(of step: () throws -> Void) -> EarlyEnd? {
    do {
      try step()
      return nil
    } catch {
      return .failure(error)
    }
  }
}
