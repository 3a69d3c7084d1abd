/// What a reader has learned about how its document is laid out.
///
/// Measuring white space makes each step wait for the bytes before it. Guessing its length from
/// last time, and checking the guess on the side, lets the processor run ahead.
///
/// Invariant: a guess is used only when more than 32 bytes remain, and is at most 32.
struct Layout {
  /// For each depth modulo 16: the length of a newline with its indentation.
  private var indents = SIMD16<UInt8>.zero
  /// For each depth modulo 16: the length of the last array, up to 16.
  private var lengths = SIMD16<UInt8>.zero
  /// 1 if a space follows each colon, else 0.
  var colonPadding = 0

  /// Steps over the newline and indentation before an item that stands inside `depth` containers.
  @inline(__always) mutating func skipIndent(_ start: Bytes, _ end: Bytes, depth: Int) -> Bytes {
    #if DEBUG
      return skipIndentation(start, end)
    #else
      guard end - start > 32 else { return skipIndentation(start, end) }
      let guess = Int(indents[lane: depth])
      if Block.isIndentation(start, count: guess), start[guess] > .space { return start + guess }
      let next = skipIndentation(start, end)
      indents[lane: depth] = UInt8(truncatingIfNeeded: min(next - start, 32))
      return next
    #endif
  }

  @inline(__always) mutating func lastArrayLength(depth: Int) -> Int { Int(lengths[lane: depth]) }

  @inline(__always) mutating func noteArrayLength(_ length: Int, depth: Int) {
    lengths[lane: depth] = UInt8(truncatingIfNeeded: min(length, 16))
  }
}

extension SIMD16<UInt8> {
  /// One byte in memory. The ordinary subscript would move the whole vector.
  @inline(__always) fileprivate subscript(lane index: Int) -> UInt8 {
    mutating get { withUnsafeMutableBytes(of: &self) { $0[index & 15] } }
    set { withUnsafeMutableBytes(of: &self) { $0[index & 15] = newValue } }
  }
}
