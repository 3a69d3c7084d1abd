// Loading and comparing raw bytes.
//
// Invariant: a function reads only the bytes that it is given. Wide loads are unaligned and
// little-endian, as on every processor that Swift supports.
//
// Small functions on hot paths, here and elsewhere, are `@_transparent`, because within a file that
// inlines them even in a debug build, which is what developers run all day.

/// A position in the bytes of a document.
@usableFromInline typealias Bytes = UnsafePointer<UInt8>

@inline(__always) func load<Word: BitwiseCopyable>(_: Word.Type, at bytes: Bytes) -> Word {
  UnsafeRawPointer(bytes).loadUnaligned(as: Word.self)
}

/// The same for eight bytes.
@_transparent func loadWord(at bytes: Bytes) -> UInt64 {
  #if DEBUG
    // Unoptimised, `loadUnaligned` is several calls. This is one plain load, which x86-64 and arm64
    // make from any address, and there is no optimiser to assume anything of its alignment.
    UnsafeRawPointer(bytes).assumingMemoryBound(to: UInt64.self).pointee
  #else
    load(UInt64.self, at: bytes)
  #endif
}

@_transparent func loadHalfWord(at bytes: Bytes) -> UInt32 {
  #if DEBUG
    UnsafeRawPointer(bytes).assumingMemoryBound(to: UInt32.self).pointee
  #else
    load(UInt32.self, at: bytes)
  #endif
}

/// Whether two runs of `count` bytes are equal. Keys are short, so this beats a call to `memcmp`.
@inline(__always) func bytesEqual(_ first: Bytes, _ second: Bytes, count: Int) -> Bool {
  if count >= 8 {
    var offset = 0
    while offset < count &- 8 {
      if loadWord(at: first + offset) != loadWord(at: second + offset) {
        return false
      }
      offset &+= 8
    }
    return loadWord(at: first + count - 8) == loadWord(at: second + count - 8)
  }
  if count >= 4 {
    return loadHalfWord(at: first) == loadHalfWord(at: second)
      && loadHalfWord(at: first + count - 4) == loadHalfWord(at: second + count - 4)
  }
  return count == 0
    || (first[0] == second[0] && first[count &>> 1] == second[count &>> 1]
      && first[count &- 1] == second[count &- 1])
}

/// A cheap digest of a key, which rules out most other keys before their bytes are compared.
@_transparent func keyDigest(_ bytes: Bytes, count: Int) -> UInt8 {
  guard count > 0 else { return 0 }
  let ends = bytes[0] &* 31 &+ bytes[count &- 1] &* 7
  return ends &+ bytes[count &>> 1] &* 3 &+ UInt8(truncatingIfNeeded: count) &* 41
}

/// Stands in for the missing address of an empty buffer. It is never read.
@_transparent var noBytes: Bytes { Bytes(bitPattern: 16).unsafelyUnwrapped }
