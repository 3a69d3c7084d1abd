// A few bytes that are examined at once. Each search gives the index of the first hit, or `size`.
//
// Without optimisation, SIMD operators are loops over generic code, so a debug build does the same
// with arithmetic on one word. CI runs the decoder's tests in both configurations.
//
// Invariant: whoever makes a block has checked that `size` bytes can be read.

#if DEBUG
  struct Block {
    @_transparent static var size: Int { 8 }

    let word: UInt64

    @_transparent init(at bytes: Bytes) { word = loadWord(at: bytes) }

    /// A quote, a backslash or a control character.
    @_transparent var firstSpecial: Int { Self.index(of: specials) }

    @_transparent var firstSpecialOrNonASCII: Int { Self.index(of: specials | word) }

    @_transparent func firstSpecial(or byte: UInt8) -> Int {
      Self.index(of: specials | matches(UInt64(truncatingIfNeeded: byte)))
    }

    /// Also delete, and the first byte of a character that may control a display.
    @_transparent var firstSpecialOrUnprintable: Int {
      Self.index(
        of: specials | matches(0x7F) | matches(0xC2) | matches(0xD8) | matches(0xE2) | matches(0xEF)
      )
    }

    /// Anything but a digit, `-` or `.`.
    @_transparent var firstNonNumeric: Int {
      let pastNine = (word &+ 0x4646_4646_4646_4646) | word
      return Self.index(of: Self.below(0x2D, in: word) | pastNine | matches(0x2F))
    }

    @_transparent func first(_ byte: UInt8) -> Int {
      Self.index(of: matches(UInt64(truncatingIfNeeded: byte)))
    }

    @_transparent var specials: UInt64 {
      matches(0x22) | matches(0x5C) | Self.below(0x20, in: word)
    }

    @_transparent func matches(_ byte: UInt64) -> UInt64 {
      Self.below(1, in: word ^ (byte &* 0x0101_0101_0101_0101))
    }

    /// Sets the top bit of the first byte under the limit, and of none before it.
    @_transparent static func below(_ limit: UInt64, in word: UInt64) -> UInt64 {
      (word &- limit &* 0x0101_0101_0101_0101) & ~word
    }

    @_transparent static func index(of hits: UInt64) -> Int {
      (hits & 0x8080_8080_8080_8080).trailingZeroBitCount &>> 3
    }
  }
#else
  struct Block {
    private typealias Lanes = SIMD16<Int8>

    @inline(__always) static var size: Int { 16 }

    private let lanes: Lanes

    @inline(__always) init(at bytes: Bytes) { lanes = load(Lanes.self, at: bytes) }

    /// A quote, a backslash or a control character.
    @inline(__always) var firstSpecial: Int { Self.index(of: specials) }

    @inline(__always) func firstSpecial(or byte: UInt8) -> Int {
      Self.index(of: specials .| matches(byte))
    }

    /// Also delete, and the first byte of a character that may control a display.
    @inline(__always) var firstSpecialOrUnprintable: Int {
      let leads = (matches(0xC2) .| matches(0xD8)) .| (matches(0xE2) .| matches(0xEF))
      return Self.index(of: specials .| matches(0x7F) .| leads)
    }

    /// As signed bytes, non-ASCII ones are negative.
    @inline(__always) var firstSpecialOrNonASCII: Int {
      Self.index(of: marks .| (lanes .< Lanes(repeating: 0x20)))
    }

    /// Anything but a digit, `-` or `.`.
    @inline(__always) var firstNonNumeric: Int {
      let outside = (lanes .< Lanes(repeating: 0x2D)) .| (lanes .> Lanes(repeating: 0x39))
      return Self.index(of: outside .| (lanes .== Lanes(repeating: 0x2F)))
    }

    @inline(__always) func first(_ byte: UInt8) -> Int { Self.index(of: matches(byte)) }

    @inline(__always) private func matches(_ byte: UInt8) -> SIMDMask<Lanes> {
      lanes .== Lanes(repeating: Int8(bitPattern: byte))
    }

    @inline(__always) private var specials: SIMDMask<Lanes> {
      marks .| ((lanes & Lanes(repeating: -0x20)) .== Lanes(repeating: 0))
    }

    @inline(__always) private var marks: SIMDMask<Lanes> {
      (lanes .== Lanes(repeating: 0x22)) .| (lanes .== Lanes(repeating: 0x5C))
    }

    /// Counting zeros in two words is portable, and about as fast as x86's instruction for it.
    @inline(__always) private static func index(of hits: SIMDMask<Lanes>) -> Int {
      let halves = unsafeBitCast(hits, to: SIMD2<UInt64>.self)
      let low = halves[0].trailingZeroBitCount
      return (low &+ (halves[1].trailingZeroBitCount & (0 &- (low &>> 6)))) &>> 3
    }

    /// Whether the first `count` of 32 bytes are a newline and then spaces.
    @inline(__always) static func isIndentation(_ start: Bytes, count: Int) -> Bool {
      let indices = Lanes(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15)
      let limit = Lanes(repeating: Int8(truncatingIfNeeded: count))
      let line = Lanes(10, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32)
      let first = (Block(at: start).lanes .!= line) .& (indices .< limit)
      let second =
        (Block(at: start + 16).lanes .!= Lanes(repeating: 32))
        .& (indices &+ Lanes(repeating: 16) .< limit)
      let wrong = unsafeBitCast(first .| second, to: SIMD2<UInt64>.self)
      return wrong[0] | wrong[1] == 0
    }
  }
#endif
