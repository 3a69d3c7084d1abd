extension Wire {
  /// The values of one family of numbered keys, such as `strIngredient1` to `strIngredient20`.
  public struct Slots<Value> {
    @usableFromInline var index = SlotIndex()
    @usableFromInline var values: [Value] = []

    @inlinable public init() {}

    /// The value in a slot, or nil if it was blank or absent.
    @inlinable public subscript(slot: Int) -> Value? { index.position(of: slot).map { values[$0] } }

    /// Transforms each filled slot's number and value, in numeric order.
    @inlinable public func map<Result>(_ transform: (Int, Value) throws -> Result) rethrows
      -> [Result]
    {
      guard index.isCompact else {
        return try index.scattered().map { try transform($0.key, values[$0.value]) }
      }
      var remaining = index.bits
      return try values.map { value in
        defer { remaining &= remaining &- 1 }
        return try transform(remaining.trailingZeroBitCount, value)
      }
    }
  }
}

/// Which slots are filled. Its size follows their count, never their numbers.
@usableFromInline struct SlotIndex {
  /// A bit for each filled slot, for as long as they are below 64 and have come in ascending order,
  /// as they mostly do.
  @usableFromInline var bits: UInt64 = 0
  /// Otherwise, where each slot's value stands.
  private var positions: [Int: Int]?
  /// Where each value stands in the document. Only a report needs that.
  fileprivate var offsets: [(slot: Int, offset: Int)] = []

  @usableFromInline init() {}

  @usableFromInline var isCompact: Bool { positions == nil }

  @usableFromInline func position(of slot: Int) -> Int? {
    if let positions { return positions[slot] }
    guard slot >= 0, slot < 64, bits >> slot & 1 == 1 else { return nil }
    return (bits & (1 << slot &- 1)).nonzeroBitCount
  }

  @usableFromInline func scattered() -> [(key: Int, value: Int)] {
    positions?.sorted { $0.key < $1.key } ?? []
  }

  /// Notes a slot for the next value, unless it has one already.
  fileprivate mutating func insert(_ slot: Int) -> Bool {
    if isCompact, slot < 64, bits >> slot == 0 {
      bits |= 1 << slot
      return true
    }
    var all =
      positions.take()
      ?? (0..<64).reduce(into: [:]) { all, slot in all[slot] = position(of: slot) }
    defer { positions = all }
    guard all[slot] == nil else { return false }
    all[slot] = all.count
    return true
  }
}

extension Wire.Reader {
  /// Reads the value of the numbered key that was just matched. A null or blank slot is skipped.
  @inlinable public mutating func slot<Value>(
    _ slots: inout Wire.Slots<Value>, in object: borrowing Wire.Object,
    _ read: (inout Wire.Reader) throws -> Value
  ) throws {
    guard let start = try beginSlot(), let value = try optional(read),
      claim(&slots.index, slot: object.slot, at: start)
    else { return }
    if slots.values.isEmpty { slots.values.reserveCapacity(16) }
    slots.values.append(value)
  }

  /// Reports each value of a parallel family whose slot in the leading family is blank, as a loss.
  public mutating func match<Value, Leader>(
    _ followers: Wire.Slots<Value>, to leaders: Wire.Slots<Leader>
  ) throws {
    for entry in followers.index.offsets where leaders.index.position(of: entry.slot) == nil {
      record(.lost, Fault(.slotWithoutLeader, offset: entry.offset))
    }
  }

  /// Steps over a null or blank value, or else returns where the value starts.
  @usableFromInline mutating func beginSlot() throws -> Mark? {
    if lexer.cursor.skipNull() || skipEmptyString() { return nil }
    let (start, rest) = (lexer.position, lexer.rest)
    if rest[0] == .quote, rest[1] == .space, rest[2] == .quote {
      lexer.advance(by: 3)
      return nil
    }
    guard rest[0].isQuote, rest[1] &- 0x28 >= 0x58 || rest[1] == .backslash,
      lexer.token?.text?.trimmed.isEmpty == true
    else { return start }
    try skip()
    return nil
  }

  @usableFromInline mutating func claim(_ index: inout SlotIndex, slot: Int, at start: Mark) -> Bool
  {
    guard index.insert(slot) else {
      record(.hint, .duplicateKey, at: start)
      return false
    }
    if isReporting { index.offsets.append((slot, lexer.offset(of: start))) }
    return true
  }
}
