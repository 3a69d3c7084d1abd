import DecantSchema
import Foundation

/// What the name of a key, a header or an item of a query says about its value.
package enum NameRole: Sendable {
  case ordinary
  /// It tells about a secret and is none, as `token_type` does.
  case description
  /// An id, a hash or a cursor, which looks random and is no secret.
  case identifier
  /// A picture or a sound, whose address looks random too.
  case media
  /// A user's name. It may be shown, but it is data: never a case or a word of a path.
  case person
  /// The number of a person's phone, card or account.
  case personalNumber
  /// `key` or `session`: a secret if the value looks like one.
  case doubtful
  case secret
  /// A secret that people choose, so that it may be a plain word.
  case password

  private static let passwordParts = [
    "passw", "passphrase", "passcode", "secret", "seedphrase", "mnemonic",
  ]
  /// Found inside a word too, as in `accesstoken` and `PHPSESSID`.
  private static let secretParts = [
    "accesskey", "accesstoken", "apikey", "apitoken", "appkey", "authkey", "authtoken", "clientkey",
    "connectionstring", "privatekey", "privkey", "sessid", "sessionid", "sessionkey",
    "subscriptionkey",
  ]
  private static let secretEndings = Set(
    words: """
      auth authentication authorization bearer cookie cookies credential credentials csrf cvc cvv \
      dsn hmac jwt otp pass pin sig token totp xsrf
      """)
  private static let doubtfulParts = ["appid", "oauth", "token"]
  private static let doubtfulWords = secretEndings.union(
    Set(words: "key keys nonce pat session sid signature webhook"))
  /// Whoever has a code or a link for one of these can act as the user.
  private static let purposes = Set(
    words: """
      2fa access activation auth authorization backup confirm confirmation device invitation invite \
      login magic mfa otp pin recovery reset security sms totp unsubscribe verification verify webhook
      """)
  private static let phrasePurposes = Set(words: "backup recovery security seed wallet")
  private static let descriptions = Set(
    words: """
      at changed count created date enabled end expiration expires expiry in kind length method name \
      object required scope scopes start status symbol time type typename types updated uri url
      """)
  private static let pagingWords = PagingWords.ofTokens.union(
    Set(words: "after before idempotency marker sync"))
  private static let identifiers = Set(
    words: "address addresses checksum digest etag guid hash id ids oid sha sku slug uid uuid")
  private static let mediaWords = Set(
    words: """
      artwork audio avatar banner cover icon image images img logo photo photos picture poster \
      preview thumb thumbnail thumbnails video
      """)
  private static let people = Set(
    words: """
      assignee assignees author creator handle login nickname owner reporter requester reviewer \
      reviewers screenname user username
      """)
  private static let personalParts = [
    "accountnumber", "cardnumber", "mobilenumber", "passport", "phonenumber", "taxid", "telephone",
  ]
  private static let personalEndings = Set(words: "fax iban mobile msisdn phone phones ssn tel")

  private static let lock = NSLock()
  /// Few names come again and again, and taking one apart is slow.
  nonisolated(unsafe) private static var known: [String: NameRole] = [:]
  private static let mostKnown = 100_000
  /// Longer text is no name.
  private static let longestName = 64

  package init(_ name: String) {
    guard name.utf8.count <= Self.longestName else {
      self = .ordinary
      return
    }
    self = Self.lock.withLock {
      let role = Self.known[name] ?? NameRole(Words(name))
      if Self.known.count < Self.mostKnown { Self.known[name] = role }
      return role
    }
  }

  package init(_ words: Words) {
    // The ends of `pwd_2` and `token_value` say nothing.
    let all = words.all.filter { Int($0) == nil && $0 != "value" && !$0.hasPrefix("secretar") }
    let joined = all.joined()
    let last = all.last ?? ""
    func has(_ parts: [String]) -> Bool { parts.contains(where: joined.contains) }
    func has(_ list: Set<String>) -> Bool { all.contains(where: list.contains) }

    let isCode = last == "code" || last == "codes"
    let isLink =
      ["link", "uri", "url"].contains(last) && !has(Set(words: "auth authorization login"))
    let isPhrase = ["phrase", "words"].contains(last) && has(Self.phrasePurposes)
    let isDescription = Self.descriptions.contains(last)
    if all.count > 1, isCode || isLink, has(Self.purposes) {
      self = .secret
    } else if !isDescription, isPhrase || has(Self.passwordParts) || has(Set(words: "pw pwd")) {
      self = .password
    } else if !isDescription, has(Self.secretParts) {
      self = .secret
    } else if has(Self.pagingWords) {
      self = .identifier
    } else if Self.secretEndings.contains(last) {
      self = .secret
    } else if !isDescription, has(Self.personalParts) || Self.personalEndings.contains(last) {
      self = .personalNumber
    } else if !isDescription, has(Self.doubtfulParts) || has(Self.doubtfulWords) {
      self = .doubtful
    } else if Self.identifiers.contains(last) || all.first == "id" {
      self = .identifier
    } else if has(Self.mediaWords) {
      self = .media
    } else if Self.people.contains(last) || Self.people.contains(joined) || Self.namesDoer(all) {
      self = .person
    } else {
      self = isDescription ? .description : .ordinary
    }
  }

  /// `created_by` and `assigned_to`, but not `sort_by`.
  private static func namesDoer(_ words: [String]) -> Bool {
    guard words.count > 1, words[words.count - 2].hasSuffix("ed") else { return false }
    return words.last == "by" || words.suffix(2) == ["assigned", "to"]
  }

  /// Whether a segment of a path announces a secret in the next, as in `/reset/…`.
  static func precedesSecret(_ segment: String) -> Bool {
    NameRole(segment).isSecret || purposes.contains(segment)
  }

  package var isSecret: Bool { self == .secret || self == .password }
  package var mayBeSecret: Bool { isSecret || self == .doubtful }
  /// Whether its values must stay out of a schema file.
  package var isPrivate: Bool { isSecret || self == .person || self == .personalNumber }
}
