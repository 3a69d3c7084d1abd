/// A fault that reached the top, with the error that the model saw or threw.
struct Escaped: Error {
  var fault: Fault
  var original: (any Error)?
  /// Whether the model's own code made that error.
  var isModelsOwn = false
  /// Whether the error's coding path stops at a generated model, short of the fault.
  var needsFullPath = false
  /// The faults of the other types that the model tried for the value.
  var alternatives: [Fault] = []

  init(fault: Fault, original: (any Error)? = nil) {
    (self.fault, self.original) = (fault, original)
  }

  init?(_ error: any Error) {
    if let escaped = error as? Escaped {
      self = escaped
    } else if let fault = error as? Fault {
      self.init(fault: fault)
    } else {
      return nil
    }
  }
}

/// The end of a call that failed, ready to be thrown as either kind of error.
struct DecodingFailure: Error {
  var error: DecantError
  private let escaped: Escaped?

  init(_ error: DecantError) { (self.error, escaped) = (error, nil) }

  init(_ escaped: Escaped, source: Source, journal: Journal) {
    self.escaped = escaped
    let offset = escaped.fault.offset
    let wording = Wording(failure: escaped.fault, in: source, journal: journal)
    let others = escaped.alternatives.map {
      Wording(failure: $0, in: source, journal: journal).statement
    }
    let position = source.position(at: offset)
    let showsExcerpt = !journal.settings.redactsValues && wording.reason != .emptyDocument
    error = DecantError(
      reason: wording.reason, sourceName: source.name, path: wording.path, line: position.line,
      column: position.column,
      message: wording.message
        + (others.isEmpty ? "" : "; no alternative fits: \(others.joined(separator: "; "))"),
      remedy: journal.hasManagedObjects ? Remedy.forManagedObjects : wording.remedy,
      excerpt: showsExcerpt ? source.excerpt(at: offset, line: position.line) : "",
      underlyingError: escaped.isModelsOwn ? escaped.original : nil)
  }

  /// The error that `JSONDecoder` would throw, with a better description.
  ///
  /// With a `prefix`, the text was printed from another decoder's value, so lines mean nothing.
  func decodingError(under prefix: [any CodingKey]? = nil) -> any Error {
    let original = escaped?.original as? DecodingError
    // A model's own errors, and the underlying errors that it sets, are its callers' business.
    if let own = escaped?.original, original == nil { return own }
    let ownUnderlying = escaped?.isModelsOwn == true ? original?.context?.underlyingError : nil

    var path: [any CodingKey] = (prefix ?? []) + error.path.components.map(PlainKey.init)
    if let known = original?.context?.codingPath {
      path = escaped?.needsFullPath == true ? known + path.dropFirst(known.count) : known
    } else if error.reason != .mismatch, error.reason != .lossLimit {
      path = prefix ?? []
    }
    let context = DecodingError.Context(
      codingPath: path, debugDescription: prefix == nil ? error.description : error.message,
      underlyingError: ownUnderlying)
    return original?.replacingContext(context) ?? escaped?.fault.decodingError(context)
      ?? .dataCorrupted(context)
  }

  static func asDecodingError<Value>(_ body: () throws -> Value) throws -> Value {
    do { return try body() } catch let failure as DecodingFailure { throw failure.decodingError() }
  }

  static func asDecantError<Value>(_ body: () throws -> Value) throws -> Value {
    do { return try body() } catch let failure as DecodingFailure { throw failure.error }
  }
}
