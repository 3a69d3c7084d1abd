/// The bytes between the quotes of a string.
struct TextSpan {
  enum Form {
    /// Printable ASCII: the bytes are the text.
    case plain
    /// No escapes, but the UTF-8 is yet to be checked.
    case unicode
    /// Escapes or control characters.
    case escaped
    /// In single quotes, or none.
    case json5
  }

  let bytes: ByteRun
  let form: Form

  /// `form == .plain`, which in a debug build is several calls.
  @_transparent var isPlain: Bool { if case .plain = form { true } else { false } }

  @inline(__always) var withoutOuterSpaces: TextSpan {
    var (first, last) = (0, bytes.count)
    while bytes[first] == .space { first &+= 1 }
    while last > first, bytes[last &- 1] == .space { last &-= 1 }
    return TextSpan(bytes: bytes.slice(from: first, to: last), form: form)
  }

  /// The text as well as it can be read, and the worst that was wrong with it.
  ///
  /// With `json5`, the escapes that Foundation takes under `allowsJSON5` are no damage.
  @inline(__always) func decoded(json5: Bool) -> (text: String, damage: TextDamage?) {
    switch form {
    case .plain, .unicode: bytes.checkedText()
    case .escaped, .json5: bytes.unescapedText(json5: json5, isJSON5Text: json5 || form == .json5)
    }
  }
}

/// What was wrong with a string, from the mildest to the worst.
enum TextDamage: UInt8, Comparable {
  case rawControlCharacter
  case json5Escape
  case unknownEscape
  case loneSurrogate
  case invalidUTF8

  /// Whether part of the text had to become U+FFFD.
  var isLoss: Bool { self >= .unknownEscape }

  static func < (left: Self, right: Self) -> Bool { left.rawValue < right.rawValue }
}
