/// The grammar that header fields share (RFC 9110, section 5.6).
enum FieldSyntax {
  /// Whether text can be a field's name or a method.
  static func isToken(_ text: String) -> Bool {
    !text.isEmpty
      && text.utf8.allSatisfy { byte in
        isDigit(byte) || (UInt8(ascii: "a")...UInt8(ascii: "z")).contains(byte | 0x20)
          || "!#$%&'*+-.^_`|~".utf8.contains(byte)
      }
  }

  /// Whether text can be a field's value. A line break would start a field of its own.
  static func isValue(_ text: String) -> Bool {
    text.utf8.allSatisfy { ($0 >= 0x20 && $0 != 0x7F) || $0 == UInt8(ascii: "\t") }
  }

  /// The members of a list, without padding. A separator in quotes does not separate.
  static func members(of list: String, separator: Unicode.Scalar = ",") -> [String] {
    var members: [[UInt8]] = [[]]
    var isQuoted = false
    var isEscaped = false
    for byte in list.utf8 {
      if isEscaped {
        isEscaped = false
      } else if byte == UInt8(ascii: "\\") {
        isEscaped = isQuoted
      } else if byte == UInt8(ascii: "\"") {
        isQuoted.toggle()
      } else if byte == UInt8(ascii: separator), !isQuoted {
        members.append([])
        continue
      }
      members[members.count - 1].append(byte)
    }
    return members.map { trimmed($0) }.filter { !$0.isEmpty }
  }

  static func trimmed(_ bytes: some BidirectionalCollection<UInt8>) -> String {
    var rest = bytes.drop(while: isPadding)
    while let last = rest.last, isPadding(last) { rest = rest.dropLast() }
    return String(decoding: rest, as: UTF8.self)
  }

  /// A count of seconds. Larger ones than 2³¹ count as that (RFC 9111, section 1.2.2).
  static func seconds(_ text: String) -> Double? {
    guard !text.isEmpty, text.utf8.allSatisfy(isDigit) else { return nil }
    return text.utf8.reduce(0) { min($0 * 10 + Double($1 - UInt8(ascii: "0")), 0x1p31) }
  }

  static func isDigit(_ byte: UInt8) -> Bool {
    (UInt8(ascii: "0")...UInt8(ascii: "9")).contains(byte)
  }

  private static func isPadding(_ byte: UInt8) -> Bool {
    byte == UInt8(ascii: " ") || byte == UInt8(ascii: "\t")
  }
}
