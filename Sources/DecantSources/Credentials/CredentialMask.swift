import DecantLoading
import DecantSchema
import Foundation

/// Replaces credentials with `redacted`, and keeps the text around them.
///
/// Different secrets get different replacements, `redacted2` and so on, so that ids and the keys of a
/// dictionary stay apart.
package struct CredentialMask {
  private static let word = "redacted"
  /// A key can go by any name, so only these items of a query keep a value of some length.
  private static let harmlessItems = Set(
    words: """
      count dir fit fm format h height lang language limit locale offset order page per_page q \
      query search size sort type v version w width
      """)

  private let addresses = Pattern(#"[A-Za-z][A-Za-z0-9+.-]{0,20}://[^\s"'<>]+"#)
  private let addressParts = Pattern(#"^([^:/?#]+:(?://)?)([^/?#]*)([^?#]*)([^#]*)(.*)$"#)
  private let schemes = Pattern(#"\b((?:Bearer|bearer|Basic|Digest|Token) +)([^\s"']{6,})"#)
  private let assignments = Pattern(#"([\w.\[\]-]{1,60})((?:\\?["'])? *[=:] *(?:\\?["'])?)"#)
  private let runs = Pattern(#"[A-Za-z0-9_+/.~-]{12,}=*"#)
  private let pictures = Pattern(#"^/?[\w-]+\.(?i:avif|gif|jpe?g|mp3|mp4|png|svg|webp)$"#)

  private var learned: Set<String> = []
  private var numbers: [String: Int] = [:]

  package init() {}

  /// How many different values it has hidden.
  package var count: Int { numbers.count }

  /// Takes note of a secret, to hide it wherever else it stands.
  package mutating func learn(_ secret: String) {
    // Hiding every "1" would garble the data and protect nothing.
    guard secret.count >= 4, secret != "null" else { return }
    learned.insert(secret)
    // A header or a cookie holds the secret beside its name.
    for part in secret.split(whereSeparator: { " ;=,".contains($0) })
    where part.count >= 8 && part.contains(where: \.isNumber) {
      learned.insert(String(part))
    }
  }

  /// A number of its own for each secret, from 1.
  package mutating func number(of secret: String) -> Int {
    let number = numbers[secret] ?? numbers.count + 1
    numbers[secret] = number
    return number
  }

  /// Whether to hide a number. A small one under a secret's name is a count or an index.
  package mutating func hides(number digits: String, as role: Credentials.Role) -> Bool {
    let isSecret =
      role == .secret ? digits.count >= 3 : digits.count >= 6 && learned.contains(digits)
    return isSecret && number(of: digits) > 0
  }

  package mutating func text(_ text: String, as role: Credentials.Role) -> String {
    guard !text.isEmpty else { return text }
    guard role != .secret, !learned.contains(text), !text.contains("-----BEGIN") else {
      return hide(text)
    }
    var (result, rest) = ("", text.startIndex)
    for range in addresses.matches(in: text).map({ $0[0] }) {
      result += prose(text[rest..<range.startIndex], as: .ordinary)
      result += address(String(range), as: .ordinary)
      rest = range.endIndex
    }
    return result + prose(text[rest...], as: rest == text.startIndex ? role : .ordinary)
  }

  /// An address without its user and password, its query's values or any secret in its path.
  package mutating func address(_ text: String, as role: Credentials.Role) -> String {
    // In `mailto:` the "@" ends no password.
    let bare = text.contains("://") ? Redaction.withoutUserInfo(text) : text
    if bare != text { _ = hide(text) }
    guard let parts = addressParts.matches(in: bare).first else { return hide(text) }
    let (scheme, host, path) = (parts[1], parts[2], parts[3])
    var result = String(scheme)
    result += host.split(separator: ".", omittingEmptySubsequences: false)
      .map { prose($0, as: .ordinary) }.joined(separator: ".")
    guard role != .secret else { return result + "/" + hide(text) }

    var previous: Substring = ""
    result += path.split(separator: "/", omittingEmptySubsequences: false).map { segment in
      defer { previous = segment }
      let isNamed = Credentials.role(ofNames: [String(previous)]) == .secret && !segment.isEmpty
      return isNamed ? hide(String(segment)) : prose(segment, as: .ordinary)
    }.joined(separator: "/")
    for tail in parts[4...] where !tail.isEmpty {
      let items = tail.dropFirst().split(separator: "&", omittingEmptySubsequences: false)
      result += tail.prefix(1) + items.map { item($0) }.joined(separator: "&")
    }
    return result
  }

  /// An item that is not `name=value` may be a bare token.
  private mutating func item(_ item: Substring) -> String {
    let name = item.prefix { $0 != "=" }
    let value = item.dropFirst(name.count + 1)
    guard value.contains(where: { $0 != "=" }) else {
      return item.isEmpty || item == name + "=" && name.count < 12
        ? String(item) : hide(String(item))
    }
    let isHarmless =
      Self.harmlessItems.contains(name.lowercased()) || (value.count <= 2 && Int(value) != nil)
    return prose(name, as: .ordinary) + "="
      + (isHarmless ? prose(value, as: .ordinary) : hide(String(value)))
  }

  /// Text that holds no address.
  private mutating func prose(_ original: Substring, as role: Credentials.Role) -> String {
    var text = String(original)
    guard text.count >= 4 else { return text }
    guard !learned.contains(text.removingPercentEncoding ?? text) else { return hide(text) }
    // Where the value of `password: …` ends cannot be known, so it takes the rest with it.
    for match in assignments.matches(in: text)
    where Credentials.role(ofNames: [String(match[1])]) == .secret {
      let rest = text[match[0].endIndex...]
      if !rest.isEmpty { text = text[..<rest.startIndex] + hide(String(rest)) }
      break
    }
    for match in schemes.matches(in: text).reversed()
    where match[1].lowercased().hasPrefix("bearer")
      || !match[2].dropFirst().allSatisfy(\.isLowercase)
    {
      text.replaceSubrange(match[2].startIndex..<match[2].endIndex, with: hide(String(match[2])))
    }
    for run in runs.matches(in: text).reversed().map({ $0[0] }) {
      let isExcused =
        (role == .identifier && run.count == text.count)
        || !pictures.matches(in: String(run)).isEmpty
      if Credentials.hasIssuer(run) || (!isExcused && Credentials.looksRandom(String(run))) {
        text.replaceSubrange(run.startIndex..<run.endIndex, with: hide(String(run)))
      }
    }
    let repeated = learned.filter { $0.utf8.count >= 6 && $0.utf8.count <= text.utf8.count }
      .filter { text.contains($0) }
    for secret in repeated.sorted(by: { ($0.count, $0) > ($1.count, $1) }) {
      text = text.replacing(secret, with: hide(secret))
    }
    return text
  }

  private mutating func hide(_ secret: String) -> String {
    let number = number(of: secret)
    return Self.word + (number == 1 ? "" : String(number))
  }
}

/// `NSRegularExpression`, since `Regex` takes seconds for the text of one large response.
private struct Pattern {
  private let expression: NSRegularExpression?

  init(_ pattern: String) {
    expression = try? NSRegularExpression(pattern: pattern, options: .dotMatchesLineSeparators)
  }

  /// Each match, and then its groups.
  func matches(in text: String) -> [[Substring]] {
    let results = expression?.matches(in: text, range: NSRange(text.startIndex..., in: text)) ?? []
    return results.map { result in
      (0..<result.numberOfRanges).map {
        Range(result.range(at: $0), in: text).map { text[$0] } ?? text[text.endIndex...]
      }
    }
  }
}
