import DecantLoading
import DecantSchema

/// Finds what is secret or personal in one text, by names and by looks, in one pass.
struct SecretFinder {
  enum Kind: Equatable {
    /// Hidden here. If it is distinct enough, it is hidden wherever else it stands.
    case secret(isDistinct: Bool)
    /// An email address, or the number of a phone or a card.
    case personal
    /// Random text, which is hidden everywhere unless it is an id somewhere.
    case suspect
    case id
    /// A value in a link's query, which may be a key unless the recorded calls use its name too.
    case item(name: String)
    /// The user and password of an address, which are removed.
    case userInfo
  }

  struct Find {
    var range: Range<Int>
    var kind: Kind

    /// Of two that start together, the longer one comes first, since it holds the other.
    func precedes(_ other: Find) -> Bool {
      guard range.lowerBound == other.range.lowerBound else {
        return range.lowerBound < other.range.lowerBound
      }
      return range.count > other.range.count
    }
  }

  /// The length of a one-time code. Anything shorter stands all over the data by chance.
  static let shortestDistinct = 6
  /// What stands under a secret's name when there is none.
  private static let blanks = Set(words: "disabled enabled false no none null string true yes")
  private static let schemes = Set(words: "Basic Bearer Digest Token bearer")
  private static let harmlessItems = Set(
    words: """
      count dir fit fm format h height lang language limit locale offset order q query search size \
      sort type v version w width
      """)

  /// The text without its percent escapes, in which the ranges count.
  private(set) var bytes: [UInt8]
  private(set) var finds: [Find] = []
  /// Where each of those bytes was written, and the end. Empty if there was no escape.
  private var offsets: [Int] = []
  private let role: NameRole
  private var isInAddress = false
  private var isInQuery = false
  /// The end of the query's item that was last looked at, so that it is searched for only once.
  private var itemEnd = 0

  init(_ text: String, as role: NameRole) {
    bytes = Array(text.utf8)
    self.role = role
    if bytes.contains(UInt8(ascii: "%")) { unescape() }
    guard !takeWhole(bytes.indices, as: role), !takeBlock() else { return }
    var position = 0
    while position < bytes.count { position = step(at: position) }
  }

  /// Where a range was in the text as it was written.
  func written(_ range: Range<Int>) -> Range<Int> {
    offsets.isEmpty ? range : offsets[range.lowerBound]..<offsets[range.upperBound]
  }

  private mutating func unescape() {
    var rest = bytes[...]
    bytes = []
    while let first = rest.first {
      offsets.append(rest.startIndex)
      let digits = first == UInt8(ascii: "%") ? rest.dropFirst().prefix(2) : []
      let escaped = digits.count { $0.isHexDigit } == 2 ? UInt8(String(digits), radix: 16) : nil
      bytes.append(escaped ?? first)
      rest = rest.dropFirst(escaped == nil ? 1 : 3)
    }
    offsets.append(rest.endIndex)
  }

  // MARK: Whole values

  /// Takes a value that its name gives away, and tells whether it did.
  private mutating func takeWhole(_ range: Range<Int>, as role: NameRole) -> Bool {
    guard role.mayBeSecret || role == .personalNumber, !range.isEmpty else { return false }
    let value = bytes[range]
    let text = String(value)
    let isPlaceholder = text.hasPrefix("{{") || text.hasPrefix("<") && text.hasSuffix(">")
    if isPlaceholder || Self.blanks.contains(text.lowercased()) { return false }
    if TextLook.isDate(value), role != .password { return false }
    if role == .doubtful, !TextLook.isTokenLike(value) || text.contains("://") { return false }
    if role == .personalNumber, value.count(where: \.isDigit) < 4 { return false }
    // Hiding every "admin" or "password" would garble the data and protect nothing.
    let isDistinct =
      value.contains(where: \.isDigit) || TextLook.isTokenLike(value)
      || role == .password && !NameRole(text).isSecret
    add(range, .secret(isDistinct: isDistinct && value.count >= Self.shortestDistinct))
    return true
  }

  /// Takes a key in PEM or Base64, whose marks would cut it into harmless pieces.
  private mutating func takeBlock() -> Bool {
    if bytes.starts(with: "data:image/".utf8) { return true }
    if bytes.count(where: { $0 == UInt8(ascii: "-") }) >= 10,
      String(bytes[...]).contains("-----BEGIN")
    {
      add(bytes.indices, .secret(isDistinct: true))
      return true
    }
    guard bytes.count >= TextLook.shortestKey else { return false }
    let isBase64 = bytes.allSatisfy { $0.isLetterOrDigit || "+/=\n".utf8.contains($0) }
    guard isBase64, bytes[0] != UInt8(ascii: "/"), TextLook.isRandom(bytes[...]) else {
      return false
    }
    add(bytes.indices, role == .identifier || role == .media ? .id : .suspect)
    return true
  }

  // MARK: Runs

  /// Looks at what starts at a position, and returns where to go on.
  private mutating func step(at start: Int) -> Int {
    let first = bytes[start]
    if first.isDigit || first == UInt8(ascii: "+") || first == UInt8(ascii: "("),
      !isOffset(at: start), let length = TextLook.personalNumberLength(atStartOf: bytes[start...])
    {
      // One in ten long ids passes for a card.
      let mayBeID = bytes[start..<start + length].allSatisfy(\.isDigit)
      return add(start..<start + length, mayBeID ? randomKind : .personal)
    }
    let run = run(from: start)
    guard !run.isEmpty else {
      if endsAddress(at: start) {
        isInAddress = false
        isInQuery = false
      } else if first == UInt8(ascii: "?") || first == UInt8(ascii: "#") && isInAddress {
        isInQuery = true
      }
      return start + 1
    }
    if bytes[run.upperBound...].starts(with: "://".utf8) { return enterAddress(run.upperBound + 3) }
    return takeEmail(from: run) ?? takeToken(run) ?? takeValue(after: run) ?? run.upperBound
  }

  /// Whether a plus sign follows a time, as in `21:21:21 +0200 2012`, and so starts no phone number.
  private func isOffset(at start: Int) -> Bool {
    let before = bytes[..<start].suffix(4).filter { $0 != UInt8(ascii: " ") }.suffix(3)
    return bytes[start] == UInt8(ascii: "+") && before.first == UInt8(ascii: ":")
      && before.count == 3 && before.dropFirst().allSatisfy(\.isDigit)
  }

  private var randomKind: Kind {
    !isInQuery && (role == .identifier || role == .media) ? .id : .suspect
  }

  private func run(from start: Int) -> Range<Int> {
    var end = start
    while end < bytes.count, bytes[end].isInRun { end += 1 }
    return start..<end
  }

  private mutating func enterAddress(_ start: Int) -> Int {
    isInAddress = true
    // A password may hold a slash, so the end of the host is no limit. This is ample.
    let longestUserInfo = 256
    let limit = min(bytes.count, start + longestUserInfo)
    let end = (start..<limit).first(where: endsAddress) ?? limit
    guard bytes[start..<end].contains(UInt8(ascii: "@")) else { return start }
    let address = "a://" + String(bytes[start..<end])
    let length = address.utf8.count - Redaction.withoutUserInfo(address).utf8.count
    guard length > 0, start + length <= end else { return start }
    add(start..<start + length, .userInfo)
    let colon = bytes[start..<start + length].firstIndex(of: UInt8(ascii: ":"))
    _ = takeWhole((colon.map { $0 + 1 } ?? start)..<start + length - 1, as: .secret)
    return start + length
  }

  private mutating func takeEmail(from local: Range<Int>) -> Int? {
    guard byte(at: local.upperBound, is: "@") else { return nil }
    var domain = bytes[run(from: local.upperBound + 1)].prefix { $0 != UInt8(ascii: "+") }
    while domain.last?.isLetterOrDigit == false { domain.removeLast() }
    return TextLook.isDomain(domain) ? add(local.lowerBound..<domain.endIndex, .personal) : nil
  }

  private mutating func takeToken(_ run: Range<Int>) -> Int? {
    guard run.count >= Self.shortestDistinct else { return nil }
    if TextLook.isIssued(bytes[run]) { return add(run, .secret(isDistinct: true)) }
    let padded =
      run.lowerBound..<run.upperBound
      + bytes[run.upperBound...].prefix(2).prefix { $0 == UInt8(ascii: "=") }.count
    if isAnnounced(run), takeWhole(padded, as: .secret) { return padded.upperBound }
    if isHost(run) {
      // A made-up name under the real domain leads to nobody else's server.
      let labels = bytes[run].split(separator: UInt8(ascii: ".")).dropLast(2)
      for label in labels where TextLook.isRandom(label) { add(label.indices, randomKind) }
      return nil
    }
    // The extension of `….json` belongs to the path, and a full stop to the sentence.
    let dot = bytes[run].suffix(6).lastIndex(of: UInt8(ascii: "."))
    let stem = run.lowerBound..<(dot ?? run.upperBound)
    guard TextLook.isRandom(bytes[stem]) else { return nil }
    add(stem, TextLook.isMedia(bytes[run]) ? .id : randomKind)
    // It may still be the name of what follows.
    return nil
  }

  private func isHost(_ run: Range<Int>) -> Bool {
    bytes[..<run.lowerBound].suffix(3).elementsEqual("://".utf8)
  }

  /// Whether it follows `Bearer ` or a segment such as `/reset/`.
  private func isAnnounced(_ run: Range<Int>) -> Bool {
    let gap = run.lowerBound - 1
    guard gap > 0, byte(at: gap, is: " /") else {
      return false
    }
    var start = gap
    while start > 0, bytes[start - 1].isInRun { start -= 1 }
    let word = String(bytes[start..<gap])
    guard byte(at: gap, is: "/") else {
      guard Self.schemes.contains(word) else { return false }
      return word.lowercased() == "bearer" || !bytes[run].dropFirst().allSatisfy(\.isLowercase)
    }
    return bytes[run].count(where: \.isDigit) > 2 && NameRole.precedesSecret(word)
  }

  // MARK: Names and values

  /// Takes the value of `name=value`, `name: value` or `"name": "value"`.
  private mutating func takeValue(after run: Range<Int>) -> Int? {
    var sign = run.upperBound
    while byte(at: sign, is: "]\\\"' ") { sign += 1 }
    guard byte(at: sign, is: "=:") else { return nil }
    let name = String(bytes[run])
    let isItem = isInQuery && byte(at: sign, is: "=")
    // OAuth sends its one-time secret back as `code`.
    let own = isItem && name == "code" ? .doubtful : NameRole(name)
    guard isItem || own.mayBeSecret else { return nil }
    let isQuoted = byte(at: run.upperBound, is: "\\\"'")
    let value = isItem ? item(from: sign + 1) : value(from: sign + 1, isInJSON: isQuoted, as: own)
    if takeWhole(value, as: own) { return value.upperBound }
    guard isItem else { return nil }
    if own == .identifier {
      let first = self.run(from: value.lowerBound)
      return TextLook.isIssued(bytes[first]) || !TextLook.isRandom(bytes[first])
        ? nil : add(value, .id)
    }
    let isHarmless = value.count <= 2 || Self.harmlessItems.contains(name.lowercased())
    let isFlag = value.count <= 5 && Self.blanks.contains(String(bytes[value]))
    if isInAddress, role != .media, !isHarmless, !isFlag, !byte(at: run.lowerBound - 1, is: "=") {
      add(value, .item(name: name))
    }
    return nil
  }

  private mutating func item(from start: Int) -> Range<Int> {
    if itemEnd < start {
      let end = (start..<bytes.count).first { endsAddress(at: $0) || isBare(at: $0, "&#") }
      itemEnd = end ?? bytes.count
    }
    return start..<itemEnd
  }

  /// Where an unquoted secret ends cannot be known, so it takes the rest of its line.
  private func value(from position: Int, isInJSON: Bool, as role: NameRole) -> Range<Int> {
    var start = position
    while byte(at: start, is: " \\") { start += 1 }
    var ends = isInJSON ? ",}{[" : ";&\r\n"
    if byte(at: start, is: "\"'") {
      ends = byte(at: start, is: "'") ? "'" : "\""
      start += 1
    } else if role == .doubtful {
      return run(from: start)
    }
    var end = (start..<bytes.count).first { byte(at: $0, is: ends) } ?? bytes.count
    while end > start, byte(at: end - 1, is: "\\") { end -= 1 }
    return start..<end
  }

  private func endsAddress(at index: Int) -> Bool { isBare(at: index, " \t\r\n\"<>") }

  private func isBare(at index: Int, _ marks: String) -> Bool {
    byte(at: index, is: marks) && written(index..<index + 1).count == 1
  }

  private func byte(at index: Int, is marks: String) -> Bool {
    index >= 0 && index < bytes.count && !bytes[index].isLetterOrDigit
      && marks.utf8.contains(bytes[index])
  }

  /// Returns the end of the range.
  @discardableResult private mutating func add(_ range: Range<Int>, _ kind: Kind) -> Int {
    finds.append(Find(range: range, kind: kind))
    return range.upperBound
  }
}

extension UInt8 {
  fileprivate var isInRun: Bool { isLetterOrDigit || self > 0x20 && "-_.+~".utf8.contains(self) }
}
