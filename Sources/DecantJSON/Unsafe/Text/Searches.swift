// The searches that everything else is built on.
//
// Invariant: each takes `start <= end` within one buffer, reads only from `start..<end` unless it
// says otherwise, and returns a pointer in `start...end`.

/// Steps over a newline and the spaces after it. It may stop early in the last seven bytes.
///
/// Indentation is short and regular, so whole words beat SIMD here: the loop is predicted, and the
/// result is ready sooner.
@_transparent func skipIndentation(_ start: Bytes, _ end: Bytes) -> Bytes {
  var position = start != end && start.pointee == .newline ? start + 1 : start
  while end - position >= 8 {
    let difference = loadWord(at: position) ^ 0x2020_2020_2020_2020
    if difference != 0 { return position + difference.trailingZeroBitCount &>> 3 }
    position += 8
  }
  return position
}

/// The first quote, backslash, control character or non-ASCII byte.
@_transparent func skipPlainText(_ start: Bytes, _ end: Bytes) -> Bytes {
  var position = start
  while end - position >= Block.size {
    let index = Block(at: position).firstSpecialOrNonASCII
    if index < Block.size { return position + index }
    position += Block.size
  }
  while position != end {
    let byte = position.pointee
    if byte == .quote || byte == .backslash || byte &- 0x20 >= 0x60 { break }
    position += 1
  }
  return position
}

/// The first quote, backslash or control character.
@inline(__always) func skipUnescapedText(_ start: Bytes, _ end: Bytes) -> Bytes {
  var position = start
  while end - position >= Block.size {
    let index = Block(at: position).firstSpecial
    if index < Block.size { return position + index }
    position += Block.size
  }
  while position != end {
    let byte = position.pointee
    if byte == .quote || byte == .backslash || byte < 0x20 { break }
    position += 1
  }
  return position
}

/// The first byte that is not a digit, a sign, a period or an exponent mark.
@_transparent func skipNumberBytes(_ start: Bytes, _ end: Bytes) -> Bytes {
  var position = start
  while end - position >= Block.size {
    let index = Block(at: position).firstNonNumeric
    position += index
    if index < Block.size { break }
  }
  while position != end {
    let byte = position.pointee
    guard byte.isDigit || byte == .period || byte == .minus || byte == .plus || byte.isExponentMark
    else { break }
    position += 1
  }
  return position
}

/// The first `byte`. The sixteen bytes after `end` must be readable too; they never match.
@_transparent func findPadded(_ byte: UInt8, _ start: Bytes, _ end: Bytes) -> Bytes {
  var position = start
  while end - position > 0 {
    let index = Block(at: position).first(byte)
    position += index
    if index < Block.size { break }
  }
  return end - position > 0 ? position : end
}
