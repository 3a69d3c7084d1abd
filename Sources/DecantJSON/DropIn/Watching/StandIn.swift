/// A value that is tried in place of a container: a lone value as the element of an array, or the
/// object in an array of one as that object.
///
/// That the model takes it proves little. One whose properties are all optional takes any object,
/// and a lossy array takes anything at all. So the reading holds only if the model is seen to use
/// the value. If not, the stand-in is refused, and the `init(from:)` that asked runs again.
struct StandIn {
  enum Kind: Equatable {
    /// See `LoneValue.hasRival`.
    case element(hasRival: Bool)
    case object
  }

  enum Evidence: Comparable { case none, anyKey, wholeValue, requiredKey }

  struct ID: Hashable {
    let place: Place
    let offset: Int
    /// It differs from the other inside a string.
    let innerOffset: Int
  }

  let id: ID
  let kind: Kind
  /// The value that must be seen to be used.
  let subject: ValueDecoder
  var evidence = Evidence.none
  private let isRoot: Bool
  private let setbackCount: Int
  private let errorCount: Int

  init(_ kind: Kind, subject: ValueDecoder, for container: ValueDecoder) {
    id = ID(place: container.place, offset: container.offset, innerOffset: container.node.offset)
    (self.kind, self.subject) = (kind, subject)
    isRoot = container.node == container.document.root && container.document.basePath.isEmpty
    setbackCount = subject.session.journal.setbackCount
    errorCount = subject.session.trail.errorCount
  }

  var holds: Bool {
    guard case .element(let hasRival) = kind else {
      return evidence > .none || subject.node.count == 0
    }
    let session = subject.session
    guard evidence > .none, !hasRival || session.journal.setbackCount == setbackCount else {
      return false
    }
    guard isRoot, subject.node.isObject else { return true }
    // At the root, an error reply would pass for a record that shares an optional key with it.
    guard ErrorReply(at: subject.document.lexer(at: subject.node.offset)) != nil else {
      return evidence > .anyKey
    }
    return evidence == .requiredKey && session.trail.errorCount == errorCount
  }

  /// Whether an error came out of trying the value as an element.
  func isBlamed(by origin: ValueDecoder) -> Bool {
    sequence(first: origin.place, next: \.parent).contains {
      $0.step == .lone && $0.parent == id.place
    }
  }
}

extension ValueDecoder {
  /// The place where a stand-in for this value is allowed or refused. It throws if it is closed.
  ///
  /// The first request is always refused, so the `init(from:)` that gets one is being watched.
  func requestStandIn(for wanted: Wanted) throws -> ValueDecoder {
    let request = wanted == .array ? request([StandIn].self) : request(StandIn.self)
    if request.isOpen { return request }
    if session.journal.settings.tolerance != .strict {
      session.watch.hasStandIns = true
      refreshWatching()
    }
    throw request.mismatch(wanted)
  }

  /// Starts to try a stand-in for this value, unless it has been refused.
  func beginStandIn(_ kind: StandIn.Kind, subject: ValueDecoder) -> Bool {
    let standIn = StandIn(kind, subject: subject, for: self)
    let watch = session.watch
    if watch.refusedStandIns.contains(standIn.id) { return false }
    if !watch.standIns.suffix(4).contains(where: { $0.id == standIn.id }) {
      watch.standIns.append(standIn)
    }
    return true
  }

  /// The index of the stand-in that this value is, or that is the string which holds it.
  var standInIndex: Int? {
    let subject = node == document.root ? document.host?.node ?? node : node
    // Those of values further out lie below, and one model asks for few at a time.
    let standIns = session.watch.standIns
    return standIns.indices.suffix(16).last {
      standIns[$0].subject.node == subject || standIns[$0].subject.node == node
    }
  }

  /// What a reader must know, if this value is being tried as an element.
  var loneValue: LoneValue? {
    guard document.isWatched, let index = standInIndex,
      session.watch.standIns[index].subject.node == node,
      case .element(let hasRival) = session.watch.standIns[index].kind,
      sequence(first: place, next: \.parent).first(where: {
        $0.step != .same && $0.step != .request
      })?.step == .lone
    else { return nil }
    return LoneValue(
      start: document.lexer(at: node.offset).position, isRepair: true, hasRival: hasRival)
  }

  /// Judges the stand-ins that a model asked for, and tells whether it must run again.
  func mustRunAgain(after standIns: [StandIn], error: (any Error)?) -> Bool {
    var refused = standIns.filter { !$0.holds }
    if let error {
      let origin = session.trail.current?.origin
      refused = standIns.filter {
        $0.kind != .object && (!$0.holds || origin.map($0.isBlamed) == true)
      }
      guard !refused.isEmpty, !(error is CancellationError) else { return false }
      if session.learnFromTrail(at: self) { return true }
      if let cause = session.trail.current?.fault?.cause, cause.isFatal,
        !cause.isLossLimit || !refused.contains(where: { $0.kind == .element(hasRival: true) })
      {
        return false
      }
      session.trail.end()
    }
    session.watch.refusedStandIns.formUnion(refused.map(\.id))
    return !refused.isEmpty
  }
}
