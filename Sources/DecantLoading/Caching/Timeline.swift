import Foundation

/// Keeps the reads of one URL in the order in which they went out, whichever ends first.
///
/// Each transfer takes a number as it departs. If a slow read is 1 and a reload is 2, the reload's
/// reply is stored, and the slow one's is then refused. A write refuses every number taken so far.
/// Each read has a `Timeline` of its own, and those of one URL share their state.
final class Timeline: Sendable {
  struct Departure: Sendable {
    let number: Int
    let time: Date
  }

  fileprivate struct State {
    var lastNumber = 0
    /// The reads up to this number may show what a write has changed since.
    var lastOutdated = 0
    var lastStored: [CacheKey: Int] = [:]
    var revision = 0
  }

  private let state: Locked<State>
  private let onEnd: @Sendable () -> Void

  fileprivate init(state: Locked<State>, onEnd: @escaping @Sendable () -> Void) {
    self.state = state
    self.onEnd = onEnd
  }

  deinit {
    onEnd()
  }

  /// Changes whenever a read that is under way may have become outdated.
  var revision: Int { state.withLock { $0.revision } }

  func depart(at time: Date) -> Departure {
    state.withLock { state in
      state.lastNumber += 1
      return Departure(number: state.lastNumber, time: time)
    }
  }

  /// Runs `store` unless a write or a later read came first. It runs under the lock, so that
  /// neither can come between the check and the storing.
  func arrive(_ departure: Departure, for key: CacheKey, store: () -> Void) {
    state.withLock { state in
      guard departure.number > max(state.lastOutdated, state.lastStored[key] ?? 0) else { return }
      state.lastStored[key] = departure.number
      state.revision += 1
      store()
    }
  }

  func outdateReads() {
    state.withLock { state in
      state.lastOutdated = state.lastNumber
      state.revision += 1
    }
  }
}

/// Hands out timelines, and forgets a URL when its last one has gone.
final class Timelines: Sendable {
  private let lines = Locked<[String: (state: Locked<Timeline.State>, holderCount: Int)]>([:])

  /// The URLs with a read under way.
  var urls: [String] { lines.withLock { Array($0.keys) } }

  subscript(url: String) -> Timeline {
    let state = lines.withLock { lines in
      let line = lines[url] ?? (Locked(Timeline.State()), 0)
      lines[url] = (line.state, line.holderCount + 1)
      return line.state
    }
    return Timeline(state: state) { [lines] in
      lines.withLock { lines in
        lines[url]?.holderCount -= 1
        if lines[url]?.holderCount == 0 { lines[url] = nil }
      }
    }
  }
}
