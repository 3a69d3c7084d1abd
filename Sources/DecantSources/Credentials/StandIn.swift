import DecantJSON
import Foundation

/// Makes up a value of the same form as another, so that it reads as the same type.
///
/// It is made from a count, since a hash of a short secret could be undone by trying them all.
enum StandIn: Hashable {
  case text, base64, uuid, email, address, day
  case hex(prefix: String, length: Int)
  /// Digits and the marks between them, with `0` for each digit.
  case number(pattern: String)

  init(for value: String) {
    let bytes = value.byteSlice
    let prefix = value.hasPrefix("0x") ? "0x" : ""
    let isNumber = bytes.allSatisfy { $0.isDigit || "+()-. ".utf8.contains($0) }
    if UUID(uuidString: value) != nil {
      self = .uuid
    } else if TextLook.isDate(bytes) {
      self = .day
    } else if isNumber, bytes.contains(where: \.isDigit) {
      self = .number(pattern: String(value.map { $0.isNumber ? "0" : $0 }))
    } else if value.hasPrefix("http"), value.contains("://") {
      self = .address
    } else if let at = bytes.lastIndex(of: UInt8(ascii: "@")), TextLook.isDomain(bytes[(at + 1)...])
    {
      self = .email
    } else if bytes.count >= 16, bytes.dropFirst(prefix.count).allSatisfy(\.isHexDigit) {
      self = .hex(prefix: prefix, length: bytes.count - prefix.count)
    } else {
      let isBase64 =
        bytes.count >= 16 && Data(base64Encoded: value.replacing("\n", with: "")) != nil
      self = isBase64 || value.hasSuffix("=") ? .base64 : .text
    }
  }

  /// The stand-in with this number among those of its form.
  func text(_ number: Int) -> String {
    switch self {
    case .text: "redacted\(number)"
    case .base64: "redacted" + Wire.padded(number, to: 8)
    case .uuid: "00000000-0000-4000-8000-" + Wire.padded(number, to: 12)
    case .email: "user\(number)@example.com"
    case .address: "https://example.com/redacted\(number)"
    case .day: "\(1900 + number % 8000)-01-01"
    case .hex(let prefix, let length): prefix + "a" + Wire.padded(number, to: length - 1)
    case .number(let pattern): Self.filling(pattern, with: number)
    }
  }

  private static func filling(_ pattern: String, with number: Int) -> String {
    let length = pattern.count { $0 == "0" }
    // No phone has a number that starts with 1 555.
    let start = length >= 10 ? "1555" : "1"
    var digits = (start + Wire.padded(number, to: length - start.count))[...]
    let filled = pattern.map { $0 == "0" ? digits.removeFirst() : $0 }
    return String(filled) + digits
  }
}
