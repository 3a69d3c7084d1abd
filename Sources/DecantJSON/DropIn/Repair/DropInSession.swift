import Foundation

/// The decoding of hand-written models, and what it learns about where it may repair.
///
/// A model that probes ("try `Int`, else `String`") must see the errors that Foundation would
/// throw. So every place starts out strict. When an error reaches the top, nobody caught it: the
/// place it came from and all above it are *opened*, and reading starts again. At an open place
/// repairs are made on the spot. An open array, dictionary or optional stands in for the top, so
/// later lessons cost one element, not the document.
///
/// A model may also fail because each of its alternatives has. When there is no place left to open,
/// those whose errors it caught are *pardoned*: open inside that one value, and strict in the others.
///
/// Nothing is read again or left out once a context may hold ``ManagedObjects`` of this reading.
final class DropInSession {
  let journal: Journal
  let strategies: Strategies
  let workspace: Workspace
  /// Held to the last, since a model may keep a container.
  private let loan: Workspace.Loan
  private let number: Int
  var trail: ErrorTrail
  private(set) var openPlaces: OpenPlaces
  /// Whether a model or a strategy has asked for a coding path.
  var hasShownPath = false
  /// The zone of a date strategy of ours, which tells it when it refuses a value.
  var zoneOfStrategy: TimeZone?
  var formatter: RecognizedFormatter?
  /// Only a failure asks, so other calls do not pay for looking.
  private(set) lazy var hasManagedContext = strategies.hasManagedContext
  var caseSpellings = CaseSpellings()
  let watch = Watch()
  /// Whether each document is one record of a stream.
  private(set) var isAmongRecords = false
  private var endlessLoop: Fault?

  init(_ journal: Journal, _ strategies: Strategies, workspace loan: Workspace.Loan) {
    self.journal = journal
    self.strategies = strategies
    self.loan = loan
    workspace = loan.value
    number = workspace.nextSessionNumber()
    trail = ErrorTrail(sessionNumber: number)
    openPlaces = OpenPlaces(sessionNumber: number)
  }

  /// Decodes the value at a path. It throws `Fault` for bad syntax, and otherwise `Escaped`.
  func decodeDocument<Value>(
    _ source: Source, at path: JSONPath, as type: Any.Type, _ body: (ValueDecoder) throws -> Value
  ) throws -> Value {
    watch.beginDocument()
    journal.hasManagedObjects = false
    openPlaces.beginDocument()
    isAmongRecords = !source.rootPath.isEmpty
    endlessLoop = nil
    var document = try Document(source.bytes, session: self)
    defer {
      trail = ErrorTrail(sessionNumber: number)
      // A container that outlives the call may be used on any thread.
      watch.stack = nil
      if !isKnownUniquelyReferenced(&document) { document.keepBytes() }
    }
    let node = try document.node(at: path)
    if !source.rootPath.isEmpty || !path.components.isEmpty {
      document.basePath = (source.rootPath + path.components).map(PlainKey.init)
    }
    let root = ValueDecoder(document: document, node: node, place: workspace.root(for: type))
    return try decodeRoot(root, body)
  }

  @inline(never) private func decodeRoot<Value>(
    _ root: ValueDecoder, _ body: (ValueDecoder) throws -> Value
  ) throws -> Value {
    let errorReply = beginWatching(root)
    let eventCount = journal.events.count
    while true {
      do {
        let value = try body(root)
        if let endlessLoop { throw Escaped(fault: endlessLoop) }
        if root.document.isWatched { recordHints(under: root, errorReply: errorReply) }
        return value
      } catch {
        if let endlessLoop { throw Escaped(fault: endlessLoop) }
        guard learnFromTrail(at: root) else { throw trail.failure(error, at: root) }
        journal.rollBack(to: eventCount)
        openPlaces.restartCount += 1
      }
    }
  }

  private func beginWatching(_ root: ValueDecoder) -> ErrorReply? {
    let document = root.document
    let depth = document.tape.depth
    if depth > 48 {
      // A model that calls another's `init(from:)` itself passes no check, so room is kept for that.
      // Not on the main thread, to which its models may be bound.
      watch.stack = .ofThisThread(sparing: Thread.isMainThread ? 0 : depth * 2048)
    }
    var reply: ErrorReply?
    if journal.spotsErrorReplies, root.node.isObject, document.basePath.isEmpty {
      reply = ErrorReply(at: document.lexer(at: root.node.offset))
    }
    if reply != nil || (journal.isReporting && journal.settings.reportsUnreadKeys) {
      watch.marks = Array(repeating: [], count: document.tape.count)
    }
    document.isWatched = watch.isNeeded
    return reply
  }

  @inline(never) private func recordHints(under root: ValueDecoder, errorReply: ErrorReply?) {
    for refusal in watch.refusals { journal.record(.hint, refusal.hint) }
    guard !watch.marks.isEmpty else { return }
    for member in watch.unreadMembers(under: root.node, in: root.document) {
      if member.offset == errorReply?.offset { journal.recordErrorReply(at: root.offset) }
      if journal.settings.reportsUnreadKeys {
        journal.record(.hint, Fault(.unreadKey, offset: member.offset))
      }
    }
  }

  /// Learns from the current error, which has come as far as a value that can be read again, and
  /// tells whether that is worth doing.
  func learnFromTrail(at decoder: ValueDecoder) -> Bool {
    guard mayDiscardObjects(), let entry = trail.current, journal.settings.tolerance != .strict,
      entry.fault?.cause.isFatal != true, !(entry.error is CancellationError)
    else { return false }
    var hasLearned =
      openPlaces.isOnlyPardoned(decoder)
      ? openPlaces.pardon(entry.origin, inside: decoder) : openPlaces.open(upFrom: entry.origin)
    if !hasLearned {
      for alternative in entry.alternatives
      where openPlaces.pardon(alternative.entry.origin, inside: alternative.scope) {
        hasLearned = true
      }
    }
    if hasLearned { trail.end() }
    return hasLearned
  }

  /// Notes that a model's loop was ended for it, so that its result is worth nothing.
  func giveUp(onLoopAt element: ValueDecoder) {
    guard element.place.step == .lone, let index = element.standInIndex else {
      endlessLoop = endlessLoop ?? element.fault(.endlessLoop)
      return
    }
    watch.standIns[index].evidence = .none
  }
}
