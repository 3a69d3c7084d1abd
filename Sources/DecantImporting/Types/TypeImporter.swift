import DecantJSON
import DecantSchema

/// Makes the schema's types of a spec's schemas.
///
/// A place in the spec is expanded into its alternatives, and their kinds of JSON decide its type. A
/// struct or an enum gets a handle at once and its members later, so that no chain of references can
/// exhaust the stack. ``finish(into:)`` then names them all.
final class TypeImporter {
  /// A value keeps to all schemas of at least one of these lists.
  typealias Choice = [[SpecNode]]

  /// Where a value stands, which names its type if the spec does not.
  struct Place {
    var wish: Words
    var context = Words("")
    /// The handle of the type around it.
    var owner: String?
    /// The arrays and dictionaries around it, inside that type.
    var collections: [Set<Set<SpecNode>>] = []
    var allowsPacking = false
    /// A reply or a document is a bare type, with no room to say how its scalars are written.
    var allowsForms = false
    var allowsChoice = true

    init(_ wish: Words, in context: Words = Words("")) {
      (self.wish, self.context) = (wish, context)
    }
  }

  /// A type that is still to be named.
  struct Entry {
    var draft: DraftType
    var definition: SpecNode?
    var origin: String
    var remarks = Remarks()
  }

  /// One schema may give a type in each of these roles.
  enum Role: Hashable {
    case plain, union
    /// Its scalars define nothing, so only its place tells it from another.
    case choice(SpecNode)
  }

  private enum Identity: Hashable {
    case defined(SpecNode, Role)
    case inline(Set<Set<SpecNode>>, Role)
  }

  let files: SpecFiles
  let expander: Expander
  var entries: [Entry] = []
  private var indices: [Identity: Int] = [:]
  private var pending: [() -> Void] = []
  private var usedParts: Set<SpecNode> = []

  init(_ files: SpecFiles) { (self.files, expander) = (files, Expander(files)) }

  func expand(_ choice: Choice) -> Expander.Expansion {
    choice.map(expander.expand).reduce(into: .init()) { whole, part in
      whole.alternatives += part.alternatives
      whole.isNullable = whole.isNullable || part.isNullable
      whole.isBroken = whole.isBroken || part.isBroken
    }
  }

  func wire(of choice: Choice, at place: Place) -> WireType {
    let expansion = expand(choice)
    guard let node = choice.joined().first, !expansion.isBroken else { return .scalar(.json) }
    if expansion.alternatives.isEmpty, !expansion.isNullable, node.value.boolValue == nil {
      files.note(node, "the parts of this contradict each other, so it is a JSONValue")
    }
    let wire = wire(of: expansion.alternatives, from: node, at: place)
    return expansion.isNullable && wire != .scalar(.json) ? wire.madeOptional : wire
  }

  /// Gives each struct and enum its members, and so finds the types inside those.
  func drain() {
    while !pending.isEmpty {
      let batch = pending
      pending = []
      for work in batch { work() }
    }
  }

  func wire(of alternatives: [Alternative], from node: SpecNode, at place: Place) -> WireType {
    let stated = alternatives.compactMap(\.kinds)
    guard stated.count == alternatives.count, !stated.isEmpty else { return .scalar(.json) }
    let kinds = Set(stated.joined())
    switch kinds {
    case [.boolean]: return .scalar(.bool)
    case [.string], [.integer]:
      if let wire = vocabulary(of: alternatives, from: node, at: place) { return wire }
      guard alternatives.scalar == .url else { return .scalar(alternatives.scalar) }
      return place.allowsForms ? .scalar(.url, .reference) : .scalar(.string)
    case [.number], [.number, .integer]: return .scalar(alternatives.scalar)
    case [.array]: return array(of: alternatives, from: node, at: place)
    case [.object]: return object(of: alternatives, from: node, at: place)
    default:
      if place.allowsPacking, kinds.contains(.array),
        let wire = oneOrMany(alternatives, from: node, at: place)
      {
        return wire
      }
      return place.allowsChoice ? choice(of: alternatives, from: node, at: place) : .scalar(.json)
    }
  }

  // MARK: Collections

  private func array(of alternatives: [Alternative], from node: SpecNode, at place: Place)
    -> WireType
  {
    if let tuple = tuple(of: alternatives, from: node, at: place) { return tuple }
    let choice = alternatives.flatMap { alternative -> Choice in
      let positions = alternative.positions
      let rest = (alternative.all("items") + alternative.all("additionalItems")).filter {
        $0.value.objectValue != nil
      }
      let isClosed = !positions.isEmpty && alternative.isClosed
      return positions.map { [$0] } + (isClosed ? [] : [rest])
    }
    return collection(WireType.array, of: choice, in: alternatives, from: node, at: place)
  }

  func collection(
    _ kind: (WireType) -> WireType, of elements: Choice, in alternatives: [Alternative],
    from node: SpecNode,
    at place: Place
  ) -> WireType {
    guard !elements.contains([]), !elements.isEmpty else { return kind(.scalar(.json)) }
    guard !place.collections.contains(alternatives.signatures),
      place.collections.count < ValueType.depthLimit - 1
    else {
      files.note(
        node, "these collections are nested without end or too deeply, so the rest is a JSONValue")
      return .scalar(.json)
    }
    var inner = place
    if let name = alternatives.commonParts.last(where: { $0.definedName != nil })?.definedName {
      (inner.wish, inner.owner) = (Words(name), nil)
    }
    if place.collections.isEmpty {
      inner.wish =
        inner.wish.singular == inner.wish && inner.owner == nil
        ? inner.wish + Words("item") : inner.wish.singular
    }
    inner.collections.append(alternatives.signatures)
    inner.allowsPacking = false
    return kind(wire(of: elements, at: inner))
  }

  /// An array of something, or that thing alone.
  private func oneOrMany(_ alternatives: [Alternative], from node: SpecNode, at place: Place)
    -> WireType?
  {
    let lone = alternatives.narrowed(to: Set(Alternative.Kind.allCases).subtracting([.array]))
    let lists = alternatives.narrowed(to: [.array])
    let items = expand(lists.flatMap { $0.all("items") }.map { [$0] }).alternatives
    // Only then are the types made, since a choice would give them other names.
    guard items.kinds == lone.kinds, items.signatures == lone.signatures || lone.kinds != [.object]
    else { return nil }
    guard Set(lone.compactMap(\.kinds)).count == 1, lone[0].kinds?.count == 1,
      case .array(let element) = array(of: lists, from: node, at: place),
      element == wire(of: lone, from: node, at: place), element.inner == nil
    else { return nil }
    return .oneOrMany(element)
  }

  // MARK: Named types

  /// The definition that these alternatives are, whatever references and remarks led to them.
  func definition(of alternatives: [Alternative]) -> SpecNode? {
    let signatures = alternatives.signatures
    return alternatives.commonParts.last { part in
      guard part.definedName != nil else { return false }
      let own = expander.expand([part]).alternatives
      return own.signatures == signatures && own.kinds.isSubset(of: alternatives.kinds)
    }
  }

  /// The handle of a type. If that is new, `build` is called later for its definition.
  func type(
    of alternatives: [Alternative], definedBy definition: SpecNode?, as role: Role = .plain,
    from node: SpecNode,
    at place: Place, build: @escaping (_ index: Int, [Alternative]) -> NamedType.Definition
  ) -> WireType {
    let identity: Identity =
      definition.map { .defined($0, role) } ?? .inline(alternatives.signatures, role)
    if indices[identity] == nil {
      usedParts.formUnion(alternatives.flatMap(\.signature))
      // Parts that refer to each other can combine in exponentially many ways.
      guard definition != nil || entries.count < usedParts.count * 2 + 200 else {
        files.note(node, "the spec's parts combine into too many types, so this is a JSONValue")
        return .scalar(.json)
      }
      let index = entries.count
      let own = definition.map { expander.expand([$0]).alternatives } ?? alternatives
      let wish = definition?.definedName.map(Words.init) ?? place.wish
      var entry = Entry(
        draft: DraftType(handle: "#\(index)", wish: wish, context: place.context),
        definition: definition,
        origin: (definition ?? node).place)
      entry.draft.isStandalone = definition != nil || place.owner == nil
      if let definition {
        entry.remarks = Remarks(of: [definition] + (definition["allOf"]?.items ?? []))
      }
      entries.append(entry)
      indices[identity] = index
      pending.append { [unowned self] in
        let definition = build(index, own)
        entries[index].draft.definition = definition
      }
    }
    let index = indices[identity] ?? 0
    if let owner = place.owner { entries[index].draft.users.append(owner) }
    return .named(entries[index].draft.handle)
  }

  /// The place of a member of a type.
  func place(of key: String, in index: Int) -> Place {
    let context = entries[index].draft.wish
    let repeatsError = key == "error" && context.contains(anyOf: ["error"])
    var place = Place(Words(repeatsError ? "details" : key), in: context)
    place.owner = entries[index].draft.handle
    place.allowsForms = true
    return place
  }
}

extension Remarks {
  /// What the first of these parts to say anything says.
  init(of parts: [SpecNode]) {
    self.init(
      parts.lazy.compactMap { $0.text("description") }.first,
      isDeprecated: parts.contains { $0.flag("deprecated") })
  }
}

extension Alternative {
  /// The schemas of an array's first items, one by one.
  var positions: [SpecNode] {
    (all("prefixItems") + all("items")).first { !$0.items.isEmpty }?.items ?? []
  }

  /// Whether the spec shows an integer to pass 64 bits. Their own limit is often written rounded up.
  fileprivate var exceedsInt64: Bool {
    let shown = ["maximum", "minimum", "example", "default"].flatMap(all).map(\.value)
    let examples = all("examples").flatMap(\.items).map(\.value)
    return (shown + examples + (values ?? [])).contains {
      ($0.doubleValue ?? 0).magnitude > 0x1.01p63
    }
  }

  /// Whether an array has no items after those.
  var isClosed: Bool {
    (all("items") + all("additionalItems")).contains { $0.value.boolValue == false }
      || all("maxItems").contains { $0.value.intValue == positions.count }
  }
}

extension [Alternative] {
  /// The type of text or of a number, by the format that all of them have.
  fileprivate var scalar: Scalar {
    let formats = Set(map { $0.text("format") ?? $0.text("contentEncoding") ?? "" })
    let format = formats.count == 1 ? formats.first : nil
    if contains(where: { $0.kinds?.contains(.number) == true }) {
      return format == "decimal" ? .decimal : .double
    }
    if first?.kinds == [.integer] {
      return formats.contains("uint64") || contains(where: \.exceedsInt64)
        ? .decimal : formats.isDisjoint(with: ["int64", "uint32"]) ? .int : .int64
    }
    return switch format {
    case "date-time": .date
    case "date": .day
    case "uri", "url": .url
    case "uuid": .uuid
    case "byte", "base64": .data
    default: .string
    }
  }
}
