import Foundation

/// Passes the reply of each task of a session to its ``Reception``.
///
/// Two rules keep URLSession on Linux from hanging or trapping. Whoever takes a transfer out of the
/// table reports its result. And a task is cancelled only on the delegate queue, and only while it
/// is in the table, because cancelling one that has just completed traps.
final class SessionDelegate: NSObject, URLSessionDataDelegate, Sendable {
  private typealias Answer = (
    disposition: URLSession.AuthChallengeDisposition, credential: URLCredential?
  )

  private struct Transfer {
    let reception: Reception
    let queue: OperationQueue
    let timeouts: Timeouts
    let completion: Completion<Loader.Reply>
    var hasHead = false
    /// Nil while the transfer waits for a network or for the app, which is not the server's fault.
    var lastProgress: DispatchTime? = .now()
    var alarm = 0
    /// The app's hook, at work on a challenge.
    var answering: Task<Void, Never>?

    var timeout: TimeInterval { hasHead ? timeouts.afterHead : timeouts.beforeHead }
  }

  /// A hook that keeps giving a wrong password could get the account locked.
  private static let maximumRefusals = 3

  private let settings: Loader.Configuration
  private let transfers = Locked<[Int: Transfer]>([:])

  init(_ settings: Loader.Configuration) {
    self.settings = settings
  }

  func begin(
    _ task: URLSessionTask, for request: Request, on queue: OperationQueue, timeouts: Timeouts,
    completion: @escaping Completion<Loader.Reply>
  ) {
    let reception = Reception(for: request, sizeLimit: settings.maximumBodySize)
    let transfer = Transfer(
      reception: reception, queue: queue, timeouts: timeouts, completion: completion)
    transfers.withLock { $0[task.taskIdentifier] = transfer }
    task.resume()
    watchForStall(task, on: queue)
  }

  /// Reports a result before the task has completed. Call it on the delegate queue only.
  func abandon(_ task: URLSessionTask, with result: Result<Loader.Reply, any Error>) {
    guard let transfer = remove(task) else { return }
    #if canImport(FoundationNetworking)
      (transfer.queue as? BrakingQueue)?.release()
    #endif
    task.cancel()
    transfer.completion(result)
  }

  private func remove(_ task: URLSessionTask) -> Transfer? {
    let transfer = transfers.withLock { $0.removeValue(forKey: task.taskIdentifier) }
    if let transfer { Alarms.shared.cancel(transfer.alarm) }
    transfer?.answering?.cancel()
    return transfer
  }

  private func watchForStall(_ task: URLSessionTask, on queue: OperationQueue) {
    transfers.withLock { transfers in
      guard let transfer = transfers[task.taskIdentifier] else { return }
      let since = transfer.lastProgress ?? .now()
      let timeout = transfer.timeout
      transfers[task.taskIdentifier]?.alarm = Alarms.shared.set(for: since + timeout) {
        queue.enqueue {
          if self.transfers.withLock({ $0[task.taskIdentifier]?.lastProgress }) == since {
            self.abandon(task, with: .failure(LoadFailure.stalled(timeout)))
          } else {
            self.watchForStall(task, on: queue)
          }
        }
      }
    }
  }

  /// Gives the task's reception, unless its transfer has ended.
  @discardableResult private func noteProgress(of task: URLSessionTask) -> Reception? {
    transfers.withLock { transfers in
      transfers[task.taskIdentifier]?.lastProgress = .now()
      return transfers[task.taskIdentifier]?.reception
    }
  }

  private func noteWaiting(of task: URLSessionTask) {
    transfers.withLock { $0[task.taskIdentifier]?.lastProgress = nil }
  }

  /// Passes an answer to URLSession. Call it on the delegate queue only.
  private func settle(
    _ challenge: URLAuthenticationChallenge, of task: URLSessionTask, with answer: Answer,
    completionHandler: (URLSession.AuthChallengeDisposition, URLCredential?) -> Void
  ) {
    guard transfers.withLock({ $0[task.taskIdentifier] != nil }) else {
      // On Linux the handler would cancel the task a second time, which can trap.
      #if !canImport(FoundationNetworking)
        completionHandler(.cancelAuthenticationChallenge, nil)
      #endif
      return
    }
    var goesOn = answer.disposition == .useCredential && answer.credential != nil
    #if !canImport(FoundationNetworking)
      // It moves on to the server's next scheme, which Linux does not support.
      if answer.disposition == .rejectProtectionSpace { goesOn = true }
    #endif
    if !goesOn, let response = challenge.failureResponse as? HTTPURLResponse,
      response.statusCode == 401, let transfer = remove(task)
    {
      // Default handling never completes on Linux, and elsewhere it sends the request again.
      completionHandler(.cancelAuthenticationChallenge, nil)
      transfer.completion(.success(Loader.Reply(response, body: transfer.reception.body)))
    } else {
      noteProgress(of: task)
      completionHandler(answer.disposition, answer.credential)
    }
  }

  // MARK: URLSessionDataDelegate

  func urlSession(
    _ session: URLSession, dataTask: URLSessionDataTask, didReceive response: URLResponse,
    completionHandler: @escaping @Sendable (URLSession.ResponseDisposition) -> Void
  ) {
    completionHandler(.allow)
    guard let reception = noteProgress(of: dataTask), let response = response as? HTTPURLResponse,
      response.statusCode >= 200
    else { return }
    transfers.withLock { $0[dataTask.taskIdentifier]?.hasHead = true }
    let head = Loader.Reply(response, body: Data())
    let size = response.expectedContentLength
    if let end = reception.receive(head: head, size: size < 0 ? nil : size) {
      abandon(dataTask, with: end)
    }
  }

  func urlSession(_ session: URLSession, dataTask: URLSessionDataTask, didReceive data: Data) {
    if let end = noteProgress(of: dataTask)?.receive(data) { abandon(dataTask, with: end) }
  }

  func urlSession(
    _ session: URLSession, task: URLSessionTask, didSendBodyData bytesSent: Int64,
    totalBytesSent: Int64, totalBytesExpectedToSend: Int64
  ) {
    let total = totalBytesExpectedToSend > 0 ? totalBytesExpectedToSend : nil
    noteProgress(of: task)?.noteSent(totalBytesSent, of: total)
  }

  func urlSession(_ session: URLSession, taskIsWaitingForConnectivity task: URLSessionTask) {
    noteWaiting(of: task)
  }

  func urlSession(
    _ session: URLSession, task: URLSessionTask, didCompleteWithError error: (any Error)?
  ) {
    guard let transfer = remove(task) else { return }
    if let error {
      transfer.completion(.failure(LoadFailure(error)))
    } else if let response = task.response as? HTTPURLResponse, response.statusCode >= 200 {
      // On Linux some replies in the 300s come without a head of their own.
      let received = transfer.reception.reply.flatMap {
        $0.statusCode == response.statusCode ? $0 : nil
      }
      transfer.completion(
        .success(received ?? Loader.Reply(response, body: transfer.reception.body)))
    } else {
      transfer.completion(.failure(LoadFailure.connectionLost(.networkConnectionLost)))
    }
  }

  /// The loader follows redirects itself: URLSession takes credentials along to other hosts, and
  /// on Linux also loses bodies and misreads relative locations.
  func urlSession(
    _ session: URLSession, task: URLSessionTask,
    willPerformHTTPRedirection response: HTTPURLResponse, newRequest request: URLRequest,
    completionHandler: @escaping @Sendable (URLRequest?) -> Void
  ) {
    #if canImport(FoundationNetworking)
      // Calling the handler traps if the task is cancelled meanwhile.
      abandon(task, with: .success(Loader.Reply(response, body: Data())))
    #else
      completionHandler(nil)
    #endif
  }

  func urlSession(
    _ session: URLSession, task: URLSessionTask, didReceive challenge: URLAuthenticationChallenge,
    completionHandler:
      @escaping @Sendable (URLSession.AuthChallengeDisposition, URLCredential?) -> Void
  ) {
    guard let hook = settings.answerChallenge,
      challenge.failureResponse == nil || challenge.previousFailureCount < Self.maximumRefusals
    else {
      return settle(
        challenge, of: task, with: (.performDefaultHandling, nil),
        completionHandler: completionHandler)
    }
    noteWaiting(of: task)
    let answering = Task {
      let answer = await hook(challenge)
      session.delegateQueue.enqueue {
        self.settle(challenge, of: task, with: answer, completionHandler: completionHandler)
      }
    }
    transfers.withLock { $0[task.taskIdentifier]?.answering = answering }
  }
}
