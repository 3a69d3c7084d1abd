import Foundation

/// The decoding of hand-written models, and what it learns about where it may repair.
///
/// A model that probes ("try `Int`, else `String`") must see the errors that Foundation would
/// throw. So every place starts out strict. When an error reaches the top, nobody caught it: the
/// place it came from and all above it are *opened*, and reading starts again. At an open place
/// repairs are made on the spot. An open array, dictionary or optional stands in for the top, so
/// later lessons cost one element, not the document.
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

  init(_ journal: Journal, _ strategies: Strategies, workspace loan: Workspace.Loan) {
    (self.journal, self.strategies, self.loan, workspace) = (journal, strategies, loan, loan.value)
    number = workspace.nextSessionNumber()
    (trail, openPlaces) = (ErrorTrail(sessionNumber: number), OpenPlaces(sessionNumber: number))
  }

  /// Decodes the value at a path. It throws `Fault` for bad syntax, and otherwise `Escaped`.
  func decodeDocument<Value>(
    _ source: Source, at path: JSONPath, as type: Any.Type, _ body: (ValueDecoder) throws -> Value
  ) throws -> Value {
    var document = try Document(source.bytes, session: self)
    openPlaces.beginDocument()
    defer {
      trail = ErrorTrail(sessionNumber: number)
      if !isKnownUniquelyReferenced(&document) { document.keepBytes() }
    }
    let node = try document.node(at: path)
    if !source.rootPath.isEmpty || !path.components.isEmpty {
      document.basePath = (source.rootPath + path.components).map(PlainKey.init)
    }
    // The main thread's models may be bound to it, and its stack is at least twice a worker's.
    guard document.tape.depth > 48, !Thread.isMainThread else {
      return try decodeRoot(document, node, type, body)
    }
    return try StackBudget.onLargeStack { try decodeRoot(document, node, type, body) }
  }

  @inline(never) private func decodeRoot<Value>(
    _ document: Document, _ node: Node, _ type: Any.Type,
    _ body: (ValueDecoder) throws -> Value
  ) throws -> Value {
    let root = ValueDecoder(document: document, node: node, place: workspace.root(for: type))
    let eventCount = journal.events.count
    while true {
      do {
        return try body(root)
      } catch {
        guard learnFromTrail() else { throw trail.escaped(error, at: root) }
        journal.rollBack(to: eventCount)
        openPlaces.restartCount += 1
      }
    }
  }

  /// Opens the places that the current error has passed, and tells whether any was closed.
  func learnFromTrail() -> Bool {
    guard let entry = trail.current, journal.settings.tolerance != .strict,
      entry.fault?.cause.isFatal != true, !(entry.error is CancellationError),
      openPlaces.open(upFrom: entry.origin)
    else { return false }
    trail.end()
    return true
  }
}
