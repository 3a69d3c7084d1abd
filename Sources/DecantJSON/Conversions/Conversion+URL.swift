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

  private static let schemesWithoutHost: Set = ["mailto", "tel", "sms", "data", "urn", "magnet"]

  /// Whether an absolute URL holds a percent sign, or nil if the text is not one.
  private static func inspectAbsoluteURL(_ bytes: ByteRun) -> Bool? {
    var colon = 0
    while bytes[colon].continuesNumber { colon += 1 }
    let (scheme, rest) = (bytes.slice(to: colon), bytes.slice(from: colon + 1))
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
    var pathStart = (bytes.firstIndex(of: .colon) ?? 0) + 1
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
