import Foundation

extension Conversion {
  /// An absolute URL. `URL(string:)` alone would also take a word or a sentence.
  package static func url(fromText text: String) -> URL? {
    let text = text.trimmed
    guard let hasEscapes = text.withBytes(inspectAbsoluteURL) else { return nil }
    guard hasEscapes else { return URL(string: text) }
    // When Foundation meets an invalid character, it encodes the existing escapes a second time.
    return URL(string: text, encodingInvalidCharacters: false)
      ?? URL(string: encodingInvalidCharacters(in: text))
  }

  /// An address of any kind. What is no valid one has its characters escaped, and so is kept too.
  package static func urlReference(fromText text: String) -> URL? {
    if let absolute = url(fromText: text) { return absolute }
    let text = text.trimmed
    guard !text.isEmpty else { return URLComponents().url }
    return URL(string: text, encodingInvalidCharacters: false)
      ?? URL(string: encodingInvalidCharacters(in: text))
      ?? text.addingPercentEncoding(withAllowedCharacters: .alphanumerics).flatMap(URL.init)
  }

  /// Whether text is an address of the web that is sure to be valid as it stands.
  package static func isEverydayURL(_ text: String) -> Bool { text.withBytes(isEverydayURL) }

  static func isEverydayURL(_ bytes: ByteRun) -> Bool {
    guard bytes.count > 8 else { return false }
    var index = bytes[4] == .colon ? 7 : 8
    guard bytes.slice(to: index).equals(index == 7 ? http.run : https.run),
      bytes[index].isLetter || bytes[index].isDigit
    else { return false }
    while bytes[index].isIn(hostCharacters) { index += 1 }
    guard index == bytes.count || bytes[index] == .slash else { return false }
    while index < bytes.count {
      let isEscape =
        bytes[index] == UInt8(ascii: "%") && bytes[index + 1].hexValue != nil
        && bytes[index + 2].hexValue != nil
      guard bytes[index].isIn(pathCharacters) || isEscape else { return false }
      index += 1
    }
    return true
  }

  private static var http: StaticString { "http://" }
  private static var https: StaticString { "https://" }
  /// A bit for each character of ASCII: letters, digits, `-` and `.`.
  private static var hostCharacters: SIMD2<UInt64> {
    .init(0x03FF_6000_0000_0000, 0x07FF_FFFE_07FF_FFFE)
  }
  /// The same and `!$&'()*+,/:;=?@_~`.
  private static var pathCharacters: SIMD2<UInt64> {
    .init(0xAFFF_FFD2_0000_0000, 0x47FF_FFFE_87FF_FFFF)
  }

  private static let schemesWithoutHost: Set = ["mailto", "tel", "sms", "data", "urn", "magnet"]

  /// Whether an absolute URL holds a percent sign, or nil if the text is not one.
  private static func inspectAbsoluteURL(_ bytes: ByteRun) -> Bool? {
    var colon = 0
    while bytes[colon].continuesNumber { colon += 1 }
    let scheme = bytes.slice(to: colon)
    let rest = bytes.slice(from: colon + 1)
    guard bytes[0].isLetter, bytes[colon] == .colon, rest.count > 0 else { return nil }
    if rest.count >= 3, rest[0] == .slash, rest[1] == .slash {
      let hasHost = rest[2] != .slash && rest[2] != 0x3F && rest[2] != 0x23
      guard hasHost || scheme.text == "file" else { return nil }
    } else {
      guard rest[0] != .space, schemesWithoutHost.contains(scheme.text) else { return nil }
    }
    var special = rest.unescapedLength
    while special < rest.count {
      if rest[special] < .space { return nil }
      special += 1 + rest.slice(from: special + 1).unescapedLength
    }
    return rest.firstIndex(of: 0x25) != nil
  }

  private static func encodingInvalidCharacters(in text: String) -> String {
    let bytes = Array(text.utf8)
    let scheme = bytes.prefix(while: \.continuesNumber)
    var pathStart = bytes.dropFirst(scheme.count).first == .colon ? scheme.count + 1 : 0
    if bytes[pathStart...].starts(with: "//".utf8) {
      // The host is left to Foundation, which writes it in Punycode.
      pathStart = bytes[(pathStart + 2)...].firstIndex(where: "/?#".utf8.contains) ?? bytes.count
    }
    let fragmentStart = bytes.firstIndex(of: UInt8(ascii: "#"))
    var result = String(decoding: bytes[..<pathStart], as: UTF8.self)
    for index in pathStart..<bytes.count {
      let byte = bytes[index]
      let isEscape =
        byte == 0x25 && index + 2 < bytes.count && bytes[index + 1].hexValue != nil
        && bytes[index + 2].hexValue != nil
      let isAllowed = byte.isLetter || byte.isDigit || "-._~!$&'()*+,;=:@/?".utf8.contains(byte)
      if isEscape || isAllowed || index == fragmentStart {
        result.unicodeScalars.append(Unicode.Scalar(byte))
      } else {
        result += (byte < 16 ? "%0" : "%") + String(byte, radix: 16, uppercase: true)
      }
    }
    return result
  }
}

extension UInt8 {
  @inline(__always) fileprivate func isIn(_ set: SIMD2<UInt64>) -> Bool {
    self < 128 && (self < 64 ? set.x : set.y) &>> UInt64(self) & 1 == 1
  }
}

extension Lexer {
  /// Steps over a string, and gives its bytes if they are an everyday address.
  @inline(__always) mutating func scanEverydayURL() -> ByteRun? {
    guard current == .quote, let span = try? scanString(), Conversion.isEverydayURL(span.bytes)
    else { return nil }
    return span.bytes
  }
}
