import DecantJSON
import DecantSchema
import Foundation

/// Takes the credentials out of a recording as it is read, so that nothing later can show one.
///
/// It goes over the calls twice. ``scrub(_:)`` replaces what is secret by its name or its look, and
/// learns those values. ``scrubRepeats(in:)`` then replaces them wherever else they stand, also in the
/// calls that came before. One secret always gets one replacement, such as `redacted2`, so the calls
/// still show which value went where.
struct Scrubber {
  static let word = "redacted"

  private var secrets = SecretIndex()
  /// Addresses with nothing to hide. Those of pictures come again in reply after reply.
  private var harmless: Set<String> = []
  private var names: [String: SecretName] = [:]

  var count: Int { secrets.count }

  // MARK: By name and by look

  /// Returns the reply, if that is JSON.
  mutating func scrub(_ entry: inout Entry) -> JSONValue? {
    entry.address = scrubbed(address: entry.address)
    entry.headers = entry.headers.map { ($0, scrubbed(header: $0, $1)) }
    entry.replyHeaders = entry.replyHeaders.map { ($0, scrubbed(header: $0, $1)) }
    if let body = entry.body {
      if let json = JSONValue(parsing: Data(body.utf8)) {
        entry.body = scrubbed(json, under: .innocent)?.description ?? body
      } else if entry.sendsForm {
        entry.body = scrubbed(form: body[...])
      } else if GraphQLDocument(body) != nil {
        entry.body = scrubbed(text: body) ?? body
      }
    }
    guard entry.mayHaveJSON, let reply = entry.reply.flatMap(JSONValue.init(parsing:)) else {
      return nil
    }
    guard let clean = scrubbed(reply, under: .innocent) else { return reply }
    entry.reply = Data(clean.description.utf8)
    return clean
  }

  private mutating func kind(of name: String) -> SecretName {
    if let known = names[name] { return known }
    let kind = SecretName(name)
    if names.count < 100_000 { names[name] = kind }
    return kind
  }

  private mutating func hide(_ secret: String) -> String {
    let number = secrets.add(secret)
    if UUID(uuidString: secret) != nil {
      return "00000000-0000-4000-8000-\(Wire.padded(number, to: 12))"
    }
    return (secret.hasPrefix("http") && secret.contains("://") ? "https://example.com/" : "")
      + Self.word + String(number)
  }

  private mutating func scrubbed(header name: String, _ value: String) -> String {
    switch name.lowercased() {
    case "cookie", "set-cookie":
      let pairs = value.split(separator: ";").map { $0.trimmingCharacters(in: .whitespaces) }
      return pairs.prefix(name.count == 6 ? .max : 1).map { pair in
        let key = String(pair.prefix { $0 != "=" })
        let text = pair.dropFirst(key.count + 1).trimmingCharacters(
          in: CharacterSet(charactersIn: "\""))
        // A cookie that holds a user's id or a language must not take those out of the data.
        let isOpaque =
          text.count >= 16 && SecretName.isTokenLike(text) && UUID(uuidString: text) == nil
        if kind(of: key) != .innocent || isOpaque {
          secrets.add(text.removingPercentEncoding ?? text)
        }
        return key + "=" + Self.word
      }.joined(separator: "; ")
    case "link", "location", "referer": return scrubbed(text: value) ?? value
    case let lower where lower.hasPrefix("sec-") || lower.hasPrefix("access-control-"): return ""
    default:
      guard kind(of: name) != .innocent else { return scrubbed(text: value) ?? value }
      let scheme = Entry.scheme(of: value)
      let secret = value.dropFirst(scheme?.count ?? 0).trimmingCharacters(in: .whitespaces)
      // Basic holds a password, and OAuth and Digest a list of quoted values.
      let pair = scheme?.lowercased() == "basic" ? Data(base64Encoded: secret) : nil
      let inside = pair.map { String(decoding: $0, as: UTF8.self) } ?? secret
      for part in inside.split(whereSeparator: ":\"=, ".contains) where SecretName.isTokenLike(part)
      {
        secrets.add(String(part))
      }
      return (scheme.map { $0 + " " } ?? "")
        + (kind(of: name).hides(secret) ? hide(secret) : Self.word)
    }
  }

  private mutating func scrubbed(address: String) -> String {
    let location = address.prefix { $0 != "?" && $0 != "#" }
    var parts = location.split(separator: "/", omittingEmptySubsequences: false).map(String.init)
    if parts.count > 2, let at = parts[2].lastIndex(of: "@") {
      for part in parts[2][..<at].split(separator: ":").suffix(1) {
        secrets.add(part.removingPercentEncoding ?? "")
      }
      parts[2] = String(parts[2][at...].dropFirst())
    }
    for index in parts.indices.dropFirst(3) {
      let (part, before) = (parts[index], parts[index - 1])
      // `/v3/KEY` and `/botID:KEY` are how some services take theirs.
      let followsRoot = index == 3 || before.first == "v" && Int(before.dropFirst()) != nil
      let isKey =
        followsRoot && part.count >= 24 && part.contains(where: \.isNumber)
        && Credentials.looksRandom(part)
        || kind(of: before) == .certain && SecretName.isTokenLike(part)
      parts[index] = isKey ? hide(part) : scrubbed(runsIn: part) ?? part
    }
    let tails = address[location.endIndex...].split(
      separator: "#", omittingEmptySubsequences: false)
    return parts.joined(separator: "/")
      + (tails[0].isEmpty ? "" : "?" + scrubbed(form: tails[0].dropFirst()))
      + tails.dropFirst().map { "#" + scrubbed(form: $0) }.joined()
  }

  private mutating func scrubbed(form: Substring) -> String {
    form.split(separator: "&", omittingEmptySubsequences: false).map { item in
      guard let (name, value) = [Entry.Field](form: item).first else { return "" }
      let isHidden =
        kind(of: name).hides(value) || name == "code" && SecretName.doubtful.hides(value)
      guard let clean = isHidden ? hide(value) : scrubbed(text: value) else {
        // An item without a value may be a bare token.
        return value.isEmpty && item.count >= 16 && Credentials.looksRandom(name)
          ? hide(name) : String(item)
      }
      return String(item.prefix { $0 != "=" }) + "=" + Entry.escaping(clean)
    }.joined(separator: "&")
  }

  /// Nil if there was nothing to hide, which spares a copy.
  private mutating func scrubbed(_ value: JSONValue, under name: SecretName) -> JSONValue? {
    switch value {
    case .null, .bool: return nil
    case .number(let number):
      guard name == .certain, number.description.count >= 3 else { return nil }
      secrets.add(number.description)
      return 0
    case .string(let text):
      return (name.hides(text) ? hide(text) : scrubbed(text: text)).map(JSONValue.string)
    case .array, .object:
      // In `{"name": "password", "value": "…"}` the name is a value itself.
      let label =
        value["value"] == nil
        ? nil : Credentials.label(in: value) ?? (value["name"] ?? value["key"])?.stringValue
      return value.replacingMembers { key, member in
        guard let key else { return scrubbed(member, under: name) }
        var own = kind(of: key == "value" ? label ?? key : key)
        if own == .innocent, name == .certain { own = key == "value" ? .certain : .doubtful }
        return scrubbed(member, under: label != nil && key == "key" ? .innocent : own)
      }
    }
  }

  /// Text under an innocent name, which may still hold an address, a token or a whole document.
  private mutating func scrubbed(text: String) -> String? {
    guard text.utf8.count >= 12 else { return nil }
    let marks = TextMarks(text)
    if text.utf8.first == UInt8(ascii: "{") || text.utf8.first == UInt8(ascii: "["),
      let json = JSONValue(parsing: Data(text.utf8))
    {
      return scrubbed(json, under: .innocent)?.description
    }
    if marks.hasDashes, text.contains("PRIVATE KEY-----") { return hide(text) }
    var result = text
    if marks.hasParenthesis, marks.hasBrace, let document = GraphQLDocument(text) {
      for literal in document.literals {
        if case .number = literal.value,
          scrubbed(literal.value, under: kind(of: literal.key)) != nil
        {
          result = result.replacing(literal.value.description, with: "0")
        }
        guard let secret = literal.value.stringValue, !literal.isEnum,
          kind(of: literal.key).hides(secret)
        else { continue }
        result = result.replacing(literal.value.description, with: "\"\(hide(secret))\"")
      }
    }
    if marks.hasAddress {
      for bytes in text.utf8.split(whereSeparator: { $0 <= 0x20 || "\"'<>".utf8.contains($0) }) {
        let piece = String(Substring(bytes))
        guard !harmless.contains(piece), TextMarks(piece).hasAddress else { continue }
        let clean = scrubbed(address: piece)
        if clean != piece {
          result = result.replacing(piece, with: clean)
        } else if harmless.count < 20_000, piece.utf8.count < 500 {
          harmless.insert(piece)
        }
      }
    }
    if marks.mayHaveToken { result = scrubbed(runsIn: result) ?? result }
    return result == text ? nil : result
  }

  private mutating func scrubbed(runsIn text: String) -> String? {
    var (result, previous): (String?, Substring) = (nil, "")
    for bytes in text.utf8.split(whereSeparator: { !$0.isLetterOrDigit && !"-_.".utf8.contains($0) }
    ) {
      let run = Substring(bytes)
      defer { previous = run }
      // A cursor is often JSON in Base64 too, but only a token has a signature.
      let isIssued = Credentials.hasIssuer(run) && (!run.hasPrefix("eyJ") || run.contains("."))
      guard isIssued || previous == "Bearer", SecretName.isTokenLike(run) else { continue }
      result = (result ?? text).replacing(run, with: hide(String(run)))
    }
    return result
  }

  // MARK: By value

  mutating func scrubRepeats(in entry: inout Entry) {
    entry.address = withoutRepeats(entry.address) ?? entry.address
    entry.summary = entry.summary.map { withoutRepeats($0) ?? $0 }
    entry.headers = entry.headers.map { ($0, withoutRepeats($1) ?? $1) }
    entry.replyHeaders = entry.replyHeaders.map { ($0, withoutRepeats($1) ?? $1) }
    if let body = entry.body {
      let json = JSONValue(parsing: Data(body.utf8))
      entry.body =
        (json == nil ? withoutRepeats(body) : json.flatMap { withoutRepeats($0) }?.description)
        ?? body
    }
    guard let reply = entry.reply, !reply.withUnsafeBytes(secrets.candidates).isEmpty,
      let json = JSONValue(parsing: reply), let clean = withoutRepeats(json)
    else { return }
    entry.reply = Data(clean.description.utf8)
  }

  private mutating func withoutRepeats(_ value: JSONValue) -> JSONValue? {
    if let text = value.stringValue { return withoutRepeats(text).map(JSONValue.string) }
    let result = value.replacingMembers { withoutRepeats($1) }
    guard let members = (result ?? value).objectValue else { return result }
    // A token can be the key of a map, but a password that is a word must not rename a property.
    let keys = members.keys.map { SecretName.isTokenLike($0) ? withoutRepeats($0) : nil }
    guard keys.contains(where: { $0 != nil }) else { return result }
    return .object(.init(zip(keys, members).map { ($0 ?? $1.key, $1.value) }))
  }

  private mutating func withoutRepeats(_ text: String) -> String? {
    var result = text
    for secret in result.withUTF8({ secrets.candidates(in: .init($0)) }) {
      let strict = secret.addingPercentEncoding(
        withAllowedCharacters: .alphanumerics.union(.init(charactersIn: "-._~")))
      for form in [secret, Entry.escaping(secret), strict ?? secret] where result.contains(form) {
        result = result.replacing(form, with: hide(secret))
      }
      // It is there in yet another spelling.
      if let plain = result.removingPercentEncoding, plain.contains(secret) {
        result = plain.replacing(secret, with: hide(secret))
      }
    }
    return result == text ? nil : result
  }
}

extension JSONValue {
  /// The array or object with the members for which `change` gives another, or nil if it gives none.
  fileprivate func replacingMembers(_ change: (_ key: String?, JSONValue) -> JSONValue?)
    -> JSONValue?
  {
    switch self {
    case .array(let items):
      var result: [JSONValue]?
      for (index, item) in items.enumerated() {
        guard let other = change(nil, item) else { continue }
        if result == nil { result = items }
        result?[index] = other
      }
      return result.map(JSONValue.array)
    case .object(let members):
      var result: Object?
      for (key, member) in members {
        guard let other = change(key, member) else { continue }
        if result == nil { result = members }
        result?[key] = other
      }
      return result.map(JSONValue.object)
    case .null, .bool, .number, .string: return nil
    }
  }
}
