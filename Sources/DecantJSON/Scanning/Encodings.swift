import Foundation

/// The Unicode encoding of a document, from its byte order mark or its first zero bytes.
struct TextEncoding {
  let unitSize: Int
  let isBigEndian: Bool
  let markLength: Int

  init(_ bytes: ByteRun) {
    let count = bytes.count
    // 1 stands for a byte past the end: it is neither a zero nor part of a mark.
    func byte(_ index: Int) -> UInt8 { index < count ? bytes[index] : 1 }
    (unitSize, isBigEndian, markLength) =
      switch (byte(0), byte(1), byte(2), byte(3)) {
      case (0xEF, 0xBB, 0xBF, _): (1, false, 3)
      case (0, 0, 0xFE, 0xFF): (4, true, 4)
      // Foundation takes the second for this mark, and as UTF-16 it would start no JSON.
      case (0xFF, 0xFE, 0, 0), (0xFE, 0xFF, 0, 0): (4, false, 4)
      case (0xFE, 0xFF, _, _): (2, true, 2)
      case (0xFF, 0xFE, _, _): (2, false, 2)
      case (0, 0, 0, 1...): (4, true, 0)
      case (1..., 0, 0, 0): (4, false, 0)
      case (0, 1..., 0, 1...) where count >= 4, (0, 1..., _, _) where count == 2: (2, true, 0)
      case (1..., 0, 1..., 0),
        (1..., 0, _, _) where count == 2:
        (2, false, 0)
      default: (1, false, 0)
      }
  }

  /// The UTF-8 form of UTF-16 or UTF-32 bytes. A unit that is no character becomes a byte that is
  /// invalid in UTF-8, so that it is reported where it stands if somebody reads it. Half a unit at
  /// the end, as when a newline was appended to UTF-16, is ignored.
  func transcode(_ bytes: ByteRun) -> [UInt8] {
    let units = stride(from: 0, through: bytes.count - unitSize, by: unitSize).lazy.map { offset in
      (0..<unitSize).reduce(UInt32(0)) { unit, index in
        unit << 8 | UInt32(bytes[offset + (isBigEndian ? index : unitSize - 1 - index)])
      }
    }
    return unitSize == 2
      ? Self.utf8(from: units.map { UInt16($0) }, codec: UTF16())
      : Self.utf8(from: units, codec: UTF32())
  }

  private static func utf8<Codec: UnicodeCodec>(
    from units: some Sequence<Codec.CodeUnit>, codec: Codec
  ) -> [UInt8] {
    var codec = codec
    var iterator = units.makeIterator()
    var bytes = [UInt8]()
    while true {
      switch codec.decode(&iterator) {
      case .scalarValue(let scalar): UTF8.encode(scalar) { bytes.append($0) }
      case .error: bytes.append(0xFF)
      case .emptyInput: return bytes
      }
    }
  }
}

extension Data {
  /// The document as UTF-8 without a mark.
  package var utf8Document: [UInt8] {
    withUTF8Document { bytes in (0..<bytes.count).map { bytes[$0] } }
  }

  /// Calls `body` with the document as UTF-8 without a mark. UTF-8 is not copied.
  func withUTF8Document<Result>(_ body: (ByteRun) throws -> Result) rethrows -> Result {
    try withBytes { bytes in
      let encoding = TextEncoding(bytes)
      let text = bytes.slice(from: encoding.markLength)
      return try encoding.unitSize == 1 ? body(text) : encoding.transcode(text).withBytes(body)
    }
  }
}
