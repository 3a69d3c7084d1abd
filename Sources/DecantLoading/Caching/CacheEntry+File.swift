import Foundation

/// The file of a cache entry, format version 1. Numbers take eight bytes, little-endian, and a
/// string is its length and then its bytes.
///
///     "DECANT", 0, 1          signature and version
///     response time           seconds since 1970, as the bits of a Double
///     request time
///     status code
///     file name               so that an entry under another's name is noticed
///     variant
///     number of headers, then the name and the value of each
///     body
///     checksum                64-bit FNV-1a of all that precedes it
extension CacheEntry {
  static let signature = Array("DECANT".utf8) + [0, 1]

  /// How much of a file ``times(inFileStarting:)`` needs.
  static let preambleSize = 24

  func fileContents(name: String) -> Data {
    var data = Data(Self.signature)
    data.append(number: responseTime.timeIntervalSince1970.bitPattern)
    data.append(number: requestTime.timeIntervalSince1970.bitPattern)
    data.append(number: UInt64(reply.statusCode))
    data.append(counted: Data(name.utf8))
    data.append(counted: Data(variant.utf8))
    let names = reply.headers.names
    data.append(number: UInt64(names.count))
    for name in names {
      data.append(counted: Data(name.utf8))
      data.append(counted: Data((reply.headers[name] ?? "").utf8))
    }
    data.append(counted: reply.body)
    return Self.sealed(data)
  }

  static func sealed(_ contents: Data) -> Data {
    var data = contents
    data.append(number: contents.checksum)
    return data
  }

  /// Nil for a file that is damaged, cut short or of another version.
  init?(fileContents: Data, name: String) {
    var trailer = FieldReader(rest: fileContents.suffix(8))
    var reader = FieldReader(rest: fileContents.dropLast(8))
    guard trailer.number() == reader.rest.checksum, reader.signature(),
      let responseTime = reader.time(), let requestTime = reader.time(),
      let status = reader.number(), (200..<400).contains(status), reader.text() == name,
      let variant = reader.text(), let headerCount = reader.number()
    else { return nil }

    var reply = Loader.Reply(statusCode: Int(status))
    for _ in 0..<headerCount {
      guard let name = reader.text(), let value = reader.text() else { return nil }
      reply.headers[name] = value
    }
    guard let body = reader.counted(), reader.rest.isEmpty else { return nil }
    reply.body = Data(body)
    self.init(reply: reply, requestTime: requestTime, responseTime: responseTime, variant: variant)
  }

  static func times(inFileStarting preamble: Data) -> (response: Date, request: Date)? {
    var reader = FieldReader(rest: preamble)
    guard reader.signature(), let response = reader.time(), let request = reader.time()
    else { return nil }
    return (response, request)
  }
}

private struct FieldReader {
  var rest: Data

  mutating func signature() -> Bool {
    take(UInt64(CacheEntry.signature.count))?.elementsEqual(CacheEntry.signature) == true
  }

  mutating func number() -> UInt64? {
    take(8)?.reversed().reduce(0) { $0 << 8 | UInt64($1) }
  }

  mutating func time() -> Date? {
    guard let seconds = number().map(Double.init(bitPattern:)), (0...1e11).contains(seconds)
    else { return nil }
    return Date(timeIntervalSince1970: seconds)
  }

  mutating func counted() -> Data? {
    number().flatMap { take($0) }
  }

  mutating func text() -> String? {
    counted().map { String(decoding: $0, as: UTF8.self) }
  }

  private mutating func take(_ count: UInt64) -> Data? {
    guard count <= rest.count else { return nil }
    defer { rest = rest.dropFirst(Int(count)) }
    return rest.prefix(Int(count))
  }
}

extension Data {
  fileprivate mutating func append(number: UInt64) {
    Swift.withUnsafeBytes(of: number.littleEndian) { append(contentsOf: $0) }
  }

  fileprivate mutating func append(counted bytes: Data) {
    append(number: UInt64(bytes.count))
    append(bytes)
  }
}
