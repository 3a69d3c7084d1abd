import DecantSchema
import Foundation

extension Entry {
  /// These travel beside a credential, or in its place for one call only.
  private static let incidentalWords = Set(
    words: "cookie csrf nonce otp pass pin proxy sec sig signature xsrf")
  private static let schemes = Set(
    words: "api-key apikey basic bearer bot digest jwt key oauth token")

  static func mayHoldSecret(_ header: String) -> Bool {
    let name = header.lowercased()
    let isBrowsers = name.hasPrefix("sec-") || name.hasPrefix("access-control-")
    return NameRole(header).mayBeSecret && !isBrowsers
  }

  /// The secrets that its headers hold, and those that its tool has marked as such.
  var secrets: [String] {
    let inHeaders = (headers + replyHeaders).flatMap { name, value -> [String] in
      switch name.lowercased() {
      case "cookie": Self.secrets(among: Self.cookies(in: value)[...])
      case "set-cookie": Self.secrets(among: Self.cookies(in: value).prefix(1))
      default: Self.mayHoldSecret(name) ? Self.secrets(inCredential: value, named: name) : []
      }
    }
    return declaredSecrets + inHeaders
  }

  /// A header that the server wants, whether or not the recording has kept it.
  struct WantedCredential {
    var header: String
    var scheme: String?
    /// Whether the browser said that it would send it.
    var isAnnounced = false
  }

  /// What a preflight has announced, or a refusal has asked for.
  var wantedCredentials: [WantedCredential] {
    guard status != 401 else {
      let scheme = replyHeaders[header: "www-authenticate"].flatMap(Self.scheme)
      return [WantedCredential(header: "Authorization", scheme: scheme)]
    }
    let announced = headers[header: "access-control-request-headers"] ?? ""
    return announced.split(whereSeparator: ", ".contains).map(String.init)
      .filter { isCredential($0) && NameRole($0).isSecret && API.isToken($0) }
      .map { WantedCredential(header: $0, isAnnounced: true) }
  }

  private func isCredential(_ name: String) -> Bool {
    name == declaredCredential
      || NameRole(name).mayBeSecret && !Words(name).contains(anyOf: Self.incidentalWords)
  }

  /// Where the request may have carried a credential, and whether the name leaves no doubt of it.
  package var credentials: [(way: API.Authentication, isCertain: Bool)] {
    let inHeaders = headers.filter { isCredential($0.name) && API.isToken($0.name) }.map {
      API.Authentication(.header, $0.name, scheme: Self.scheme(of: $0.value))
    }
    let inQuery = AddressParts(address).query.filter { name, value in
      let isSecret = NameRole(name).isSecret || TextLook.isTokenLike(value.byteSlice)
      return isCredential(name) && (isSecret || value.hasPrefix("{{") || name == declaredCredential)
    }
    let inCookies = headers.filter { $0.name.lowercased() == "cookie" }
      .flatMap { Self.cookies(in: $0.value) }.filter {
        isCredential($0.name) && API.isToken($0.name)
      }
    return inHeaders.map { ($0, NameRole($0.name).isSecret || $0.name == declaredCredential) }
      + inQuery.map {
        (.init(.query, $0.name), $0.name == declaredCredential || Self.isKey($0.name))
      }
      + inCookies.map { (.init(.cookie, $0.name), true) }
  }

  /// In a query, `pin` and `token` may be anything, but `api_key` and `access_token` are not.
  private static func isKey(_ name: String) -> Bool {
    let words = Words(name).all.joined()
    return NameRole(name).isSecret && (words.hasSuffix("key") || words == "accesstoken")
  }

  private static func cookies(in header: String) -> [Field] {
    header.split(separator: ";").map { pair in
      let name = pair.prefix { $0 != "=" }
      let padding = CharacterSet(charactersIn: " \"")
      let value = pair.dropFirst(name.count + 1)
      return (name.trimmingCharacters(in: padding), value.trimmingCharacters(in: padding))
    }
  }

  /// A cookie that holds a user's id or a language must not take those out of the data.
  private static func secrets(among cookies: ArraySlice<Field>) -> [String] {
    cookies.filter { name, value in
      let isOpaque = value.utf8.count >= 16 && UUID(uuidString: value) == nil
      return (NameRole(name).mayBeSecret || isOpaque) && TextLook.isTokenLike(value.byteSlice)
    }.map(\.value)
  }

  private static func secrets(inCredential value: String, named name: String) -> [String] {
    let scheme = scheme(of: value)
    let secret = value.dropFirst(scheme?.count ?? 0).trimmingCharacters(in: .whitespaces)
    guard !secret.hasPrefix("{{") else { return [] }
    // Basic holds a password, and OAuth and Digest a list of quoted values.
    let pair = scheme?.lowercased() == "basic" ? Data(base64Encoded: secret) : nil
    let inside = pair.map { String(decoding: $0, as: UTF8.self) } ?? secret
    let parts = [secret] + inside.split(whereSeparator: ":\"=, ".contains).map(String.init)
    let isPlainSecret = NameRole(name).isSecret && secret.utf8.count >= 8
    return (isPlainSecret ? [secret] : []) + parts.filter { TextLook.isTokenLike($0.byteSlice) }
  }

  /// The word before a credential in a header, such as `Bearer`.
  private static func scheme(of value: String) -> String? {
    let word = String(value.prefix { $0 != " " })
    let isWord = word.count <= 10 && word.allSatisfy { $0.isLetter || $0 == "-" }
    return schemes.contains(word.lowercased()) || isWord && word != value ? word : nil
  }
}
