import Foundation

/// The call for one page of a list, with what the pages before it have shown.
///
/// Only the server ends a list. Whatever else stops it is an `incompleteList`.
struct PagePosition: Sendable {
  enum Outcome { case goesOn, ends }

  struct Step {
    /// How many of the page's first items earlier pages have given.
    var knownCount = 0
    var outcome: Result<Outcome, LoadFailure>
  }

  /// What a list has met, each with the index of the page that it first came with.
  private enum Landmark: Hashable {
    case items(fingerprint: Int)
    case place(String)
  }

  /// A server that filters after it has cut its pages can give many empty ones in a row, but one
  /// that never stops must not hold a loop for ever.
  static let mostPagesWithoutNews = 100

  private(set) var call: Loader.Call
  /// Whether a link has led to another origin. From there on nothing says who is asking.
  private(set) var isAnonymous = false
  /// Whether the page before was asked for in the same way, as with a scroll id.
  private(set) var repeatsRequest = false

  private let isReplay: Bool
  private var index = 0
  private var emptyPageCount = 0
  private var previous: LoadedPage?
  private var counter: PageCounter?
  /// Shared by the positions of one loop, since a copy for each would cost the square of their number.
  private var landmarks = Locked<[Landmark: Int]>([:])

  init(_ call: Loader.Call, isReplay: Bool) {
    self.call = call
    self.isReplay = isReplay
  }

  /// Whether a failure means no more than that the list, or its recording, has ended.
  func isPastEnd(by error: LoadError) -> Bool {
    guard index > 0, let status = error.statusCode else { return false }
    return isReplay && status == 404 || counter?.endStatuses.contains(status) == true
  }

  /// Becomes the position after a page.
  mutating func advance(past page: LoadedPage, by next: Loader.NextPage?) -> Step {
    if index == 0 { landmarks = Locked([:]) }
    var knownCount = page.count
    let outcome = Result { () throws(LoadFailure) in
      try move(past: page, by: next, knownCount: &knownCount)
    }
    index += 1
    previous = page
    return Step(knownCount: knownCount, outcome: outcome)
  }

  private mutating func move(
    past page: LoadedPage, by next: Loader.NextPage?, knownCount: inout Int
  )
    throws(LoadFailure) -> Outcome
  {
    if let number = counter?.nextProbe(after: page, way: next?.way) {
      return try ask(for: number)
    }
    let bound = try overlap(of: page, way: next?.way)
    let isOnlyBound = page.count == bound && next?.hasMore != true
    if page.count > 0, wasMet(.items(fingerprint: page.fingerprint)), !isOnlyBound {
      // Many servers answer every number past the end with their last page.
      if counter?.isPromised == false { return .ends }
      throw .incompleteList("the server has more, but gave an earlier page again")
    }
    knownCount = try counter?.overlap(of: page) ?? bound
    guard let next, next.hasMore != false else { return .ends }
    let isEmpty = page.count == knownCount
    emptyPageCount = isEmpty ? emptyPageCount + 1 : 0
    guard emptyPageCount <= Self.mostPagesWithoutNews else {
      throw .incompleteList("page after page has nothing new")
    }
    let written = page.value(at: next.keys)
    switch next.way {
    case .link:
      return try follow(page.nextLink, after: page, isEmpty: isEmpty, hasMore: next.hasMore)
    case .address(let address):
      let link = written?.stringValue ?? address
      return try follow(link, after: page, isEmpty: isEmpty, hasMore: next.hasMore)
    case .cursor(let parameter, let value):
      let own = try JSONValue(sending: value ?? JSONValue.null)
      let cursor = written ?? own
      return try send(cursor, as: parameter, after: page, isEmpty: isEmpty, hasMore: next.hasMore)
    case .counting(let counting):
      let sent = call.value(of: counting.parameter).flatMap(Form.text).flatMap { Int($0) }
      var counter = counter ?? PageCounter(counting, start: sent, page: page, mayProbe: !isReplay)
      let number = try counter.number(after: page, sent: sent, by: counting, hasMore: next.hasMore)
      self.counter = counter
      return try ask(for: number)
    }
  }

  private mutating func ask(for number: Int?) throws(LoadFailure) -> Outcome {
    guard let number, let parameter = counter?.parameter else { return .ends }
    try call.set(parameter, to: .number(.init(number)))
    return .goesOn
  }

  // MARK: Addresses and cursors

  private mutating func follow(
    _ link: String?, after page: LoadedPage, isEmpty: Bool, hasMore: Bool?
  )
    throws(LoadFailure) -> Outcome
  {
    guard let link, !link.allSatisfy(\.isWhitespace) else { return try end(despite: hasMore) }
    let target = try call.target(of: link, from: page.url)
    let own = (call.link ?? page.url).absoluteString
    guard try leadsOn(from: own, to: target.absoluteString, isEmpty: isEmpty) else { return .ends }
    let home = try Address.normalized(call.baseURL)
    if isAnonymous || Address.origin(of: target) != Address.origin(of: home) {
      call = call.anonymous(at: target)
      isAnonymous = true
    } else {
      call.link = target
    }
    return .goesOn
  }

  private mutating func send(
    _ cursor: JSONValue, as parameter: String, after page: LoadedPage, isEmpty: Bool, hasMore: Bool?
  ) throws(LoadFailure) -> Outcome {
    let text = cursor.cursorText
    guard !text.allSatisfy(\.isWhitespace) else { return try end(despite: hasMore) }
    let isLastID = page.records.last?["id"]?.cursorText == text
    if Loader.NextPage.isEndMark(text), hasMore != true, !isLastID { return .ends }
    let own = call.value(of: parameter)?.cursorText
    guard try leadsOn(from: own, to: text, isEmpty: isEmpty) else { return .ends }
    try call.set(parameter, to: cursor)
    return .goesOn
  }

  private func end(despite hasMore: Bool?) throws(LoadFailure) -> Outcome {
    guard hasMore == true else { return .ends }
    throw .incompleteList("the server has more, but does not say where")
  }

  /// Whether there can be more at a cursor or an address. One that stays the same may be a scroll id,
  /// which serves until its page is empty.
  private mutating func leadsOn(from own: String?, to place: String, isEmpty: Bool)
    throws(LoadFailure) -> Bool
  {
    repeatsRequest = place == own
    if repeatsRequest { return !isEmpty }
    if let own { _ = wasMet(.place(own)) }
    guard !wasMet(.place(place)) else { throw .incompleteList("its pages go in a circle") }
    return true
  }

  /// If the cursor is a value of the last item, some servers begin the next page with that item.
  private func overlap(of page: LoadedPage, way: Loader.NextPage.Way?) throws(LoadFailure) -> Int {
    guard case .cursor(let parameter, _) = way, let sent = call.value(of: parameter)?.cursorText,
      let first = previous?.records.first, let last = previous?.records.last,
      last.objectValue?.contains(where: { $0.value.cursorText == sent }) == true
    else { return 0 }
    guard first == last || !page.records.contains(first) else {
      throw .incompleteList("its next page leads back to items that it has had")
    }
    return page.records.first == last ? 1 : 0
  }

  /// Notes a landmark, and tells whether an earlier page had it. A page may be loaded twice.
  private func wasMet(_ landmark: Landmark) -> Bool {
    landmarks.withLock { indices in
      let earliest = min(indices[landmark] ?? index, index)
      indices[landmark] = earliest
      return earliest < index
    }
  }
}

extension JSONValue {
  /// The same for a number and its digits. It is empty if the value holds nothing.
  fileprivate var cursorText: String {
    isNull || self == [] || self == [:] ? "" : stringValue ?? description
  }
}
