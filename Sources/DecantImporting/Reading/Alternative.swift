import DecantJSON

/// One way in which a value may keep to a schema: the parts that then all apply, the outermost first.
struct Alternative {
  enum Kind: String, CaseIterable {
    case object, array, string, number, integer, boolean

    init?(of value: JSONValue) {
      switch value {
      case .object: self = .object
      case .array: self = .array
      case .string: self = .string
      case .number(let number): self = number.intValue == nil ? .number : .integer
      case .bool: self = .boolean
      case .null: return nil
      }
    }
  }

  /// The keywords that make one struct or enum different from another.
  private static let defining: Set = [
    "additionalProperties", "const", "dependencies", "dependentSchemas", "else", "enum", "items",
    "patternProperties", "prefixItems", "properties", "required", "then",
  ]

  private(set) var parts: [SpecNode] = []
  private(set) var seen: Set<SpecNode> = []
  /// Those of the parts that define something, and not only describe or limit it.
  private(set) var signature: Set<SpecNode> = []
  /// What `type` allows beside null. Nil if no part has one.
  var statedKinds: Set<Kind>?
  /// What `enum` and `const` allow beside null. Nil if no part has one.
  private(set) var values: [JSONValue]?
  /// Whether any part says so. Specs seldom say it in all of them, as the standard would need.
  private(set) var isNullable = false
  private(set) var isFalse = false

  /// Returns false if it had that part already.
  mutating func add(_ part: SpecNode) -> Bool {
    guard seen.insert(part).inserted else { return false }
    parts.append(part)
    isFalse = isFalse || part.value.boolValue == false
    let defines = part.members.contains {
      Self.defining.contains($0.key) && ($0.key != "required" || $0.value.boolValue == nil)
    }
    if defines { signature.insert(part) }
    let names = part.texts("type")
    var kinds = Set(names.compactMap(Kind.init))
    if kinds.contains(.number) { kinds.insert(.integer) }
    if !kinds.isEmpty || names == ["null"] {
      statedKinds = statedKinds?.intersection(kinds) ?? kinds
    }
    let listed = (part["const"].map { [$0] } ?? part["enum"]?.items ?? []).map(value)
    if !listed.isEmpty {
      let allowed = Set(listed)
      values = (values?.filter(allowed.contains) ?? listed).filter { !$0.isNull }
    }
    isNullable =
      isNullable || names.contains("null") || listed.contains(.null) || part.flag("nullable")
      || part.flag("x-nullable")
    return true
  }

  /// What a constant or a default means. Where only text is allowed, `010` and `true` are text too.
  func value(of node: SpecNode) -> JSONValue {
    guard statedKinds == [.string], let text = node.spelling else { return node.value }
    return .string(text)
  }

  /// Counts something that is no schema among what makes its type.
  mutating func define(by node: SpecNode) { signature.insert(node) }

  /// Nil if it may be anything. Without a `type`, the other keywords tell.
  var kinds: Set<Kind>? {
    if let statedKinds { return statedKinds }
    if let values { return Set(values.compactMap(Kind.init)) }
    var kinds: Set<Kind> = has(["items", "prefixItems"]) ? [.array] : []
    if has(["properties"]) || otherMembers.contains(where: { !$0.members.isEmpty }) {
      kinds.insert(.object)
    }
    guard !kinds.isEmpty else { return nil }
    if has(["minLength", "maxLength", "pattern"]) { kinds.insert(.string) }
    if has(["minimum", "maximum", "multipleOf"]) { kinds.formUnion([.number, .integer]) }
    let shown = all("default") + all("examples").flatMap(\.items)
    return kinds.union(shown.compactMap { Kind(of: $0.value) })
  }

  /// Whether any value but null keeps to it.
  var isPossible: Bool { !isFalse && statedKinds != [] && values != [] }

  func all(_ key: String) -> [SpecNode] { parts.compactMap { $0[key] } }
  func has(_ keys: [String]) -> Bool { keys.contains { key in parts.contains { $0[key] != nil } } }
  func text(_ key: String) -> String? { parts.lazy.compactMap { $0.text(key) }.first }

  /// The schemas of an object's members, in the spec's order. A key may have several.
  var properties: [SpecNode] { all("properties").flatMap(\.members) }

  var requiredKeys: Set<String> {
    // Before draft 4, each property said it of itself.
    Set(
      parts.flatMap { $0.texts("required") } + properties.filter { $0.flag("required") }.map(\.key))
  }

  var refusesOtherKeys: Bool {
    (all("additionalProperties") + all("unevaluatedProperties")).contains {
      $0.value.boolValue == false
    }
  }

  /// The schemas of the members whose keys are not named.
  var otherMembers: [SpecNode] {
    let rest = all("additionalProperties") + all("unevaluatedProperties")
    return (all("patternProperties").flatMap(\.members) + rest).filter {
      $0.value.boolValue != false
    }
  }
}

extension [Alternative] {
  /// The parts that all of them have, the outermost first.
  var commonParts: [SpecNode] {
    first?.parts.filter { part in allSatisfy { $0.seen.contains(part) } } ?? []
  }

  var kinds: Set<Alternative.Kind> { Set(flatMap { $0.kinds ?? [] }) }

  /// Each as far as it is of these kinds.
  func narrowed(to kinds: Set<Alternative.Kind>) -> [Alternative] {
    compactMap { alternative in
      var narrowed = alternative
      narrowed.statedKinds = alternative.kinds?.intersection(kinds)
      return narrowed.isPossible ? narrowed : nil
    }
  }

  var signatures: Set<Set<SpecNode>> { Set(map(\.signature)) }
}
