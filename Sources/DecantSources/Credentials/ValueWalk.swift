import DecantJSON
import DecantSchema
import Foundation

/// Brings each text, whole number and telling key of a value, with the role that its place gives it.
enum ValueWalk {
  /// Gives other text, or nil to leave it.
  typealias Change = (String, NameRole) -> String?

  /// The keys of `{"name": "Authorization", "value": "…"}`, where the name is a value itself.
  private static let labelKeys = ["name", "key", "header", "field", "label", "type"]
  private static let labelledKeys = Set(words: "content data text val value values")
  /// These say what they are only together with the key around them, as in `card.number`.
  private static let dependentKeys = Set(words: "code href id link number src url value")

  struct Place {
    var name: String
    var role: NameRole

    /// A pin or a pass with parts of its own is a thing, and no secret.
    var holdsSecrets: Bool { role.isSecret && !["pass", "pin"].contains(name.lowercased()) }

    func entering(_ key: String) -> Place {
      let own = NameRole(dependentKeys.contains(key) ? name + "_" + key : key)
      guard holdsSecrets, !own.isSecret else {
        return Place(name: key, role: key == "id" && !own.isSecret ? .identifier : own)
      }
      return Place(name: key, role: own == .description ? own : key == "id" ? .doubtful : .secret)
    }

    /// The place of a value that goes by a label, if that gives it away.
    init?(label: JSONValue?) {
      guard let label = label?.stringValue else { return nil }
      self.init(name: label)
      guard role.mayBeSecret || role == .personalNumber else { return nil }
    }

    init(name: String, role: NameRole? = nil) {
      self.name = name
      self.role = role ?? NameRole(name)
    }

    /// The body of a request. A `code` that is sent to `/verify` is a `verify_code`.
    init(sentTo address: String) {
      let segments = AddressParts(address).location.split(separator: "/").dropFirst(2)
      self.init(name: segments.suffix(2).joined(separator: "_"), role: .ordinary)
    }
  }

  /// Nil if nothing changed, which spares a copy.
  static func changing(_ value: JSONValue, at place: Place, by change: Change) -> JSONValue? {
    switch value {
    case .null, .bool: return nil
    case .number(let number):
      // A fraction is a measure, and a small number a count or an index.
      let digits = number.description
      guard digits.utf8.count >= 3, digits.utf8.allSatisfy(\.isDigit) else { return nil }
      let role = place.role.isSecret || place.role == .personalNumber ? place.role : .identifier
      return change(digits, role).map(value.replacingText)
    case .string(let text): return changing(text, at: place, by: change).map(JSONValue.string)
    case .array(let items):
      // Headers also come as pairs of a name and a value.
      let label = items.count == 2 ? Place(label: items[0]) : nil
      let changed = items.enumerated().map { index, item in
        changing(item, at: index == 1 ? label ?? place : place, by: change)
      }
      guard changed.contains(where: { $0 != nil }) else { return nil }
      return .array(zip(changed, items).map { $0 ?? $1 })
    case .object(let members): return changing(members, at: place, by: change)
    }
  }

  private static func changing(_ members: JSONValue.Object, at place: Place, by change: Change)
    -> JSONValue?
  {
    let isPair = members.contains { labelledKeys.contains($0.key) }
    let label = isPair ? labelKeys.lazy.compactMap { Place(label: members[$0]) }.first : nil
    var changed: [(String, JSONValue)]?
    for (index, (key, member)) in members.enumerated() {
      var inner = place.entering(key)
      if let label, labelledKeys.contains(key), !inner.role.isSecret { inner = label }
      let newKey = role(ofKey: key, at: place).flatMap { change(key, $0) }
      let newMember = changing(member, at: inner, by: change)
      guard newKey != nil || newMember != nil else { continue }
      if changed == nil { changed = members.map { ($0.key, $0.value) } }
      changed?[index] = (newKey ?? key, newMember ?? member)
    }
    visitVariables(of: members, by: change)
    return changed.map { .object(.init($0)) }
  }

  /// False for a key that is only a name, which a password that is a word must not change.
  static func mayBeData(_ key: String) -> Bool {
    key.utf8.count { $0.isDigit } > 1 || key.utf8.contains(UInt8(ascii: "@"))
      || key.utf8.count >= 16 && TextLook.isRandom(key.byteSlice)
  }

  private static func role(ofKey key: String, at place: Place) -> NameRole? {
    guard mayBeData(key) else { return nil }
    return place.role.mayBeSecret && TextLook.isRandom(key.byteSlice) ? .secret : .identifier
  }

  /// A GraphQL variable is also what the document passes it as: `password: $p`.
  private static func visitVariables(of body: JSONValue.Object, by change: Change) {
    guard let variables = body["variables"]?.objectValue, let text = body["query"]?.stringValue
    else { return }
    for (argument, variable) in GraphQLDocument(text)?.passedVariables ?? [] {
      _ = variables[variable].flatMap { changing($0, at: Place(name: argument), by: change) }
    }
  }

  /// Text may hold a whole document.
  private static func changing(_ text: String, at place: Place, by change: Change) -> String? {
    let first = text.utf8.first
    if first == UInt8(ascii: "{") || first == UInt8(ascii: "["), place.role != .password,
      let json = JSONValue(parsing: Data(text.utf8))
    {
      return changing(json, at: place, by: change)?.description
    }
    let mayBeOperation = place.name == "query" || place.name.isEmpty
    guard mayBeOperation, let document = GraphQLDocument(text) else {
      return change(text, place.role)
    }
    // The comments go too, which may say anything.
    let passed = Dictionary(keepingFirst: document.passedVariables.map { ($1, $0) })
    return document.text { key, value in
      let asPassed = passed[key].flatMap { changing(value, at: Place(name: $0), by: change) }
      return asPassed ?? changing(value, at: Place(name: key), by: change) ?? value
    }
  }
}

extension JSONValue {
  /// A number stays a number.
  func replacingText(with text: String) -> JSONValue {
    guard case .number = self else { return .string(text) }
    return JSONValue(parsing: Data(text.utf8)) ?? 0
  }
}
