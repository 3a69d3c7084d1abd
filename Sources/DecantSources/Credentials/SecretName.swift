import DecantSchema

/// What the name of a key, a header or a query item says about its value, in a recording.
///
/// ``Credentials`` hides whatever might be secret, which suits text that is only shown. A recording is
/// also evidence: a `page_token` must still lead to the next page, and `"key": "mit"` must still be
/// a licence. So here a doubtful name hides only a value that looks like a token.
enum SecretName {
  case innocent, doubtful, certain

  private static let certainEndings = Set(
    words: """
      auth authentication authorization bearer cookie cookies credential credentials csrf cvc cvv \
      dsn hmac jwt mnemonic otp pass passcode passphrase pin pw pwd sig token totp xsrf
      """)
  private static let certainParts = [
    "accesskey", "accesstoken", "apikey", "apitoken", "appkey", "authkey", "authtoken", "clientkey",
    "connectionstring", "passw", "privatekey", "privkey", "secret", "seedphrase", "sessid",
    "sessionid", "sessionkey", "subscriptionkey",
  ]
  /// A name that ends so tells about a secret, and is none.
  private static let descriptions = Set(
    words: """
      address addresses at count date enabled expires in length method name required scope scopes \
      status symbol time type types uri url
      """)
  private static let pagingWords = Set(
    words:
      "continuation cursor idempotency next page pagination paging prev previous resumption sync")

  init(_ name: String) {
    let words = Words(name)
    let joined = words.all.joined()
    let namesSecret = Self.certainParts.contains(where: joined.contains)
    if words.contains(anyOf: ["webhook"]), words.ends(withAnyOf: ["url", "uri"]) {
      // Whoever has such an address can post to it.
      self = .certain
    } else if words.ends(withAnyOf: Self.descriptions)
      || words.contains(anyOf: Self.pagingWords) && !namesSecret
    {
      self = .innocent
    } else if words.ends(withAnyOf: Self.certainEndings) || namesSecret {
      self = .certain
    } else {
      self = Credentials.role(ofNames: [name]) == .secret ? .doubtful : .innocent
    }
  }

  func hides(_ value: String) -> Bool {
    guard self != .innocent, !value.hasPrefix("{{") else { return false }
    guard self == .certain else { return Self.isTokenLike(value) }
    return !["", "true", "false", "null", "none", "enabled", "disabled"].contains(
      value.lowercased())
  }

  /// Whether text is more than a few words and small numbers, as `apache-2.0` and `PROJ-17` are.
  static func isTokenLike(_ value: some StringProtocol) -> Bool {
    guard value.utf8.count >= 8, !value.utf8.contains(UInt8(ascii: " ")) else { return false }
    let stretches = value.split { !$0.isLetter && !$0.isNumber }
    return value.utf8.count > 24
      || !stretches.allSatisfy { stretch in
        stretch.allSatisfy(\.isNumber)
          ? stretch.count <= 4
          : stretch.dropFirst().allSatisfy(\.isLowercase) && stretch.count <= 14
            || stretch.count <= 4 && stretch.allSatisfy(\.isUppercase)
      }
  }
}
