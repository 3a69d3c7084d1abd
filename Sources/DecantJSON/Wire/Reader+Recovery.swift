// What happens to a value that does not fit. The inlinable parts are kept to a few calls, since
// they are compiled again for every property of every generated model.

extension Wire.Reader {
  /// Reads a value that may be null.
  ///
  /// A placeholder such as `""` is repaired to nil, and under `.salvage` a bad value is lost.
  @inlinable public mutating func optional<Value>(_ read: (inout Wire.Reader) throws -> Value)
    throws -> Value?
  {
    if skipNull() { return nil }
    let start = checkpoint
    do {
      return try read(&self)
    } catch {
      try recoverOptional(from: error, to: start)
      return nil
    }
  }

  /// Reads a scalar whose conversion the schema declares, so that it is no finding at any level.
  @inlinable public mutating func expecting<Value>(_ read: (inout Wire.Reader) throws -> Value)
    throws -> Value
  {
    let previous = setExpectsConversion(true)
    defer { _ = setExpectsConversion(previous) }
    return try read(&self)
  }

  /// Reads a value whose type is a guess: a blank is nil, and what does not convert is nil and a
  /// loss, at every level.
  @inlinable public mutating func lenient<Value>(_ read: (inout Wire.Reader) throws -> Value)
    throws -> Value?
  {
    if skipNull() || skipEmptyString() { return nil }
    let start = checkpoint
    do {
      return try expecting(read)
    } catch {
      try recoverGuess(from: error, to: start)
      return nil
    }
  }

  /// Reads a value, or records why it failed and goes on, to find every fault in a document.
  package mutating func surveying<Value>(_ read: (inout Wire.Reader) throws -> Value) throws
    -> Value?
  {
    let start = checkpoint
    do {
      return try read(&self)
    } catch {
      if isOnTrial(start) { throw error }
      record(.failed, try rewind(after: error, to: start))
      try skip()
      return nil
    }
  }

  @usableFromInline var checkpoint: Checkpoint {
    mutating get { Checkpoint(position: lexer.position, context: context) }
  }

  /// Begins an optional.
  @usableFromInline mutating func skipNull() -> Bool {
    optionalStart = lexer.position
    return lexer.cursor.skipNull()
  }

  @usableFromInline mutating func skipEmptyString() -> Bool { lexer.cursor.skip(.quote, .quote) }

  @usableFromInline mutating func setExpectsConversion(_ expects: Bool) -> Bool {
    defer { context.expectsConversion = expects }
    return context.expectsConversion
  }

  @usableFromInline @inline(never) mutating func recoverOptional(
    from error: any Error, to start: Checkpoint
  ) throws {
    guard tolerance != .strict || settings.isSurveying, !isOnTrial(start) else { throw error }
    let isAtStart = context.embedding == start.context.embedding
    var ahead = lexer
    ahead.position = isAtStart ? start.position : ahead.position
    if isAtStart, tolerance != .strict, let fault = error as? Fault,
      let token = try? ahead.scanToken(json5Escapes: false).token,
      token.standsForNil(after: fault.cause)
    {
      _ = try rewind(after: error, to: start)
      record(.repaired, .placeholder, at: lexer.position)
      return try skip()
    }
    try drop(.madeNil, after: error, to: start)
  }

  @usableFromInline @inline(never) mutating func recoverGuess(
    from error: any Error, to start: Checkpoint
  ) throws {
    if lone?.start == start.position, lone?.hasRival == true { throw error }
    let fault = try rewind(after: error, to: start)
    if lexer.token?.standsForNil(after: fault.cause) != true { record(.missedGuess, fault) }
    try skip()
  }

  /// Leaves a bad value out if the settings allow it, and otherwise throws its error again.
  mutating func drop(_ outcome: Outcome, after error: any Error, to start: Checkpoint) throws {
    guard tolerance == .salvage || settings.isSurveying else { throw error }
    let excess = lexer.journal.recordDrop(outcome, try rewind(after: error, to: start))
    if let excess { throw excess }
    context.eventCount = lexer.journal.events.count
    try skip()
  }

  /// Goes back to the start of a bad value and returns its fault, unless that is fatal.
  mutating func rewind(after error: any Error, to start: Checkpoint) throws -> Fault {
    guard let fault = error as? Fault, !fault.cause.isFatal else { throw error }
    rewind(to: start)
    return fault
  }

  mutating func rewind(to start: Checkpoint) {
    while context.embedding > start.context.embedding { leaveEmbedded() }
    lexer.position = start.position
    lexer.journal.rollBack(to: start.context.eventCount)
    context = start.context
    if collectionDepth > context.depth { collectionDepth = 0 }
  }

  /// Whether the value is being tried as an array of itself, so that its fault must get there.
  private func isOnTrial(_ start: Checkpoint) -> Bool {
    guard let lone, lone.start == start.position else { return false }
    return lone.isRepair || lone.hasRival
  }
}
