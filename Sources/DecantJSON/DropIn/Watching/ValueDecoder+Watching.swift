// Where reading tells the session's `Watch` of what it does.

extension ValueDecoder {
  /// Runs the code that decodes this value, again if a stand-in that it asked for does not hold.
  func watching<Value>(as type: Any.Type, _ decode: () throws -> Value) throws -> Value {
    let (watch, journal) = (session.watch, session.journal)
    if watch.stack?.isSpent() == true {
      let stack = watch.stack
      watch.stack = .unlimited
      defer { watch.stack = stack }
      return try StackBudget.onLargeStack { try watching(as: type, decode) }
    }
    if !watch.refusals.isEmpty { noteLook(at: node, andInside: !place.usesOwnInit) }
    guard watch.hasStandIns else { return try decode() }

    let outerCount = watch.standIns.count
    let eventCount = journal.events.count
    let index = standInIndex
    let evidence = index.map { watch.standIns[$0].evidence }
    while true {
      let result = Result(catching: decode)
      var error: (any Error)?
      if case .failure(let thrown) = result { error = thrown }
      if watch.standIns.count > outerCount {
        let own = Array(watch.standIns[outerCount...])
        watch.standIns.removeLast(own.count)
        if let error, !session.mayDiscardObjects() { throw error }
        if mustRunAgain(after: own, error: error) {
          guard session.mayDiscardObjects() else {
            throw own[0].subject.mismatch(own[0].kind == .object ? .object : .array)
          }
          journal.rollBack(to: eventCount)
          continue
        }
      }
      if let index, let evidence {
        // What a model read before it failed is of no use to one that catches its error.
        if error != nil {
          watch.standIns[index].evidence = evidence
        } else if !place.usesOwnInit, !(type is AnyClass), !(type is any OptionalType.Type) {
          note(.wholeValue)
        }
      }
      return try result.get()
    }
  }

  /// Notes that a model looks at a member of this object.
  @inline(never) func noteReading(of member: Node, isRequired: Bool) {
    let watch = session.watch
    watch.mark(.read, member, in: document)
    if !watch.standIns.isEmpty { note(isRequired ? .requiredKey : .anyKey) }
    if !watch.refusals.isEmpty { noteLook(at: member, andInside: false) }
  }

  func note(_ evidence: StandIn.Evidence) {
    guard let index = standInIndex else { return }
    session.watch.standIns[index].evidence = max(session.watch.standIns[index].evidence, evidence)
  }

  // MARK: Swallowed values

  /// Notes an error that the model may catch.
  func noteRefusal(_ fault: Fault) {
    guard session.journal.settings.tolerance != .strict, document.anchor == nil else { return }
    let watch = session.watch
    if case .needsRepair(let wanted) = fault.cause {
      noteLook(at: node, andInside: false)
      watch.refusals.append(.init(node: node, hint: self.fault(.swallowed(wanted))))
    } else if let retried = watch.retriedRefusal, retried.node == node {
      watch.refusals.append(retried)
    } else {
      return
    }
    watch.retriedRefusal = nil
    refreshWatching()
  }

  private func noteLook(at node: Node, andInside: Bool) {
    let watch = session.watch
    guard document.anchor == nil else { return }
    let recent = watch.refusals.indices.suffix(16)
    if let index = recent.last(where: { watch.refusals[$0].node == node }) {
      watch.retriedRefusal = watch.refusals.remove(at: index)
    }
    while andInside, let last = watch.refusals.last,
      sequence(first: last.node, next: { $0 == document.root ? nil : document.parent(of: $0) })
        .contains(node)
    {
      watch.refusals.removeLast()
    }
    refreshWatching()
  }

  func refreshWatching() {
    document.isWatched = session.watch.isNeeded
    document.host?.refreshWatching()
  }
}
