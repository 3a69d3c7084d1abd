/// The keys of a generated type as bytes, in memory that the hot paths use without counting
/// references.
///
/// Invariant: one owner makes it, frees it, and outlives its uses. Nothing changes in between.
@usableFromInline struct KeyTable: @unchecked Sendable {
  /// One key, or one family of numbered keys.
  struct Key {
    enum Role { case required, optional, numbered, ignored }

    let role: Role
    /// The key, or for a family, what stands before the number.
    let name: String
    var suffix = ""
    var property: String?
  }

  struct Entry {
    /// The key with its quotes and colon, if that fits 32 bytes, and a mask of the bytes that count.
    /// A pattern with a bit outside its mask never matches.
    var pattern: (UInt64, UInt64, UInt64, UInt64) = (1, 0, 0, 0)
    var mask: (UInt64, UInt64, UInt64, UInt64) = (0, 0, 0, 0)
    let name: ByteRun
    let suffix: ByteRun
    let site: Uncounted<Site>
    let role: Key.Role
    /// Its bit in `Wire.Object.seen`.
    let bit: UInt64
  }

  struct Storage {
    /// One more than there are keys: the last never matches, so a prediction needs no check.
    let entries: UnsafeMutablePointer<Entry>
    let count: Int
    /// For each key, its `keyDigest` and then its folded digest, each padded for `findPadded`.
    let digests: Bytes
    let foldedDigests: Bytes
    let families: UnsafeMutableBufferPointer<Int>
    /// Whether a key with a family's prefix and a number can be nothing but one of that family.
    var hasPlainFamilies = false
    /// A bit for each required key among the first 64.
    let requiredMask: UInt64
    let typeName: String
    let keys: [Key]
    let indices: [String: Int]
    /// The sites and bytes that the entries borrow.
    let kept: [AnyObject]
  }

  let pointer = UnsafeMutablePointer<Storage>.allocate(capacity: 1)

  init(_ typeName: String, _ keys: [Key]) {
    var kept: [AnyObject] = []
    func keep(_ bytes: some Sequence<UInt8>) -> ByteRun {
      let copy = Array(bytes).withBytes(OwnedBytes.init)
      kept.append(copy)
      return copy.run
    }
    let entries = UnsafeMutablePointer<Entry>.allocate(capacity: keys.count + 1)
    for (index, key) in (keys + [Key(role: .numbered, name: "")]).enumerated() {
      let site = Site(
        owner: typeName, property: key.property ?? key.name, isOptional: key.role == .optional)
      kept.append(site)
      var entry = Entry(
        name: keep(key.name.utf8), suffix: keep(key.suffix.utf8), site: Uncounted(site),
        role: key.role, bit: 1 << index)
      if index < 64 { entry.makePattern() }
      (entries + index).initialize(to: entry)
    }
    let numbered = keys.indices.filter { keys[$0].role == .numbered }
    let families = UnsafeMutableBufferPointer<Int>.allocate(capacity: numbered.count)
    _ = families.initialize(from: numbered)
    let names = keys.indices.map { entries[$0].name }
    let padding = [UInt8](repeating: 0, count: 16)
    let digests = keep(names.map(\.digest) + padding)
    let foldedDigests = keep(names.map(\.foldedDigest) + padding)
    let required = keys.indices.prefix(64).filter { keys[$0].role == .required }
    let exact = keys.indices.filter { keys[$0].role != .numbered }.map { (keys[$0].name, $0) }
    pointer.initialize(
      to: Storage(
        entries: entries, count: keys.count, digests: digests.startPointer,
        foldedDigests: foldedDigests.startPointer, families: families,
        requiredMask: required.reduce(0) { $0 | 1 << $1 }, typeName: typeName, keys: keys,
        indices: Dictionary(exact, uniquingKeysWith: { first, _ in first }), kept: kept))
    pointer.pointee.hasPlainFamilies =
      !numbered.isEmpty
      && zip(keys, names).allSatisfy { key, name in
        key.role == .numbered
          ? key.suffix.isEmpty && key.name.utf8.allSatisfy { $0.isLetter || $0 == .underscore }
          : family(of: name) == nil
      }
  }

  func free() {
    pointer.pointee.entries.deallocate()
    pointer.pointee.families.deallocate()
    pointer.deinitialize(count: 1)
    pointer.deallocate()
  }

  var typeName: String { pointer.pointee.typeName }
  var keys: [Key] { pointer.pointee.keys }
  /// The exact keys, as Swift compares strings: canonically equivalent spellings are one key.
  var indices: [String: Int] { pointer.pointee.indices }
  @inline(__always) var count: Int { pointer.pointee.count }
  @inline(__always) var requiredMask: UInt64 { pointer.pointee.requiredMask }

  func has(_ key: String) -> Bool { indices[key] != nil || key.withBytes(family) != nil }

  @inline(__always) subscript(field: Int) -> (site: Uncounted<Site>, role: Key.Role) {
    precondition(field >= 0 && field < count)
    let entry = pointer.pointee.entries + field
    return (entry.pointee.site, entry.pointee.role)
  }
}

extension KeyTable.Entry {
  fileprivate mutating func makePattern() {
    guard role == .required || role == .optional, name.count <= 29,
      name.unescapedLength == name.count
    else { return }
    func words(_ bytes: [UInt8]) -> (UInt64, UInt64, UInt64, UInt64) {
      (bytes + repeatElement(0, count: 32)).withBytes {
        load((UInt64, UInt64, UInt64, UInt64).self, at: $0.startPointer)
      }
    }
    pattern = words([.quote] + name.unsafeBuffer + [.quote, .colon])
    mask = words(Array(repeating: 0xFF, count: name.count + 3))
  }
}
