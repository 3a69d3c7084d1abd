// Comparing keys without their letter case, `_` and `-`.

extension ByteRun {
  /// Whether two ASCII names fold to the same, without making strings.
  func foldsLike(_ other: ByteRun) -> Bool {
    var (left, right) = (0, 0)
    while true {
      while self[left].separatesWords { left &+= 1 }
      while other[right].separatesWords { right &+= 1 }
      if left == count || right == other.count {
        return left == count && right == other.count
      }
      let difference = self[left] ^ other[right]
      guard difference == 0 || (difference == 0x20 && self[left].isLetter) else { return false }
      left &+= 1
      right &+= 1
    }
  }

  /// A digest that is equal for ASCII names that fold to the same.
  @inline(__always) var foldedDigest: UInt8 {
    var (first, last) = (0, count &- 1)
    while self[first].separatesWords { first &+= 1 }
    while self[last].separatesWords { last &-= 1 }
    return (self[first] | 0x20) &* 29 &+ (self[last] | 0x20)
  }
}
