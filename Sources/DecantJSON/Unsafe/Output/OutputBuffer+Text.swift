import Foundation

/// Which characters of a string are written as escapes, beyond those that JSON demands.
package enum Escaping {
  case minimal
  /// As `JSONEncoder` does unless it is told otherwise.
  case slashes
  /// Delete and the C1 controls, since terminals obey them.
  case controls
  /// Those too that would reorder a line or start a new one.
  case display

  @_transparent var isForPrinting: Bool { self == .controls || self == .display }
}

extension OutputBuffer {
  /// Appends valid UTF-8 as a JSON string, and then one more byte.
  @inline(__always) mutating func append(
    quoting text: ByteRun, _ escaping: Escaping, then after: UInt8
  ) {
    reserve(text.count &+ 3)
    position.pointee = .quote
    position += 1
    if escaping.isForPrinting {
      put(text, escaping) { $0.firstSpecialOrUnprintable }
    } else {
      let extra: UInt8 = escaping == .slashes ? .slash : .quote
      put(text, escaping) { $0.firstSpecial(or: extra) }
    }
    (position[0], position[1]) = (.quote, after)
    position += 2
  }

  /// Appends a key that needs no escape, with its quotes and its colon.
  @inline(__always) mutating func append(plainKey key: ByteRun) {
    reserve(key.count &+ 3)
    position.pointee = .quote
    position += 1
    put(key.startPointer, count: key.count)
    (position[0], position[1]) = (.quote, .colon)
    position += 2
  }

  /// Each block is copied first and searched afterwards, since most have nothing to escape.
  @inline(__always) private mutating func put(
    _ text: ByteRun, _ escaping: Escaping, search: (Block) -> Int
  ) {
    var source = text.startPointer
    let end = text.endPointer
    while source != end {
      let (rest, hit): (Int, Int)
      if end - source >= Block.size {
        memcpy(position, source, Block.size)
        (rest, hit) = (Block.size, search(Block(at: source)))
      } else {
        // The text may end with its memory, but the copy has the slack after it.
        let copy = position
        rest = end - source
        put(source, count: rest)
        position = copy
        hit = search(Block(at: copy))
      }
      if hit >= rest {
        position += rest
        source += rest
      } else {
        position += hit
        source += hit
        source += putEscape(at: source, before: end, escaping)
      }
    }
  }

  /// Writes the character at a hit, and returns how many bytes it had.
  @inline(__always) private mutating func putEscape(
    at source: Bytes, before end: Bytes, _ escaping: Escaping
  ) -> Int {
    reserve(end - source &+ 8)
    let letter: UInt8 =
      switch source.pointee {
      case .quote, .backslash, .slash: source.pointee
      case .newline: 0x6E
      case .carriageReturn: 0x72
      case .tab: 0x74
      case 0x08 where !escaping.isForPrinting: 0x62
      case 0x0C where !escaping.isForPrinting: 0x66
      default: 0
      }
    guard letter != 0 else { return putRare(ByteRun(unsafeFrom: source, to: end), escaping) }
    (position[0], position[1]) = (.backslash, letter)
    position += 2
    return 1
  }

  @inline(never) private mutating func putRare(_ text: ByteRun, _ escaping: Escaping) -> Int {
    let length = min(text.count, text[0] < 0x80 ? 1 : text[0] < 0xE0 ? 2 : 3)
    var code = UInt32(text[0] & (length == 1 ? 0x7F : length == 2 ? 0x1F : 0x0F))
    for index in 1..<length { code = code << 6 | UInt32(text[index] & 0x3F) }
    guard code < 0xA0 || (escaping == .display && controlsDisplay(code)) else {
      put(text.startPointer, count: length)
      return length
    }
    let digits = ("0123456789abcdef" as StaticString).run
    (position[0], position[1]) = (.backslash, 0x75)
    for index in 0..<4 { position[2 + index] = digits[Int(code >> (12 - 4 * index) & 15)] }
    position += 6
    return length
  }
}

/// Whether a scalar could move a cursor, recolour a terminal, reorder a line or start a new one.
/// `Block.firstSpecialOrUnprintable` knows the bytes that these start with.
func controlsDisplay(_ code: UInt32) -> Bool {
  switch code {
  case 0..<0x20, 0x7F...0x9F, 0x061C, 0x200E, 0x200F, 0x2028...0x202E, 0x2066...0x2069, 0xFEFF: true
  default: false
  }
}
