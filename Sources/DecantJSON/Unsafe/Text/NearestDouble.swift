/// The powers of ten that the table covers. Within them no result is subnormal or infinite, and
/// real data seldom leaves them.
@_transparent private var powerLimit: Int { 96 }

/// The double nearest to `significand * 10^exponent` by the Eisel-Lemire method, or nil when only
/// exact arithmetic can tell.
@inline(__always) func nearestDouble(
  _ significand: UInt64, timesTenTo exponent: Int, _ powers: PowersOfFive
) -> Double? {
  if significand == 0 || (exponent == 0 && significand &>> 53 == 0) {
    return Double(Int64(truncatingIfNeeded: significand))
  }
  guard exponent >= -powerLimit, exponent <= powerLimit else { return nil }

  let leadingZeros = significand.leadingZeroBitCount
  let normalized = significand &<< UInt64(truncatingIfNeeded: leadingZeros)
  let power = powers.table[exponent &+ powerLimit]
  var (high, low) = normalized.multipliedFullWidth(by: power.high)
  if high & 0x1FF == 0x1FF {
    // The rest of the power could carry into the 55 bits that are kept.
    let (sum, carried) = low.addingReportingOverflow(
      normalized.multipliedFullWidth(by: power.low).high)
    low = sum
    if carried { high &+= 1 }
    if low == .max, exponent < -27 || exponent > 55 { return nil }
  }

  let topBit = high &>> 63
  var bits = high &>> (topBit &+ 9)
  // An exact tie rounds to even. Only these powers can produce one.
  if low <= 1, exponent >= -4, exponent <= 23, bits & 3 == 1, bits &<< (topBit &+ 9) == high {
    bits &-= 1
  }
  bits = (bits &+ (bits & 1)) &>> 1
  // 217706 / 2^16 is log2(10). The leading bit of `bits` adds the last 1 to the biased exponent, or
  // 2 if rounding overflowed.
  let binaryExponent =
    (217_706 &* exponent) &>> 16 &+ 1085 &+ Int(truncatingIfNeeded: topBit) &- leadingZeros
  return Double(bitPattern: UInt64(truncatingIfNeeded: binaryExponent) &<< 52 &+ bits)
}

/// The leading 128 bits of each power of five, from the most negative. Written once, never freed.
///
/// Readers keep a copy of this handle, since each use of a lazy global is a call.
///
/// Invariant: the table has an entry for each exponent within `powerLimit`.
struct PowersOfFive: @unchecked Sendable {
  static let shared = PowersOfFive(table: makePowersOfFive())

  fileprivate let table: UnsafePointer<(high: UInt64, low: UInt64)>

  @inline(__always) subscript(exponent: Int) -> (high: UInt64, low: UInt64) {
    precondition(exponent >= -powerLimit && exponent <= powerLimit)
    return table[exponent &+ powerLimit]
  }
}

private func makePowersOfFive() -> UnsafePointer<(high: UInt64, low: UInt64)> {
  let table = UnsafeMutablePointer<(high: UInt64, low: UInt64)>.allocate(
    capacity: 2 * powerLimit + 1)
  var power = WideInteger(words: [0, 0, 0, 0, 1, 0, 0])
  var reciprocal = WideInteger(words: [1 << 63, 0, 0, 0, 0, 0, 0])
  table[powerLimit] = power.leadingBits
  for exponent in 1...powerLimit {
    power.multiplyByFive()
    reciprocal.divideByFive()
    table[powerLimit + exponent] = power.leadingBits
    table[powerLimit - exponent] = reciprocal.leadingBits
    // Rounding these up makes a quotient that is exact come out exact.
    if exponent <= 27 { table[powerLimit - exponent].low += 1 }
  }
  return UnsafePointer(table)
}

private struct WideInteger {
  /// The most significant word first.
  var words: [UInt64]

  var leadingBits: (high: UInt64, low: UInt64) {
    let top = Array(words.drop { $0 == 0 })
    let shift = top[0].leadingZeroBitCount
    return (top[0] << shift | top[1] >> (64 - shift), top[1] << shift | top[2] >> (64 - shift))
  }

  mutating func multiplyByFive() {
    var carry: UInt64 = 0
    for index in words.indices.reversed() {
      let product = words[index].multipliedFullWidth(by: 5)
      let (sum, overflow) = product.low.addingReportingOverflow(carry)
      words[index] = sum
      carry = product.high + (overflow ? 1 : 0)
    }
  }

  mutating func divideByFive() {
    var remainder: UInt64 = 0
    for index in words.indices {
      (words[index], remainder) = UInt64(5).dividingFullWidth((remainder, words[index]))
    }
  }
}
