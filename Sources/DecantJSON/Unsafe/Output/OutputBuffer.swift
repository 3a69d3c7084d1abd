import Foundation

/// Bytes that are being written, in memory that grows.
///
/// Invariant: `start <= position <= limit`, and `slack` more bytes after `limit` are allocated too.
/// So once room for some bytes is reserved, a wide store may run a little past them.
@usableFromInline struct OutputBuffer: ~Copyable {
  @_transparent static var slack: Int { 64 }

  private(set) var start: UnsafeMutablePointer<UInt8>
  var position: UnsafeMutablePointer<UInt8>
  private var limit: UnsafeMutablePointer<UInt8>

  init() {
    start = Self.allocate(nil, capacity: 256)
    (position, limit) = (start, start + 256)
  }

  deinit { free(start) }

  @_transparent var count: Int { position - start }
  var capacity: Int { limit - start }

  /// What has been written. The next write may move it.
  @_transparent var run: ByteRun { ByteRun(unsafeFrom: start, to: position) }

  /// The last byte, or 0 if there is none.
  @_transparent var last: UInt8 { position == start ? 0 : position[-1] }

  @_transparent mutating func reserve(_ count: Int) {
    if limit - position < count { grow(by: count) }
  }

  @_transparent mutating func append(_ byte: UInt8) {
    reserve(1)
    position.pointee = byte
    position += 1
  }

  /// The bytes must not be this buffer's own.
  @inline(__always) mutating func append(_ bytes: ByteRun) {
    reserve(bytes.count)
    put(bytes.startPointer, count: bytes.count)
  }

  @inline(__always) mutating func append(_ text: StaticString) { append(text.run) }

  /// Appends a part of another buffer, whose slack lets a short one be copied in one move.
  @inline(__always) mutating func append(
    _ other: borrowing OutputBuffer, from first: Int, to end: Int
  ) {
    precondition(0 <= first && first <= end && end <= other.count)
    let count = end &- first
    reserve(count)
    if count <= 32 {
      memcpy(position, other.start + first, 32)
    } else {
      memcpy(position, other.start + first, count)
    }
    position += count
  }

  mutating func append(_ byte: UInt8, count: Int) {
    reserve(count)
    position.initialize(repeating: byte, count: count)
    position += count
  }

  /// Forgets all but the first `count` bytes.
  @_transparent mutating func truncate(to count: Int) {
    if count >= 0, count < self.count { position = start + count }
  }

  mutating func replace(at index: Int, with byte: UInt8) {
    precondition(index >= 0 && index < count)
    start[index] = byte
  }

  /// The bytes, after which the buffer is empty. Large ones are handed over without a copy.
  mutating func takeData(keepingUpTo kept: Int) -> Data {
    guard capacity > kept else {
      defer { position = start }
      return Data(bytes: start, count: count)
    }
    let length = count
    let data = Data(
      bytesNoCopy: Self.allocate(start, capacity: length), count: length, deallocator: .free)
    start = Self.allocate(nil, capacity: 256)
    (position, limit) = (start, start + 256)
    return data
  }

  /// Copies bytes for which room is reserved. Short runs, as most are, take two moves that overlap.
  @inline(__always) mutating func put(_ bytes: Bytes, count: Int) {
    if count > 16 {
      memcpy(position, bytes, count)
    } else if count >= 8 {
      memcpy(position, bytes, 8)
      memcpy(position + count - 8, bytes + count - 8, 8)
    } else if count >= 4 {
      memcpy(position, bytes, 4)
      memcpy(position + count - 4, bytes + count - 4, 4)
    } else if count > 0 {
      (position[0], position[count &>> 1], position[count &- 1]) = (
        bytes[0], bytes[count &>> 1], bytes[count &- 1]
      )
    }
    position += count
  }

  @inline(never) private mutating func grow(by needed: Int) {
    let (count, size) = (count, max(capacity * 2, count + needed))
    start = Self.allocate(start, capacity: size)
    (position, limit) = (start + count, start + size)
  }

  private static func allocate(_ old: UnsafeMutablePointer<UInt8>?, capacity: Int)
    -> UnsafeMutablePointer<UInt8>
  {
    guard let memory = realloc(old, capacity + slack) else { fatalError("Out of memory.") }
    return memory.assumingMemoryBound(to: UInt8.self)
  }
}

extension StaticString {
  /// Empty for one that was made of a lone scalar, as no string literal is.
  @_transparent var run: ByteRun {
    hasPointerRepresentation
      ? ByteRun(unsafeFrom: utf8Start, to: utf8Start + utf8CodeUnitCount)
      : ByteRun(unsafeFrom: noBytes, to: noBytes)
  }
}
