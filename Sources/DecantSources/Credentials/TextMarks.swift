/// What one pass over the bytes of a text shows. Most text has none of it, and needs no closer look.
struct TextMarks {
  /// An address with a query or a user.
  private(set) var hasAddress = false
  private(set) var hasBrace = false
  private(set) var hasParenthesis = false
  private(set) var hasDashes = false
  private(set) var mayHaveToken = false

  /// The last three bytes of each thing that starts a token, hashed.
  private static let tokenStarts = (Credentials.issuers + ["Bearer"]).reduce(
    into: [Bool](repeating: false, count: 1 << 16)
  ) { table, start in
    table[slot(of: start.utf8.reduce(0) { $0 << 8 | UInt32($1) })] = true
  }

  init(_ text: String) {
    var (window, hasScheme): (UInt32, Bool) = (0, false)
    let tokenStarts = Self.tokenStarts
    for byte in text.utf8 {
      window = window << 8 | UInt32(byte)
      switch byte {
      case UInt8(ascii: "{"): hasBrace = true
      case UInt8(ascii: "("): hasParenthesis = true
      case UInt8(ascii: "/"): hasScheme = hasScheme || window & 0xFF_FFFF == 0x3A_2F2F
      case UInt8(ascii: "-"): hasDashes = hasDashes || window == 0x2D2D_2D2D
      case UInt8(ascii: "="), UInt8(ascii: "@"): hasAddress = hasAddress || hasScheme
      default: break
      }
      if tokenStarts[Self.slot(of: window)] { mayHaveToken = true }
    }
  }

  private static func slot(of window: UInt32) -> Int { Int(((window << 8) &* 0x9E37_79B1) >> 16) }
}
