import DecantSchema

/// What a run of bytes looks like, with no name to go by.
enum TextLook {
  typealias Bytes = ArraySlice<UInt8>

  /// How services start their tokens, so that scanners can find them.
  private static let issuers = [
    "AIza", "SG.", "gho_", "ghp_", "ghr_", "ghs_", "ghu_", "github_pat_", "glpat-", "hf_", "npm_",
    "pk_live_", "pk_test_", "rk_live_", "rk_test_", "shpat_", "sk-", "sk_live_", "sk_test_",
    "whsec_", "xoxa-", "xoxb-", "xoxp-", "ya29.",
  ].map { Array($0.utf8) }
  private static let mediaEndings = Set(words: "avif gif jpeg jpg m4a mp3 mp4 png svg webp")
  /// Where `0` is any digit.
  private static let personalPatterns = ["000-000-0000", "(000) 000-0000", "000-00-0000"]
  /// No service issues a shorter token, and in fewer bytes chance cannot be told from words.
  static let shortestToken = 12
  /// 16 bytes in Base64. From here on, random text is longer than an ordinary id.
  static let shortestKey = 24

  static func isIssued(_ run: Bytes) -> Bool {
    guard run.count >= shortestToken else { return false }
    // A cursor is often JSON in Base64 too, but only a token has a signature.
    if run.starts(with: "eyJ".utf8) { return run.contains(UInt8(ascii: ".")) }
    if run.starts(with: "AKIA".utf8) || run.starts(with: "ASIA".utf8) {
      return run.count == 20 && run.allSatisfy(\.isLetterOrDigit)
    }
    guard let issuer = issuers.first(where: { run.starts(with: $0) }) else { return false }
    // A short start may as well be that of a word, as in `npm_package_name`.
    return issuer.count > 4 || isTokenLike(run)
  }

  /// Whether it is random rather than words and numbers.
  static func isRandom(_ run: Bytes) -> Bool {
    guard run.count >= shortestToken else { return false }
    let stretches = run.split { !$0.isLetterOrDigit }
    let lengths = stretches.map(\.count)
    let hasUUID = lengths.indices.contains { lengths[$0...].starts(with: [8, 4, 4, 4, 12]) }
    if hasUUID || stretches.contains(where: isChoppy) { return true }
    // Base64 is cut into short stretches by its own marks.
    let joined = Array(stretches.joined())[...]
    return stretches.count > 1 && joined.count >= shortestKey
      && changes(in: joined) * 2 >= joined.count
  }

  /// Whether it is more than a few words and small numbers, as `apache-2.0` and `PROJ-17` are.
  static func isTokenLike(_ value: Bytes) -> Bool {
    guard value.count >= 8, !value.contains(UInt8(ascii: " ")) else { return false }
    return isRandom(value)
      || value.split { !$0.isLetterOrDigit }.contains { stretch in
        stretch.count > (stretch.contains(where: \.isDigit) ? 4 : 14)
      }
  }

  /// The kind of character changes at about 6 places in 10 of random letters and digits, at 4 in 10
  /// if they have one case, and at 2 in 10 of a name in camel case.
  private static func isChoppy(_ text: Bytes) -> Bool {
    guard text.count >= shortestToken else { return false }
    let changes = changes(in: text)
    let hasDigit = text.contains(where: \.isDigit)
    guard text.count >= 16 else { return hasDigit && changes * 2 >= text.count }
    let hasOneCase = !text.contains(where: \.isUppercase) || !text.contains(where: \.isLowercase)
    if hasOneCase { return changes >= (text.allSatisfy(\.isHexDigit) ? 1 : 4) }
    return changes * 5 >= text.count * 2 || hasDigit && changes * 3 >= text.count
  }

  private static func changes(in text: Bytes) -> Int {
    let hasLowercase = text.contains(where: \.isLowercase)
    return zip(text, text.dropFirst()).count { before, after in
      before.isDigit != after.isDigit || after.isUppercase && hasLowercase
    }
  }

  static func isDate(_ text: Bytes) -> Bool { starts(text, like: "0000-00-00") }

  static func isMedia(_ name: Bytes) -> Bool {
    guard let dot = name.lastIndex(of: UInt8(ascii: ".")) else { return false }
    return mediaEndings.contains(String(name[(dot + 1)...]).lowercased())
  }

  /// Whether it can follow the `@` of an email address, unlike a version, `2x.png` or an annotation.
  static func isDomain(_ run: Bytes) -> Bool {
    let labels = run.split(separator: UInt8(ascii: "."))
    guard labels.count > 1, let last = labels.last, last.count > 1 else { return false }
    return (last.allSatisfy(\.isLowercase) || last.allSatisfy(\.isUppercase))
      && !isMedia(run) && !run.starts(with: "odata.".utf8)
  }

  /// The length of the phone number or card number that the text starts with.
  static func personalNumberLength(atStartOf text: Bytes) -> Int? {
    var number = text.prefix(24).prefix { $0.isDigit || "+()- ".utf8.contains($0) }
    while let last = number.last, !last.isDigit { number.removeLast() }
    guard number.count >= 9, text.dropFirst(number.count).first?.isLetterOrDigit != true else {
      return nil
    }
    if let pattern = personalPatterns.first(where: { starts(number, like: $0) }) {
      return number.dropFirst(pattern.count).first?.isDigit == true ? nil : pattern.count
    }
    let digits = number.filter(\.isDigit).map { Int($0 - UInt8(ascii: "0")) }
    // E.164 allows 15 digits.
    let isPhone = number.first == UInt8(ascii: "+") && (8...15).contains(digits.count)
    return isPhone || isCard(digits) ? number.count : nil
  }

  /// By its length, its issuer's digit and Luhn's check digit.
  private static func isCard(_ digits: [Int]) -> Bool {
    guard (15...16).contains(digits.count), (3...6).contains(digits[0]) else { return false }
    let terms = digits.reversed().enumerated().map { place, digit in
      place.isMultiple(of: 2) ? digit : digit * 2 % 10 + digit / 5
    }
    return terms.reduce(0, +).isMultiple(of: 10)
  }

  private static func starts(_ text: Bytes, like pattern: String) -> Bool {
    text.starts(with: pattern.utf8) { $1 == UInt8(ascii: "0") ? $0.isDigit : $0 == $1 }
  }
}

extension UInt8 {
  var isUppercase: Bool { self &- UInt8(ascii: "A") < 26 }
  var isLowercase: Bool { self &- UInt8(ascii: "a") < 26 }
  var isHexDigit: Bool { isDigit || (self | 0x20) &- UInt8(ascii: "a") < 6 }
}

extension String {
  init(_ bytes: TextLook.Bytes) { self.init(decoding: bytes, as: UTF8.self) }

  var byteSlice: TextLook.Bytes { Array(utf8)[...] }
}
