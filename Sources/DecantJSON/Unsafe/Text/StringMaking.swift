// Making strings, which is the largest single cost of decoding most documents.
//
// Invariant: a string is made without the standard library's check only from bytes that are known
// to be UTF-8. A debug build takes none of these shortcuts, which only pay when optimised.

extension ByteRun {
  /// The text, with U+FFFD and the damage for any bytes that are not UTF-8.
  @inline(never) func checkedText() -> (text: String, damage: TextDamage?) {
    #if !DEBUG && compiler(>=6.3)
      if #available(macOS 26, iOS 26, tvOS 26, watchOS 26, visionOS 26, *),
        let isASCII = validateUTF8(startPointer, endPointer)
      {
        return (String(unsafeUTF8: self, isASCII: isASCII), nil)
      }
    #endif
    // The standard library repairs bad UTF-8 silently. Comparing its result with the source costs
    // less than having it validate first.
    let text = text
    return (text, text.withBytes(equals) ? nil : .invalidUTF8)
  }
}

extension Cursor {
  /// The text of a span of this cursor's, if it is plain.
  @inline(__always) func plainText(of span: TextSpan) -> String? {
    span.isPlain ? String(unsafeASCII: span.bytes, readableUpTo: endPointer) : nil
  }
}

extension String {
  /// The text of ASCII bytes, which lie in a buffer that ends at `limit`.
  @inline(__always) init(unsafeASCII bytes: ByteRun, readableUpTo limit: Bytes) {
    #if !DEBUG && _pointerBitWidth(_64)
      if bytes.count < 16, limit - bytes.startPointer >= 16, Self.hasKnownSmallForm {
        let bits = UInt64(truncatingIfNeeded: bytes.count &* 8)
        let isLong = 0 &- (bits &>> 6)
        let mask = (1 &<< bits) &- 1
        let low = loadWord(at: bytes.startPointer) & (mask | isLong)
        let high = loadWord(at: bytes.startPointer + 8) & mask & isLong
        self = unsafeBitCast((low, high | (0xE0 | bits &>> 3) &<< 56), to: String.self)
        return
      }
    #endif
    #if !DEBUG && compiler(>=6.3)
      if #available(macOS 26, iOS 26, tvOS 26, watchOS 26, visionOS 26, *) {
        self.init(unsafeUTF8: bytes, isASCII: true)
        return
      }
    #endif
    self = bytes.text
  }

  #if !DEBUG && _pointerBitWidth(_64)
    /// Whether a short ASCII string is its bytes, zeros, and a last byte of 0xE0 plus its length.
    ///
    /// That is part of Swift's stable ABI on Apple's systems. Looking at a literal makes sure of it
    /// elsewhere, and the optimiser turns the look into a constant.
    @inline(__always) private static var hasKnownSmallForm: Bool {
      MemoryLayout<String>.size == 16
        && unsafeBitCast("0123456789" as String, to: (UInt64, UInt64).self) == (
          0x3736_3534_3332_3130, 0xEA00_0000_0000_3938
        )
    }
  #endif

  #if !DEBUG && compiler(>=6.3)
    @available(macOS 26, iOS 26, tvOS 26, watchOS 26, visionOS 26, *)
    @inline(__always) fileprivate init(unsafeUTF8 bytes: ByteRun, isASCII: Bool) {
      let buffer = bytes.unsafeBuffer
      self.init(copying: UTF8Span(unchecked: buffer.span, isKnownASCII: isASCII))
    }
  #endif
}

#if !DEBUG && compiler(>=6.3)
  /// Whether valid UTF-8 is all ASCII, or nil if the bytes are not valid.
  ///
  /// Each byte is judged by the three before it, sixteen at a time, by table 3-7 of the Unicode
  /// standard. The last block is padded with zeros, which show up a character that is cut short.
  @inline(__always) private func validateUTF8(_ start: Bytes, _ end: Bytes) -> Bool? {
    typealias Lanes = SIMD16<UInt8>
    typealias Halves = SIMD2<UInt64>
    var position = start
    var previous = Halves.zero
    var faults = Halves.zero
    var isASCII = true
    while true {
      let isLast = end - position < 16
      let block = isLast ? loadPadded(position, end) : load(Halves.self, at: position)
      if (block[0] | block[1] | previous[1]) & 0x8080_8080_8080_8080 != 0 {
        let carried = Halves(previous[1], block[0])
        @inline(__always) func before(_ count: UInt64) -> Lanes {
          let shifted = block &<< Halves(repeating: count * 8)
          return unsafeBitCast(
            shifted | carried &>> Halves(repeating: 64 - count * 8), to: Lanes.self)
        }
        @inline(__always) func all(_ byte: UInt8) -> Lanes { Lanes(repeating: byte) }
        let bytes = unsafeBitCast(block, to: Lanes.self)
        let last = before(1)
        let mustContinue =
          (last .>= all(0xC0)) .| (before(2) .>= all(0xE0)) .| (before(3) .>= all(0xF0))
        var wrong = mustContinue .^ ((bytes & all(0xC0)) .== all(0x80))
        wrong .|= ((bytes & all(0xFE)) .== all(0xC0)) .| (bytes .> all(0xF4))
        wrong .|= (last .== all(0xE0)) .& (bytes .< all(0xA0))
        wrong .|= (last .== all(0xED)) .& (bytes .>= all(0xA0))
        wrong .|= (last .== all(0xF0)) .& (bytes .< all(0x90))
        wrong .|= (last .== all(0xF4)) .& (bytes .>= all(0x90))
        faults |= unsafeBitCast(wrong, to: Halves.self)
        isASCII = false
      }
      if isLast { return faults[0] | faults[1] == 0 ? isASCII : nil }
      (previous, position) = (block, position + 16)
    }
  }

  /// Fewer than sixteen bytes, and zeros after them.
  @inline(__always) private func loadPadded(_ start: Bytes, _ end: Bytes) -> SIMD2<UInt64> {
    let bits = UInt64(truncatingIfNeeded: (end - start) &* 8)
    if bits >= 64 { return SIMD2(loadWord(at: start), loadWord(at: end - 8) >> (128 &- bits)) }
    if bits >= 32 {
      let last = UInt64(loadHalfWord(at: end - 4)) &<< (bits &- 32)
      return SIMD2(UInt64(loadHalfWord(at: start)) | last, 0)
    }
    var word: UInt64 = 0
    for index in 0..<end - start { word |= UInt64(start[index]) &<< UInt64(index &* 8) }
    return SIMD2(word, 0)
  }
#endif
