extension UInt8 {
  @_transparent static var tab: UInt8 { 0x09 }
  @_transparent static var newline: UInt8 { 0x0A }
  @_transparent static var carriageReturn: UInt8 { 0x0D }
  @_transparent static var space: UInt8 { 0x20 }
  @_transparent static var quote: UInt8 { 0x22 }
  @_transparent static var apostrophe: UInt8 { 0x27 }
  @_transparent static var openParenthesis: UInt8 { 0x28 }
  @_transparent static var closeParenthesis: UInt8 { 0x29 }
  @_transparent static var asterisk: UInt8 { 0x2A }
  @_transparent static var plus: UInt8 { 0x2B }
  @_transparent static var comma: UInt8 { 0x2C }
  @_transparent static var minus: UInt8 { 0x2D }
  @_transparent static var period: UInt8 { 0x2E }
  @_transparent static var slash: UInt8 { 0x2F }
  @_transparent static var digitZero: UInt8 { 0x30 }
  @_transparent static var colon: UInt8 { 0x3A }
  @_transparent static var openBracket: UInt8 { 0x5B }
  @_transparent static var backslash: UInt8 { 0x5C }
  @_transparent static var closeBracket: UInt8 { 0x5D }
  @_transparent static var underscore: UInt8 { 0x5F }
  @_transparent static var openBrace: UInt8 { 0x7B }
  @_transparent static var closeBrace: UInt8 { 0x7D }

  @_transparent var isDigit: Bool { self &- 0x30 < 10 }
  @_transparent var isLetter: Bool { (self | 0x20) &- 0x61 < 26 }
  @_transparent var isExponentMark: Bool { self | 0x20 == 0x65 }
  @_transparent var isQuote: Bool { self == .quote || self == .apostrophe }
  @_transparent var separatesWords: Bool { self == .underscore || self == .minus }
  @_transparent var isVisibleASCII: Bool { self &- 0x21 < 0x5F }
  /// Whether the byte is neither white space nor the start of a comment, in any dialect.
  @_transparent var isSignificant: Bool { isVisibleASCII && self != .slash }
  @_transparent var isSpace: Bool {
    self == .space || self == .newline || self == .tab || self == .carriageReturn
  }
  /// Whether the byte would be part of a number that stands before it, in JSON or JSON5.
  @_transparent var continuesNumber: Bool {
    self != .comma && (isDigit || isLetter || self == .period || self == .plus || self == .minus)
  }
  var hexValue: UInt8? {
    if isDigit { return self - 0x30 }
    return (self | 0x20) &- 0x61 < 6 ? (self | 0x20) - 0x57 : nil
  }
}
