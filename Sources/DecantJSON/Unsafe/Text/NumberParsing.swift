// Numbers in their everyday forms, read from the bytes. Each function returns nil for anything
// else, right or wrong, and `NumberText` then decides.
//
// Invariant: only `start..<end` is read.

/// Reads an integer of up to 19 digits.
@inline(__always) func parseInt64(_ start: Bytes, _ end: Bytes) -> (value: Int64, next: Bytes)? {
  guard start != end else { return nil }
  let isNegative = start.pointee == .minus
  let first = isNegative ? start + 1 : start
  var magnitude: UInt64 = 0
  let next = accumulateDigits(first, end, into: &magnitude)
  let count = next - first
  guard count > 0, count < 20, count == 1 || first.pointee != .digitZero,
    next == end || !next.pointee.continuesNumber
  else { return nil }
  let value = Int64(bitPattern: magnitude)
  return value < 0 ? nil : (isNegative ? 0 &- value : value, next)
}

/// Reads a number of up to 19 significant digits, correctly rounded.
@inline(__always) func parseDouble(_ start: Bytes, _ end: Bytes, _ powers: PowersOfFive = .shared)
  -> (value: Double, next: Bytes)?
{
  guard start != end else { return nil }
  let isNegative = start.pointee == .minus
  let first = isNegative ? start + 1 : start
  var significand: UInt64 = 0
  var next = first
  while next != end, next.pointee.isDigit {
    significand = significand &* 10 &+ UInt64(truncatingIfNeeded: next.pointee &- .digitZero)
    next += 1
  }
  var digits = next - first
  guard digits == 1 || (digits > 1 && first.pointee != .digitZero) else { return nil }

  var exponent = 0
  if next != end, next.pointee == .period {
    let fraction = next + 1
    next = fraction
    if significand == 0, digits == 1 {
      while next != end, next.pointee == .digitZero { next += 1 }
      digits = fraction - next
    }
    next = accumulateDigits(next, end, into: &significand)
    guard next != fraction else { return nil }
    exponent = fraction - next
    digits &-= exponent
  }
  if next != end, next.pointee.continuesNumber {
    guard let (power, after) = parseExponent(next, end) else { return nil }
    exponent &+= power
    next = after
  }
  guard digits < 20, let value = nearestDouble(significand, timesTenTo: exponent, powers) else {
    return nil
  }
  return (isNegative ? -value : value, next)
}

private func parseExponent(_ start: Bytes, _ end: Bytes) -> (value: Int, next: Bytes)? {
  guard start.pointee.isExponentMark, end - start >= 2 else { return nil }
  let first = start[1] == .minus || start[1] == .plus ? start + 2 : start + 1
  var magnitude: UInt64 = 0
  let next = accumulateDigits(first, end, into: &magnitude)
  guard next != first, next - first < 5, next == end || !next.pointee.continuesNumber else {
    return nil
  }
  return (start[1] == .minus ? -Int(magnitude) : Int(magnitude), next)
}

/// Appends a run of digits to `value`, which wraps: the caller checks how many there were.
@_transparent private func accumulateDigits(
  _ start: Bytes, _ end: Bytes, into value: inout UInt64
) -> Bytes {
  var next = start
  while end - next >= 8 {
    let word = loadWord(at: next) ^ 0x3030_3030_3030_3030
    let nonDigits = ((word &+ 0x7676_7676_7676_7676) | word) & 0x8080_8080_8080_8080
    if nonDigits == 0 {
      value = value &* 100_000_000 &+ valueOfEightDigits(word)
      next += 8
      continue
    }
    let count = nonDigits.trailingZeroBitCount &>> 3
    if count == 0 { return next }
    // Shifting pads the digits with leading zeros. The scale is 10^count, as 5^count * 2^count.
    let scale = (count & 1 == 0 ? 1 : 5) &* (count & 2 == 0 ? 1 : 25) &* (count & 4 == 0 ? 1 : 625)
    value = value &* UInt64(truncatingIfNeeded: scale &<< count)
    value &+= valueOfEightDigits(word &<< UInt64(truncatingIfNeeded: 64 &- count &* 8))
    return next + count
  }
  while next != end, next.pointee.isDigit {
    value = value &* 10 &+ UInt64(truncatingIfNeeded: next.pointee &- .digitZero)
    next += 1
  }
  return next
}

/// Joins neighbouring digits into pairs, the pairs into fours, and the fours into one number.
@_transparent private func valueOfEightDigits(_ digits: UInt64) -> UInt64 {
  let pairs = (digits &* 10 &+ digits &>> 8) & 0x00FF_00FF_00FF_00FF
  let fours = (pairs &* 100 &+ pairs &>> 16) & 0x0000_FFFF_0000_FFFF
  return (fours &* 10000 &+ fours &>> 32) & 0xFFFF_FFFF
}
