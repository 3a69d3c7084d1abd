// An object around a value, which the models leave out. It needs no table of keys, and a finding
// inside it names the property around it.

extension Wire.Reader {
  /// Reads the value under one key of an object. Other keys are skipped.
  @inlinable public mutating func wrapped<Value>(
    in key: String, _ read: (inout Wire.Reader) throws -> Value
  ) throws -> Value {
    _ = try enterWrapper(key, isRequired: true)
    let value = try read(&self)
    try leaveWrapper()
    return value
  }

  /// Reads the value under one key of an object. It is nil if the object is null or lacks the key.
  @inlinable public mutating func optionalWrapped<Value>(
    in key: String, _ read: (inout Wire.Reader) throws -> Value?
  ) throws -> Value? {
    try optional { reader -> Value? in
      guard try reader.enterWrapper(key, isRequired: false) else { return nil }
      let value = try read(&reader)
      try reader.leaveWrapper()
      return value
    } ?? nil
  }

  /// Reads a value and stays at its start, for another property in the same wrapper.
  @inlinable public mutating func staying<Value>(_ read: (inout Wire.Reader) throws -> Value)
    throws -> Value
  {
    let start = checkpoint
    let value = try read(&self)
    goBack(to: start, keepingFindings: true)
    return value
  }

  /// Reads an id that stands alone. If a record stands there, it reads the id under that key and
  /// stays at the record.
  @inlinable public mutating func identity<Value>(
    under key: String, _ read: (inout Wire.Reader) throws -> Value
  ) throws -> (id: Value, isExpanded: Bool) {
    guard isAtObject else { return (try read(&self), false) }
    let start = checkpoint
    _ = try enterWrapper(key, isRequired: true)
    let id = try read(&self)
    // The record reads its id again, and makes the same findings.
    goBack(to: start, keepingFindings: false)
    return (id, true)
  }

  @usableFromInline var isAtObject: Bool { lexer.current == .openBrace }

  @usableFromInline mutating func goBack(to start: Checkpoint, keepingFindings: Bool) {
    if keepingFindings { lexer.position = start.position } else { rewind(to: start) }
  }

  /// Moves to the value under the key, or else past the object.
  @usableFromInline mutating func enterWrapper(_ key: String, isRequired: Bool) throws -> Bool {
    let start = lexer.position
    guard isAtObject else {
      let token = try lexer.scanToken(json5Escapes: allowsJSON5).token
      throw wrapperFault(.mismatch(.object), key, at: start, category: token.mismatchCategory)
    }
    try descend()
    var isFirst = true
    while try lexer.nextMember(isFirst: isFirst) {
      isFirst = false
      let span = try lexer.scanKey()
      try lexer.skipColon()
      let isFound =
        span.isPlain
        ? key.withBytes(span.bytes.equals) : span.decoded(json5: allowsJSON5).text == key
      if isFound { return true }
      try skip()
    }
    if findLookalike(of: key, inObjectAt: start, isRequired: isRequired) { return true }
    context.depth &-= 1
    // Any object would pass for an array of one nil.
    guard isRequired || lone?.start == start else { return false }
    var others: [String] = []
    forEachKey(ofObjectAt: start) { name, _ in
      if others.count < Spelling.candidateLimit { others.append(name) }
    }
    throw wrapperFault(
      .missingKey(key, nearest: Spelling.nearest(to: key, in: others)), key, at: start)
  }

  /// Goes back for the key in another spelling, where a struct would read that too.
  @inline(never) private mutating func findLookalike(
    of key: String, inObjectAt start: Mark, isRequired: Bool
  ) -> Bool {
    var values: [Mark] = []
    let folded = Spelling.folded(key)
    forEachKey(ofObjectAt: start) { name, value in
      if Spelling.folded(name) == folded { values.append(value.position) }
    }
    guard values.count == 1, acceptsLookalike(of: key, at: values[0], isRequired: isRequired) else {
      return false
    }
    lexer.position = values[0]
    return true
  }

  @usableFromInline mutating func leaveWrapper() throws {
    while try lexer.nextMember(isFirst: false) {
      _ = try lexer.scanKey()
      try lexer.skipColon()
      try skip()
    }
    context.depth &-= 1
  }

  private func wrapperFault(
    _ cause: Cause, _ key: String, at start: Mark, category: Fault.Category = .corrupted
  ) -> Fault {
    var fault = fault(cause, at: start, category: category)
    fault.declaration.wrapperKey = key
    return fault
  }

  private func forEachKey(ofObjectAt start: Mark, _ body: (String, Lexer) -> Void) {
    var ahead = lexer
    ahead.position = start
    _ = try? ahead.findMember(depth: context.depth) { key, value in
      body(key.decoded(json5: allowsJSON5).text, value)
      return false
    }
  }

  // MARK: For the tool

  /// Gives each key of the object that comes next, with a way to get the value if that is a scalar.
  package func forEachKey(_ body: (String, () -> JSONValue?) -> Void) {
    forEachKey(ofObjectAt: lexer.position) { name, lexer in
      body(name) { lexer.current | 0x20 == .openBrace ? nil : lexer.value }
    }
  }
}
