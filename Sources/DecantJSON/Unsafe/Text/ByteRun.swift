import Foundation

/// Borrowed bytes that cannot be read out of bounds, as `Span` is on newer systems.
///
/// Invariant: `startPointer <= endPointer`, and the bytes between them outlive the run.
struct ByteRun {
  let startPointer: Bytes
  let endPointer: Bytes

  @_transparent init(unsafeFrom start: Bytes, to end: Bytes) {
    (startPointer, endPointer) = (start, end)
  }

  @_transparent fileprivate init(_ buffer: UnsafeBufferPointer<UInt8>) {
    startPointer = buffer.baseAddress ?? noBytes
    endPointer = startPointer + buffer.count
  }

  @_transparent var count: Int { endPointer - startPointer }

  /// The byte at an index, or 0 outside the run.
  subscript(index: Int) -> UInt8 {
    @_transparent get { index >= 0 && index < count ? startPointer[index] : 0 }
  }

  /// As much of a range as lies inside the run.
  @inline(__always) func slice(from first: Int = 0, to last: Int = .max) -> ByteRun {
    let last = max(0, min(last, count))
    return ByteRun(unsafeFrom: startPointer + max(0, min(first, last)), to: startPointer + last)
  }

  /// The text, with U+FFFD for any bytes that are not UTF-8.
  @inline(__always) var text: String { String(decoding: unsafeBuffer, as: UTF8.self) }

  @_transparent var unsafeBuffer: UnsafeBufferPointer<UInt8> {
    UnsafeBufferPointer(start: startPointer, count: count)
  }

  @inline(__always) func equals(_ other: ByteRun) -> Bool {
    count == other.count && bytesEqual(startPointer, other.startPointer, count: count)
  }

  /// Eight bytes as a little-endian number, or nil if the run has not that many there.
  @inline(__always) func word(at index: Int) -> UInt64? {
    index >= 0 && index <= count &- 8 ? loadWord(at: startPointer + index) : nil
  }

  /// A cheap digest of a key, which rules out most other keys before their bytes are compared.
  @inline(__always) var digest: UInt8 { keyDigest(startPointer, count: count) }

  func hash(into hasher: inout Hasher) {
    hasher.combine(bytes: UnsafeRawBufferPointer(unsafeBuffer))
  }

  // MARK: Searching

  func index(of mark: Mark) -> Int { mark.pointer - startPointer }

  func firstIndex(of byte: UInt8) -> Int? {
    memchr(startPointer, Int32(byte), count).map {
      UnsafeRawPointer($0) - UnsafeRawPointer(startPointer)
    }
  }

  /// How many bytes stand before the first quote, backslash or control character.
  var unescapedLength: Int { skipUnescapedText(startPointer, endPointer) - startPointer }

  /// Whether plain JSON would step over these bytes as a number, as long as nobody reads it.
  var passesAsNumber: Bool {
    (self[0].isDigit || self[0] == .minus)
      && skipNumberBytes(startPointer, endPointer) == endPointer
  }

  @inline(__always) var isASCII: Bool {
    guard count >= 8 else { return !unsafeBuffer.contains { $0 >= 0x80 } }
    var bits = loadWord(at: endPointer - 8)
    for offset in stride(from: 0, to: count &- 8, by: 8) {
      bits |= loadWord(at: startPointer + offset)
    }
    return bits & 0x8080_8080_8080_8080 == 0
  }

  // MARK: Numbers

  /// The value, if the run is an integer in its everyday form and nothing else.
  @inline(__always) func plainInteger<Value: FixedWidthInteger>(_: Value.Type) -> Value? {
    guard let (value, next) = parseInt64(startPointer, endPointer), next == endPointer else {
      return nil
    }
    return Value(exactly: value)
  }

  /// The value, if the run is a number in its everyday form and nothing else.
  var plainDouble: Double? {
    guard let (value, next) = parseDouble(startPointer, endPointer), next == endPointer else {
      return nil
    }
    return value
  }
}

extension String {
  @inline(__always) func withBytes<Result>(_ body: (ByteRun) throws -> Result) rethrows -> Result {
    var copy = self
    return try copy.withUTF8 { try body(ByteRun($0)) }
  }
}

extension [UInt8] {
  @inline(__always) func withBytes<Result>(_ body: (ByteRun) throws -> Result) rethrows -> Result {
    try withUnsafeBufferPointer { try body(ByteRun($0)) }
  }

  mutating func append(_ run: ByteRun) { append(contentsOf: run.unsafeBuffer) }
}

extension Data {
  mutating func append(_ run: ByteRun) { append(run.unsafeBuffer) }

  func withBytes<Result>(_ body: (ByteRun) throws -> Result) rethrows -> Result {
    try withUnsafeBytes { try body(ByteRun($0.assumingMemoryBound(to: UInt8.self))) }
  }
}

/// A copy of some bytes, which stay valid for as long as the object lives.
final class OwnedBytes {
  let run: ByteRun

  init(copying source: ByteRun) {
    let storage = UnsafeMutablePointer<UInt8>.allocate(capacity: max(source.count, 1))
    storage.initialize(from: source.startPointer, count: source.count)
    run = ByteRun(unsafeFrom: storage, to: storage + source.count)
  }

  deinit { run.startPointer.deallocate() }
}
