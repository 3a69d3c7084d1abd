// Throwing errors, and getting past them at open places.

extension ValueDecoder {
  var session: DropInSession { document.session }
  var isOpen: Bool { session.openPlaces.contains(self) }
  var offset: Int { document.anchor ?? node.offset }

  /// The offsets of this value and all that is in it.
  var extent: Range<Int> {
    guard document.anchor == nil else { return offset..<offset + 1 }
    var lexer = document.lexer(at: offset)
    try? lexer.skipValue(depth: 0)
    return offset..<max(lexer.index, offset + 1)
  }

  func fault(_ cause: Cause, category: Fault.Category = .corrupted) -> Fault {
    Fault(
      cause, offset: offset, site: place.site, isEmbedded: document.anchor != nil,
      category: category)
  }

  func mismatch(_ wanted: Wanted) -> any Error {
    raise(fault(.mismatch(wanted), category: node.isNull ? .null : .wrongType))
  }

  /// The `DecodingError` to throw for a fault, which is remembered as coming from here.
  @inline(never) func raise(
    _ fault: Fault, needsFullPath: Bool = false,
    as makeError: ((DecodingError.Context) -> DecodingError)? = nil
  ) -> any Error {
    let context = DecodingError.Context(
      codingPath: path, debugDescription: fault.cause.summary, underlyingError: fault)
    let error: any Error = makeError?(context) ?? fault.decodingError(context)
    session.trail.begin(
      .init(error: error, origin: self, fault: fault, needsFullPath: needsFullPath))
    if document.isReporting { noteRefusal(fault) }
    return error
  }

  func record(_ outcome: Outcome, _ cause: @autoclosure () -> Cause) {
    if document.isReporting { session.journal.record(outcome, fault(cause())) }
  }

  /// Runs code of the model's own.
  @inline(__always) func noticingErrors<Value>(_ body: () throws -> Value) throws -> Value {
    do {
      return try body()
    } catch {
      session.trail.notice(error, at: self)
      throw error
    }
  }

  /// Reads this scalar as generated code would, forgiving only if the place is open.
  func reading<Value>(_ body: (inout ScalarReader) throws -> Value) throws -> Value {
    var reader = ScalarReader(
      lexer: document.lexer(at: node.offset),
      tolerance: isOpen ? session.journal.settings.tolerance : .strict,
      site: place.site.map(Uncounted.init), isLone: loneValue != nil)
    do {
      return try body(&reader)
    } catch let fault as Fault {
      throw raise(fault)
    }
  }

  var token: Token? { document.lexer(at: node.offset).token }

  func decodeOptional<Value: Decodable>(_ type: Value.Type) throws -> Value? {
    node.isNull ? nil : try sameValue(as: type).decodeOrDrop(type, .madeNil)
  }

  /// Decodes an element, an entry or an optional, or returns nil if it is left out.
  @inline(__always) func decodeOrDrop<Value: Decodable>(_ type: Value.Type, _ outcome: Outcome)
    throws -> Value?
  {
    let eventCount = document.isReporting ? session.journal.events.count : nil
    while true {
      do {
        return try decodeValue(type)
      } catch {
        guard try shouldRetry(after: error, outcome, eventCount: eventCount) else { return nil }
      }
    }
  }

  /// Returns true to read the value again, false to leave it out, or throws the error again.
  @inline(never) func shouldRetry(after error: any Error, _ outcome: Outcome, eventCount: Int?)
    throws
    -> Bool
  {
    guard isOpen, session.mayDiscardObjects() else { throw error }
    let journal = session.journal
    func rollBack() { if let eventCount { journal.rollBack(to: eventCount) } }
    if session.learnFromTrail(at: self) {
      rollBack()
      return true
    }
    let fault = session.trail.escaped(error, at: self).fault
    guard !fault.cause.isFatal, !(error is CancellationError) else { throw error }
    if outcome == .madeNil, token?.standsForNil(after: fault.cause) == true {
      rollBack()
      record(.repaired, .placeholder)
    } else {
      // A survey only lists faults, so it must not hand the model a nil that the data does not have.
      // Nor may a loss decide which of its alternatives a model takes.
      guard journal.settings.dropsBadValues, outcome != .madeNil || !journal.settings.isSurveying,
        !session.openPlaces.isOnlyPardoned(self)
      else { throw error }
      // The faults of a surveyed collection stay in the journal, and there is nothing to add.
      if fault.cause != .surveyed {
        rollBack()
        if let excess = journal.recordDrop(outcome, fault) { throw raise(excess) }
      }
    }
    session.watch.mark(.settled, node, in: document)
    session.trail.end()
    return false
  }

  /// Throws if a collection has lost more than the limit allows.
  func checkLosses(_ lost: Int, of count: Int) throws {
    guard lost > 0 else { return }
    // The caller did not ask to salvage, so its model may index the collection.
    if session.journal.settings.isSurveying { throw raise(fault(.surveyed)) }
    if let excess = session.journal.excess(lost: lost, ofCollection: count, isInner: isInCollection)
    {
      throw raise(fault(excess))
    }
  }

  var isInCollection: Bool { session.isAmongRecords || place.isInCollection }
}

extension Cause {
  /// What a model that catches the error reads. One that reaches the caller is worded in full.
  fileprivate var summary: String {
    switch self {
    case .mismatch, .needsRepair: "The value is not of the expected type, or does not fit it."
    case .missingKey(let key, _): "No value for the key \"\(key)\"."
    case .unknownCase: "The value is none of the known cases."
    case .tooFewElements: "The array is at its end."
    default: "The value cannot be read."
    }
  }
}
