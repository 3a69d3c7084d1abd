/// Receives the parts of a value in document order.
protocol Visitor: ~Copyable {
  mutating func open(at start: Mark, isObject: Bool)
  mutating func close()
  mutating func key(_ span: TextSpan, at start: Mark) throws
  mutating func string(_ span: TextSpan, at start: Mark) throws
  mutating func number(_ spelling: ByteRun, at start: Mark) throws
  /// `true`, `false`, or nil for `null`.
  mutating func literal(_ value: Bool?, at start: Mark) throws
}
