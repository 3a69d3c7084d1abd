import Foundation

extension Loader.Reply {
  /// The body as a JSON decoder takes it: converted, if `Content-Type` declares a legacy charset.
  ///
  /// Bytes that cannot be converted stay as they are, for the decoder to say where they go wrong.
  /// The cache holds the body as it came, beside the header, so it is converted once on each use.
  var unicodeBody: Data {
    guard let encoding = charset.flatMap({ Self.encodings[$0] }),
      !Self.byteOrderMarks.contains(where: { body.starts(with: $0) })
    else { return body }
    // Servers put their default label on UTF-8, and converting that would garble it silently. Only
    // text in a charset of several bytes is often valid UTF-8 by chance.
    if !Self.wide.contains(encoding), String(data: body, encoding: .utf8) != nil { return body }
    // In Swift 6.0 on Linux, `String(data:encoding:)` knows few of these.
    let text = NSString(data: body, encoding: encoding.rawValue)
    return text?.data(using: String.Encoding.utf8.rawValue) ?? body
  }

  /// The body as text, or nil if it is not valid in its charset.
  var text: String? {
    if body.starts(with: [0xFE, 0xFF]) || body.starts(with: [0xFF, 0xFE]) {
      return String(data: body, encoding: .utf16)
    }
    switch charset {
    case "utf16", "utf16be": return String(data: body, encoding: .utf16BigEndian)
    case "utf16le": return String(data: body, encoding: .utf16LittleEndian)
    default: return String(data: unicodeBody.withoutByteOrderMark, encoding: .utf8)
    }
  }

  /// The declared name in lower case, with only its letters and digits.
  private var charset: String? {
    let parameters = FieldSyntax.members(of: headers["content-type"] ?? "", separator: ";")
    return parameters.lazy.map { $0.lowercased() }.first { $0.hasPrefix("charset=") }?
      .dropFirst("charset=".count).filter { $0.isLetter || $0.isNumber }
  }

  private static let byteOrderMarks: [[UInt8]] = [
    [0xEF, 0xBB, 0xBF], [0xFE, 0xFF], [0xFF, 0xFE],
  ]

  /// Foundation looks names up only from Swift 6.3 on. Decoders tell the Unicode forms apart.
  private static let encodings: [String: String.Encoding] = [
    "iso88591": .isoLatin1, "latin1": .isoLatin1, "iso88592": .isoLatin2,
    "iso885915": coreFoundation(0x020F), "windows1250": .windowsCP1250,
    "windows1251": .windowsCP1251, "windows1252": .windowsCP1252, "windows1253": .windowsCP1253,
    "windows1254": .windowsCP1254, "koi8r": coreFoundation(0x0A02), "shiftjis": .shiftJIS,
    "gb2312": coreFoundation(0x0632), "gbk": coreFoundation(0x0632),
    "gb18030": coreFoundation(0x0632), "big5": coreFoundation(0x0A03),
    "euckr": coreFoundation(0x0422),
  ]

  private static let wide = ["shiftjis", "gbk", "big5", "euckr"].map { encodings[$0] }

  /// An encoding that has no name in Swift, by its `CFStringEncodings` number.
  private static func coreFoundation(_ number: UInt) -> String.Encoding {
    String.Encoding(rawValue: 0x8000_0000 | number)
  }
}

extension Data {
  var withoutByteOrderMark: Data { starts(with: [0xEF, 0xBB, 0xBF]) ? dropFirst(3) : self }
}
