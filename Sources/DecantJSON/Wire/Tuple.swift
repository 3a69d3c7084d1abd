extension Wire {
  /// The progress through an array whose positions have meanings.
  public struct Tuple: ~Copyable {
    fileprivate let start: Mark
    fileprivate var isFirst = true
    fileprivate var isClosed = false
  }
}

extension Wire.Reader {
  public mutating func beginTuple() throws -> Wire.Tuple {
    let start = lexer.position
    if lexer.current != .openBracket { try scalar { try $0.convert(.array) { _ in Void?.none } } }
    try descend()
    return Wire.Tuple(start: start)
  }

  /// Reads the next position, which must be there.
  @inlinable public mutating func item<Value>(
    in tuple: inout Wire.Tuple, _ read: (inout Wire.Reader) throws -> Value
  ) throws -> Value {
    _ = try nextItem(in: &tuple, isRequired: true)
    return try read(&self)
  }

  /// Reads the next position, which may be null or past the end.
  @inlinable public mutating func optionalItem<Value>(
    in tuple: inout Wire.Tuple, _ read: (inout Wire.Reader) throws -> Value
  ) throws -> Value? {
    try nextItem(in: &tuple, isRequired: false) ? try optional(read) : nil
  }

  /// Leaves the array. Elements past the last position are a loss.
  public mutating func endTuple(_ tuple: consuming Wire.Tuple) throws {
    while try nextItem(in: &tuple, isRequired: false) {
      record(.lost, .extraElements, at: lexer.position)
      try skip()
    }
    context.depth -= 1
  }

  @usableFromInline mutating func nextItem(in tuple: inout Wire.Tuple, isRequired: Bool) throws
    -> Bool
  {
    if !tuple.isClosed { tuple.isClosed = try !lexer.nextElement(isFirst: tuple.isFirst) }
    tuple.isFirst = false
    positionStart = lexer.position
    if tuple.isClosed, isRequired { throw fault(.tooFewElements, at: tuple.start) }
    return !tuple.isClosed
  }
}
