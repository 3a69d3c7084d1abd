import Foundation

extension OutputBuffer {
  /// Appends a number and a comma.
  @inline(__always) mutating func append(integer value: Int64) {
    reserve(24)
    position.pointee = .minus
    position += value < 0 ? 1 : 0
    put(digits: value.magnitude)
    position.pointee = .comma
    position += 1
  }

  /// Appends the digits of `description`, without a final `.0`, and a comma. For a number that is
  /// very large, very small or too close to call, it writes nothing and returns false.
  @inline(__always) mutating func append(everyday value: Double, _ powers: PowersOfFive) -> Bool {
    let size = value.magnitude
    guard size >= 0.001, size < 0x1p53 else {
      if value.bitPattern == 0 { append(integer: 0) }
      return value.bitPattern == 0
    }
    let whole = Int64(size)
    guard Double(whole) != size else {
      append(integer: value < 0 ? 0 &- whole : whole)
      return true
    }
    guard let (digits, places) = shortestDigits(of: size, powers) else { return false }
    reserve(32)
    position.pointee = .minus
    position += value < 0 ? 1 : 0
    // There are sixteen or seventeen digits, so that their count takes one comparison.
    let point = (digits < 10_000_000_000_000_000 ? 16 : 17) &- places
    if point <= 0 {
      memcpy(position, ("0.000000" as StaticString).utf8Start, 8)
      position += 2 &- point
      put(sixteenOrMore: digits)
    } else {
      let fraction = position + point
      put(sixteenOrMore: digits)
      memmove(fraction + 1, fraction, 16)
      fraction.pointee = .period
      position += 1
    }
    while position[-1] == .digitZero { position -= 1 }
    position.pointee = .comma
    position += 1
    return true
  }

  @inline(__always) private mutating func put(digits value: UInt64) {
    if value < 10 {
      position.pointee = .digitZero &+ UInt8(truncatingIfNeeded: value)
      position += 1
    } else if value < 100_000_000 {
      put(leading: value)
    } else if value < 10_000_000_000_000_000 {
      put(leading: value / 100_000_000)
      put(eight: Self.spread(value % 100_000_000))
    } else {
      put(sixteenOrMore: value)
    }
  }

  @inline(__always) private mutating func put(sixteenOrMore value: UInt64) {
    let (top, rest) = value.quotientAndRemainder(dividingBy: 10_000_000_000_000_000)
    if top < 10 {
      position.pointee = .digitZero &+ UInt8(truncatingIfNeeded: top)
      position += top == 0 ? 0 : 1
    } else {
      put(leading: top)
    }
    put(eight: Self.spread(rest / 100_000_000))
    put(eight: Self.spread(rest % 100_000_000))
  }

  /// From 1 to 99,999,999, without zeros before it.
  @inline(__always) private mutating func put(leading value: UInt64) {
    let digits = Self.spread(value)
    let zeros = digits.trailingZeroBitCount &>> 3
    put(eight: digits &>> UInt64(truncatingIfNeeded: zeros &* 8))
    position -= zeros
  }

  @inline(__always) private mutating func put(eight digits: UInt64) {
    UnsafeMutableRawPointer(position).storeBytes(
      of: digits | 0x3030_3030_3030_3030, as: UInt64.self)
    position += 8
  }

  /// The eight digits of a number, one in each byte, with the first in the lowest. Each step halves
  /// all groups at once, and multiplies by a reciprocal that is exact for numbers of that size.
  @inline(__always) private static func spread(_ value: UInt64) -> UInt64 {
    let fours = value / 10_000 | (value % 10_000) &<< 32
    let hundreds = (fours &* 10_486) &>> 20 & 0x0000_007F_0000_007F
    let twos = hundreds | (fours &- hundreds &* 100) &<< 16
    let tens = (twos &* 103) &>> 10 & 0x000F_000F_000F_000F
    return tens | (twos &- tens &* 10) &<< 8
  }
}

/// The shortest decimal that reads back as a double from 0.001 to 2^53, padded with zeros to sixteen
/// or seventeen digits, and how many of those are after the point.
///
/// The number is scaled so that the gap to its neighbours is from 1 to 10. All within half that gap
/// reads back as it. That holds one multiple of ten at most, which is then the shortest. Otherwise
/// the nearest whole number is. The scaling is a little inexact, so a close call gives nil, and so
/// does a power of two, whose lower neighbour is nearer.
@inline(__always) private func shortestDigits(of value: Double, _ powers: PowersOfFive) -> (
  UInt64, places: Int
)? {
  guard value.significandBitPattern != 0 else { return nil }
  let exponent = Int(truncatingIfNeeded: value.exponentBitPattern) &- 1075
  // 78913 / 2^18 is log10(2), and 217706 / 2^16 is log2(10).
  let places = 0 &- (exponent &* 78_913) &>> 18
  let shift = UInt64(truncatingIfNeeded: exponent &+ (217_706 &* places) &>> 16)
  let power = powers[places]
  let significand = (value.significandBitPattern | 1 << 52) &<< (shift &+ 1)
  let upper = significand.multipliedFullWidth(by: power.high)
  let (fraction, carries) = upper.low.addingReportingOverflow(
    significand.multipliedFullWidth(by: power.low).high)
  let whole = upper.high &+ (carries ? 1 : 0)

  // These three have sixty bits after the point.
  let reach = power.high &>> (4 &- shift)
  let below = (whole % 10) &<< 60 | fraction &>> 4
  let above = 10 << 60 &- below
  func isClose(_ first: UInt64, _ second: UInt64) -> Bool { first &- second &+ 64 < 128 }
  if isClose(below, reach) || isClose(above, reach) || isClose(fraction, 1 << 63) { return nil }
  let nearest = whole &+ fraction &>> 63
  let ten = whole &- whole % 10 &+ (above < reach ? 10 : 0)
  return (min(below, above) < reach ? ten : nearest, places)
}
