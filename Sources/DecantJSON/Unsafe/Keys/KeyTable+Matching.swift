// Invariant: each function reads only the table and the bytes that it is given.

extension KeyTable {
  /// The exact key with these bytes.
  @inline(__always) func index(of name: ByteRun) -> Int? {
    let digests = pointer.pointee.digests
    let digest = name.digest
    var next = findPadded(digest, digests, digests + count)
    while next != digests + count {
      let entry = pointer.pointee.entries + (next - digests)
      if entry.pointee.name.equals(name), entry.pointee.role != .numbered { return next - digests }
      next = findPadded(digest, next + 1, digests + count)
    }
    return nil
  }

  /// The one key that an ASCII key differs from only in letter case, `_` or `-`.
  func index(resembling name: ByteRun) -> Int? {
    let digests = pointer.pointee.foldedDigests
    let digest = name.foldedDigest
    var found: Int?
    var next = findPadded(digest, digests, digests + count)
    while next != digests + count {
      let entry = pointer.pointee.entries + (next - digests)
      if entry.pointee.role != .numbered, name.foldsLike(entry.pointee.name) {
        guard found == nil else { return nil }
        found = next - digests
      }
      next = findPadded(digest, next + 1, digests + count)
    }
    return found
  }

  /// The family that a key belongs to, and its number.
  @inline(__always) func family(of name: ByteRun) -> (field: Int, slot: Int)? {
    for field in pointer.pointee.families {
      let entry = pointer.pointee.entries + field
      let prefix = entry.pointee.name
      let suffix = entry.pointee.suffix
      var digit = prefix.count
      let digitsEnd = name.count &- suffix.count
      guard digitsEnd > digit, digitsEnd &- digit < 19, name.slice(to: digit).equals(prefix),
        name.slice(from: digitsEnd).equals(suffix)
      else { continue }
      var number: Int64 = 0
      while digit != digitsEnd, name[digit].isDigit {
        number = number &* 10 &+ Int64(name[digit] &- .digitZero)
        digit &+= 1
      }
      if digit == digitsEnd, let slot = Int(exactly: number) { return (field, slot) }
    }
    return nil
  }

  /// The family, number and length of a key in its everyday form, whose quote starts the text.
  @inline(__always) func numberedKey(at text: ByteRun) -> (field: Int, slot: Int, length: Int)? {
    guard pointer.pointee.hasPlainFamilies, text[0] == .quote else { return nil }
    for field in pointer.pointee.families {
      let prefix = pointer.pointee.entries[field].name
      guard text.count > prefix.count &+ 4,
        bytesEqual(text.startPointer + 1, prefix.startPointer, count: prefix.count)
      else { continue }
      let digits = text.startPointer + 1 + prefix.count
      guard digits[0].isDigit else { continue }
      let first = Int(digits[0] &- .digitZero)
      if digits[1] == .quote { return (field, first, prefix.count &+ 3) }
      if digits[1].isDigit, digits[2] == .quote {
        return (field, first &* 10 &+ Int(digits[1] &- .digitZero), prefix.count &+ 4)
      }
    }
    return nil
  }
}
