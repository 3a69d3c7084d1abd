import DecantJSON
import DecantSchema

/// Tells a token, a password, a cookie or a key by its name or by its look.
///
/// Hiding an innocent value costs little and showing a secret costs much, so a doubt counts as a
/// secret. ``CredentialMask`` does the hiding.
package enum Credentials {
  /// What a value's name says about it.
  package enum Role: Sendable {
    case ordinary
    /// An id or a hash, which looks random and is no secret.
    case identifier
    case secret
  }

  private static let secretWords = Set(
    words: """
      auth authentication authorization bearer cookie cookies csrf cvc cvv dsn hmac jwt key keys \
      mnemonic nonce otp pass passcode passphrase pat pin pw pwd session sid sig signature \
      totp webhook xsrf
      """)
  /// Found inside a word too, as in `accesstoken` and `PHPSESSID`.
  private static let secretParts = [
    "accesskey", "apikey", "appid", "appkey", "authkey", "connectionstring", "cookie", "credential",
    "oauth", "passw", "privatekey", "privkey", "secret", "seedphrase", "sessid", "sessionid",
    "token",
  ]
  private static let codePurposes = Set(
    words: """
      access activation backup confirmation device invitation invite login recovery reset security \
      verification
      """)
  private static let identifierWords = Set(words: "guid hash id ids oid sha uid uuid")
  /// How some services start their tokens.
  static let issuers = [
    "AIza", "AKIA", "ASIA", "SG.", "eyJ", "gho_", "ghp_", "ghr_", "ghs_", "ghu_", "github_pat_",
    "glpat-", "hf_", "npm_", "pk_live_", "pk_test_", "rk_live_", "rk_test_", "shpat_", "sk-",
    "sk_live_", "sk_test_", "whsec_", "xoxa-", "xoxb-", "xoxp-", "ya29.",
  ]

  /// The role of a value that goes by these names, such as its key and its property.
  package static func role(ofNames names: [String]) -> Role {
    let all = names.map(Words.init)
    if all.contains(where: isSecret) { return .secret }
    return all.contains { $0.ends(withAnyOf: identifierWords) } ? .identifier : .ordinary
  }

  /// The value, or a word in its place if its name or its look says that it is a secret.
  package static func hiding(_ value: JSONValue, under name: String) -> JSONValue {
    guard let text = value.scalarText, SecretName(name).hides(text) || hasIssuer(text)
    else { return value }
    return .string(Scrubber.word)
  }

  /// In `{"name": "Authorization", "value": "…"}`, the name that the value goes by.
  package static func label(in record: JSONValue) -> String? {
    ["name", "key", "header", "field", "label", "type"].lazy
      .compactMap { record[$0]?.stringValue }.first { isSecret(Words($0)) }
  }

  /// Whether the key is that of the value in such a pair.
  package static func isLabelled(_ key: String) -> Bool {
    ["value", "values", "val", "content", "data", "text"].contains(key.lowercased())
  }

  /// Whether a run of characters without spaces starts like some service's token.
  static func hasIssuer(_ run: some StringProtocol) -> Bool {
    run.count >= 12 && issuers.contains { run.hasPrefix($0) }
  }

  /// Whether a run of characters without spaces is random rather than words and numbers.
  static func looksRandom(_ run: String) -> Bool {
    let stretches = run.split { !$0.isLetter && !$0.isNumber }
    let lengths = stretches.map(\.count)
    let isUUID = lengths.indices.contains { lengths[$0...].starts(with: [8, 4, 4, 4, 12]) }
    if isUUID || stretches.contains(where: hasIssuer) { return true }
    let isMixed = run.contains(where: \.isUppercase) && run.contains(where: \.isLowercase)
    return stretches.contains { isChoppy($0, from: 16) }
      || (isMixed && isChoppy(stretches.joined()[...], from: 24))
  }

  /// Words and numbers run on for a while, and random text changes its kind of character all the time.
  private static func isChoppy(_ text: Substring, from length: Int) -> Bool {
    guard text.count >= length else { return false }
    if text.allSatisfy(\.isHexDigit), text.contains(where: \.isLetter) { return true }
    let changes = zip(text, text.dropFirst()).count { before, after in
      before.isNumber != after.isNumber || (!before.isUppercase && after.isUppercase)
        || (before.isUppercase && after.isUppercase && text.contains(where: \.isLowercase))
    }
    return changes * 4 >= text.count || (text.count >= 32 && changes >= 4)
  }

  private static func isSecret(_ words: Words) -> Bool {
    let joined = words.all.joined()
    return words.contains(anyOf: secretWords) || secretParts.contains { joined.contains($0) }
      || (words.contains(anyOf: codePurposes) && words.contains(anyOf: ["code", "codes"]))
  }
}
