import Foundation

/// Lets equal requests that are in flight together share one transfer, which goes on for as long
/// as any of their callers waits for it.
final class SharedTransfers: Sendable {
  /// A reply, and when its transfer went out. That is earlier than the call for those who joined.
  typealias Arrival = (reply: Loader.Reply, departure: Timeline.Departure)

  struct Key: Hashable, Sendable {
    let url: String
    let headers: Loader.Headers
    let timeouts: Timeouts
    let access: NetworkAccess
    /// Keeps a reload from being answered by an ordinary read that went out before it.
    let mode: Attempt.Mode
    /// Keeps a read from joining one that a write or a later read has outdated.
    let revision: Int
  }

  /// The networks that a request may use, and how. One caller's must not decide for another.
  struct NetworkAccess: Hashable, Sendable {
    private let service: UInt
    private var flags: [Bool]

    init(_ request: URLRequest) {
      service = request.networkServiceType.rawValue
      flags = [request.allowsCellularAccess]
      #if canImport(Darwin)
        flags += [
          request.allowsConstrainedNetworkAccess, request.allowsExpensiveNetworkAccess,
          request.requiresDNSSECValidation,
        ]
      #endif
    }
  }

  private struct Flight {
    /// The first caller's number, which tells this flight from a later one with the same key.
    let id: Int
    var callers: [Int: Completion<Arrival>] = [:]
    var stop: Stop?
  }

  private struct State {
    var flights: [Key: Flight] = [:]
    var lastCaller = 0
  }

  private let state = Locked(State())

  /// How many callers are waiting, over all transfers.
  var callerCount: Int {
    state.withLock { $0.flights.values.reduce(0) { $0 + $1.callers.count } }
  }

  func join(
    _ key: Key, completion: @escaping Completion<Arrival>,
    orStart start: (@escaping Completion<Arrival>) -> Stop
  ) -> Stop {
    let (caller, isFirst) = state.withLock { state in
      state.lastCaller += 1
      let caller = state.lastCaller
      let isFirst = state.flights[key] == nil
      state.flights[key, default: Flight(id: caller)].callers[caller] = completion
      return (caller, isFirst)
    }
    if isFirst {
      // This caller cannot leave before we return, so the flight cannot be deserted meanwhile.
      let stop = start { self.finish(key, id: caller, with: $0) }
      state.withLock { if $0.flights[key]?.id == caller { $0.flights[key]?.stop = stop } }
    }
    return { self.leave(key, caller: caller) }
  }

  private func finish(_ key: Key, id: Int, with result: Result<Arrival, any Error>) {
    let flight = state.withLock {
      $0.flights[key]?.id == id ? $0.flights.removeValue(forKey: key) : nil
    }
    guard let flight else { return }
    for completion in flight.callers.values { completion(result) }
  }

  private func leave(_ key: Key, caller: Int) {
    let deserted = state.withLock { state -> Flight? in
      state.flights[key]?.callers[caller] = nil
      return state.flights[key]?.callers.isEmpty == true
        ? state.flights.removeValue(forKey: key) : nil
    }
    deserted?.stop?()
  }
}
