import DecantJSON
import DecantSchema
import Foundation

/// Knows what is secret or personal in some data, and hides it in whatever is made from that data.
///
/// It first learns from all of the data, and changes none of it. A ``ValueWalk`` brings each value
/// with the ``NameRole`` of its place, and a ``SecretFinder`` looks through its text. Each value that
/// is found gets one ``StandIn``. Hiding is the same walk again, which also finds those values wherever
/// else they stand. So a masked recording still shows which value went where.
package struct Mask: Sendable {
  private var standIns: [String: String] = [:]
  private var counts: [StandIn: Int] = [:]
  /// The values that are hidden wherever they stand, unless they are ``ids``.
  private var index = SecretIndex()
  /// Those that are hidden whatever else they are.
  private var certain: Set<String> = []
  private var ids: Set<String> = []
  private var people: Set<String> = []
  /// The names in the queries of recorded calls.
  private var askedNames: Set<String> = []
  private var madeUp = SecretIndex()
  private var secretStandIns: Set<String> = []

  package init() {}

  // MARK: Learning

  package mutating func learn(_ value: JSONValue, under name: String = "") {
    learn(value, at: .init(name: name))
  }

  private mutating func learn(_ value: JSONValue, at place: ValueWalk.Place) {
    _ = ValueWalk.changing(value, at: place) { text, role in
      learn(SecretFinder(text, as: role))
      if role.mayBeSecret, let standIn = standIns[text] { secretStandIns.insert(standIn) }
      if role == .person { people.insert(text.lowercased()) }
      return nil
    }
  }

  mutating func learn(_ entry: Entry, body: RecordedBody?, reply: JSONValue?) {
    for secret in entry.secrets { learn(secret: secret) }
    learn(SecretFinder(entry.address, as: .ordinary))
    // `/v3/KEY` is how some services take theirs, and a link to the next page must not excuse it.
    let segment = Location(entry.address)?.segments.first { !PathTemplate.isRoot($0) }
    if let segment, Self.looksLikeKey(segment) { learn(secret: segment) }
    askedNames.formUnion(AddressParts(entry.address).query.map(\.name))
    for (name, value) in entry.headers + entry.replyHeaders where !Entry.mayHoldSecret(name) {
      learn(SecretFinder(value, as: NameRole(name)))
    }
    if let sent = body?.value { learn(sent, at: .init(sentTo: entry.address)) }
    if let reply { learn(reply) }
  }

  /// Takes note of a value that is known to be secret.
  private mutating func learn(secret: String) {
    assignStandIn(to: secret)
    certain.insert(secret)
    index.add(secret)
    // Text is searched without its escapes, and a query may write a space as a plus.
    for spelling in [secret.removingPercentEncoding ?? secret, secret.replacing(" ", with: "+")] {
      standIns[spelling] = standIns[spelling] ?? standIns[secret]
      certain.insert(spelling)
      index.add(spelling)
    }
  }

  private mutating func learn(_ finder: SecretFinder) {
    for find in finder.finds {
      let value = String(finder.bytes[find.range])
      switch find.kind {
      case .secret(isDistinct: true), .personal:
        if !certain.contains(value) { learn(secret: value) }
      case .secret(isDistinct: false): assignStandIn(to: value)
      case .item(let name): if !askedNames.contains(name) { assignStandIn(to: value) }
      case .suspect:
        assignStandIn(to: value)
        index.add(value)
      case .id: ids.insert(value)
      case .userInfo: break
      }
    }
  }

  private mutating func assignStandIn(to value: String) {
    guard standIns[value] == nil else { return }
    let form = StandIn(for: value)
    var standIn = value
    while standIn == value {
      counts[form, default: 0] += 1
      standIn = form.text(counts[form, default: 0])
    }
    standIns[value] = standIn
    madeUp.add(standIn)
  }

  // MARK: Hiding

  package func hiding(_ value: JSONValue, under name: String = "") -> JSONValue {
    hiding(value, at: .init(name: name))
  }

  func hiding(_ value: JSONValue, at place: ValueWalk.Place) -> JSONValue {
    ValueWalk.changing(value, at: place) { hiding($0, found: SecretFinder($0, as: $1)) } ?? value
  }

  package func hiding(in text: String) -> String {
    hiding(text, found: SecretFinder(text, as: .ordinary)) ?? text
  }

  /// A value that is quoted away from the place that may have made it a secret.
  package func hiding(quoted value: JSONValue, under name: String) -> JSONValue {
    guard let text = value.scalarText, !isID(text), let standIn = standIns[text] else {
      return hiding(value, under: name)
    }
    return value.replacingText(with: standIn)
  }

  /// The address and the headers of an entry, without its credentials and its request's body.
  func hiding(_ entry: Entry) -> Entry {
    func hiding(_ headers: [Entry.Field]) -> [Entry.Field] {
      headers.filter { !Entry.mayHoldSecret($0.name) }.map { ($0, self.hiding(in: $1)) }
    }
    var masked = entry
    masked.address = self.hiding(in: entry.address)
    masked.headers = hiding(entry.headers)
    masked.replyHeaders = hiding(entry.replyHeaders)
    masked.summary = entry.summary.map(self.hiding(in:))
    masked.declaredSecrets = []
    masked.body = nil
    masked.parts = []
    return masked
  }

  /// Nil if there is nothing to hide.
  private func hiding(_ text: String, found finder: SecretFinder) -> String? {
    let repeats = index.ranges(in: finder.bytes).map {
      SecretFinder.Find(range: $0, kind: .suspect)
    }
    let finds = (finder.finds + repeats).filter { isHidden($0, in: finder.bytes) }
    guard !finds.isEmpty else { return nil }
    let original = text.byteSlice
    var result = ""
    var done = 0
    for find in finds.sorted(by: { $0.precedes($1) }) {
      let range = finder.written(find.range)
      if range.lowerBound >= done {
        let value = String(finder.bytes[find.range])
        let standIn = find.kind == .userInfo ? "" : standIns[value] ?? StandIn(for: value).text(0)
        let isWhole = range.count == original.count
        let isEscaped = range.count > find.range.count && !isWhole
        result += String(original[done..<range.lowerBound])
        result += isEscaped ? Entry.escaping(standIn) : standIn
      }
      done = max(done, range.upperBound)
    }
    return result + String(original[done...])
  }

  private func isHidden(_ find: SecretFinder.Find, in bytes: [UInt8]) -> Bool {
    switch find.kind {
    case .secret, .personal, .userInfo: true
    case .suspect: !isID(String(bytes[find.range]))
    case .item(let name): !askedNames.contains(name) && !isID(String(bytes[find.range]))
    case .id: false
    }
  }

  private func isID(_ value: String) -> Bool { ids.contains(value) && !certain.contains(value) }

  // MARK: Asking

  /// How many different values it hides.
  package var count: Int { Set(standIns.filter { !isID($0.key) }.values).count }

  /// Whether text holds a value that was learned to be secret or personal.
  package func hides(_ text: String) -> Bool {
    let bytes = Array((text.removingPercentEncoding ?? text).utf8)
    return index.ranges(in: bytes).contains { !isID(String(bytes[$0])) }
  }

  /// The same for an object's key, which a password that is a word does not make private.
  package func hides(key: String) -> Bool { ValueWalk.mayBeData(key) && hides(key) }

  /// Whether text was a user's name somewhere.
  package func namesPerson(_ text: String) -> Bool { people.contains(text.lowercased()) }

  /// Whether masked text was a secret. A person's address or number is still worth showing.
  package func standsForSecret(_ text: String) -> Bool { secretStandIns.contains(text) }

  /// Whether a masked value must not be kept as a constant: it is made up, or names a person.
  package func isPrivate(masked value: JSONValue, under name: String) -> Bool {
    NameRole(name).isPrivate || !madeUp.ranges(in: Array(value.description.utf8)).isEmpty
  }

  /// Whether the first segment of a path is too long and random for an ordinary id.
  package static func looksLikeKey(_ segment: String) -> Bool {
    segment.utf8.count >= TextLook.shortestKey && TextLook.isRandom(segment.byteSlice)
  }

  /// Whether text is an email address, a phone number or a service's token, by its look alone.
  package static func looksPrivate(_ text: String) -> Bool {
    SecretFinder(text, as: .identifier).finds.contains { find in
      find.range.count == text.utf8.count && find.kind != .id
    }
  }
}
