extension Wire {
  /// The progress through one object.
  public struct Object: ~Copyable {
    @usableFromInline struct Opening {
      let start: Mark
      let outerSite: Uncounted<Site>?
      let wrapping: Wrapping
    }

    /// What stands around an object that was not sent as it is.
    struct Wrapping: OptionSet {
      let rawValue: UInt8

      @inline(__always) init(rawValue: UInt8) { self.rawValue = rawValue }

      static var none: Wrapping { [] }
      static var text: Wrapping { Wrapping(rawValue: 1) }
      static var array: Wrapping { Wrapping(rawValue: 2) }
      /// A repair took it for one of this type, so it must have a key of the type.
      static var standIn: Wrapping { Wrapping(rawValue: 4) }
    }

    /// What few objects need. The journal holds it, so that the others have nothing to release.
    final class Rarities {
      /// The fields seen past the 64 that `seen` has room for.
      var seen: Set<Int> = []
      /// The values of unknown keys that resemble a field's key.
      var lookalikes: [Int: [(key: String, value: Mark)]] = [:]
      /// Where the object ends, while the reader goes back for values under such keys.
      var end: Mark?
      var keepsOtherKeys = false

      var tookNothing: Bool { seen.isEmpty && !keepsOtherKeys }
    }

    @usableFromInline let opening: Opening
    @usableFromInline let table: KeyTable
    /// Records of one kind mostly keep one order, so the next key is likely the next field's.
    @usableFromInline var predicted: Int
    @usableFromInline var seen: UInt64
    /// The number in the key that was just matched, if it is one of a family.
    @usableFromInline var slot: Int
    /// The index of its rarities in the journal, or -1.
    @usableFromInline var rarities: Int
    @usableFromInline var hasUnknownKeys: Bool

    // Built where it is used, from parts that come in registers, to spare a copy through memory.
    @inlinable init(_ opening: Opening, table: KeyTable) {
      (self.opening, self.table) = (opening, table)
      predicted = 0
      seen = 0
      slot = 0
      rarities = -1
      hasUnknownKeys = false
    }

    @inline(__always) var start: Mark { opening.start }

    /// Whether there is plainly nothing to check at its end.
    @inline(__always) var isComplete: Bool {
      let required = table.requiredMask
      return seen & required == required && (seen != 0 || !hasUnknownKeys)
        && table.count <= 64
    }
  }
}

extension Wire.Object {
  @inline(never) mutating func rarities(in journal: Journal) -> Rarities {
    if rarities < 0 {
      rarities = journal.rarities.count
      journal.rarities.append(Rarities())
    }
    return journal.rarities[rarities]
  }

  func hasSeen(_ field: Int, _ journal: Journal) -> Bool {
    guard field >= 64 else { return seen >> field & 1 == 1 }
    return rarities >= 0 && journal.rarities[rarities].seen.contains(field)
  }

  /// Marks a field as seen, and tells whether it is the first time.
  @inline(__always) mutating func see(_ field: Int, _ lexer: Lexer) -> Bool {
    guard field < 64 else { return rarities(in: lexer.journal).seen.insert(field).inserted }
    let before = seen
    seen |= 1 &<< UInt64(truncatingIfNeeded: field)
    return seen != before
  }
}
