import DecantSchema

/// Turns settled evidence into types.
///
/// `decide` gives the values of one place their `WireType`. It follows what ``Settler`` made of a
/// container, and asks the scalar rules about all else. A record becomes a draft with a handle such as
/// `_draft3` for a name, since its real name depends on all the others. `finish` fills in the drafts,
/// which may add more, and then replaces the handles.
final class TypeBuilder {
  /// The type in which a value is being built.
  struct Owner {
    var handle: String
    var words: Words
    var object: ObjectEvidence?
  }

  let isLiteral: Bool
  let optionality: OptionalityRule
  private(set) var drafts: [DraftType] = []
  /// The evidence behind each property, by the handle of its record and its name.
  var evidence: [String: [String: Observation]] = [:]
  var notes: [String] = []
  /// One line for each thing that was found in several places, once the types have their names.
  private(set) var merges: [String] = []
  /// The things that were found in several places.
  private var merged: [(handle: String, places: [String])] = []
  /// Names that a property must not take, because a type already has them.
  var typeNames: Set<String> = []
  /// Whether each part is nested in its root even if it has an id, as what a request sends is.
  var nestsParts = false
  let census: Census
  /// The shells whose arguments are being decided.
  var openShells: Set<ObjectIdentifier> = []
  /// The handles of generic types.
  var generics: [AnyHashable: String] = [:]
  private var draftIndices: [String: Int] = [:]
  private var cores: [ObjectIdentifier: Set<String>] = [:]
  private var records: [ObjectIdentifier: Int] = [:]
  private var vocabularies: [[String]: Int] = [:]
  /// Records wait here to be filled, so that a long chain of types needs no deep recursion.
  private var unfilled: [() -> Void] = []

  init(
    roots: [(key: String, values: Observation)], isLiteral: Bool, trustsSamples: Bool,
    areReplies: Bool = false
  ) {
    self.isLiteral = isLiteral
    optionality = OptionalityRule(trustsSamples: trustsSamples)
    census = Census(roots: roots, isLiteral: isLiteral, areReplies: areReplies)
  }

  /// Makes an object the root of a document, under the document's name.
  func fix(_ name: String, for object: ObjectEvidence) {
    guard records[ObjectIdentifier(object)] == nil, census.envelope(of: object) == nil
    else { return }
    let index = draftIndex(for: object, in: nil)
    drafts[index].fixedName = name
    drafts[index].wish = Words(name)
    drafts[index].isStandalone = true
  }

  /// Keeps a document's own type out of any other.
  func standAlone(_ type: ValueType) {
    guard let index = drafts.lastIndex(where: { type == .named($0.handle) }) else { return }
    drafts[index].isStandalone = true
  }

  /// Changes the draft of a type, if it is one.
  func redraft(_ name: String, _ change: (inout DraftType) -> Void) {
    if let index = draftIndices[name] { change(&drafts[index]) }
  }

  /// Gives a document's name to its root if that is a tuple, which no other place can share.
  func fix(_ name: String, forTuple type: ValueType) {
    guard let index = drafts.firstIndex(where: { type == .named($0.handle) }) else { return }
    drafts[index].fixedName = name
    drafts[index].isStandalone = true
  }

  /// The keys that a small value requires on little evidence, since each place that has it can do
  /// without it.
  func core(of object: ObjectEvidence) -> Set<String> {
    if let known = cores[ObjectIdentifier(object)] { return known }
    let places = census.places(of: object)
    let canBeLeftOut = places.allSatisfy {
      $0.parent != nil && $0.variantValue == nil && !$0.isMainCollection
        && $0.parent?.object.contentKey != $0.key
    }
    var core: Set<String> = []
    if !isLiteral, canBeLeftOut, census.envelope(of: object) == nil,
      let first = places.first
    {
      core = optionality.core(
        of: object, named: Words(first.key), isElement: places.contains(where: \.isElement))
    }
    // A name is required anyway.
    if core == OptionalityRule.essentials(among: object.keys) { core = [] }
    cores[ObjectIdentifier(object)] = core
    return core
  }

  func type(of object: ObjectEvidence, in owner: Owner?) -> ValueType {
    .named(typeName(of: object, in: owner))
  }

  func typeName(of object: ObjectEvidence, in owner: Owner?, ignoring tag: String? = nil)
    -> TypeName
  {
    TypeName(drafts[draftIndex(for: object, in: owner, ignoring: tag)].handle)
  }

  func vocabulary(_ values: [String], named words: Words, in owner: Owner?) -> ValueType {
    let wish = words.all == ["type"] ? Words("kind") : words
    let identity = [wish.last ?? ""] + values.sorted()
    let index = vocabularies[identity] ?? addDraft(wish, in: owner)
    if vocabularies.updateValue(index, forKey: identity) == nil {
      var namer = MemberNamer(takenCases: typeNames)
      let cases = zip(namer.names(for: values), values).map(VocabularyCase.init)
      drafts[index].definition = .vocabulary(cases)
      drafts[index].reason = "a few identifiers; others are kept as unknown"
    } else if let owner {
      drafts[index].users.append(owner.handle)
    }
    return .named(drafts[index].handle)
  }

  /// Adds a tuple or slots record, which belongs to one property.
  func addRecord(
    _ wish: Words, in owner: Owner?, reason: String, make: (Owner) -> Record
  ) -> ValueType {
    let index = addDraft(wish, in: owner)
    let record = make(Owner(handle: drafts[index].handle, words: wish))
    drafts[index].definition = .record(record)
    drafts[index].reason = reason
    return .named(drafts[index].handle)
  }

  /// Adds a struct with one parameter, and returns its handle. `context` tells it from another.
  func addGeneric(
    _ wish: Words, _ context: Words, _ parameter: String,
    make: @escaping (Owner) -> (record: Record, reason: String)
  ) -> String {
    let index = addDraft(wish, in: nil)
    (drafts[index].context, drafts[index].parameters) = (context, [parameter])
    unfilled.append { [unowned self] in
      let (record, reason) = make(Owner(handle: drafts[index].handle, words: Words("")))
      (drafts[index].definition, drafts[index].reason) = (.record(record), reason)
    }
    return drafts[index].handle
  }

  /// Fills in all records, settles their names and adds them to the schema.
  func finish(
    into schema: inout Schema, mayTakeClientsName: Bool = false,
    avoiding taken: TypePlacer.TakenNames = .init()
  ) {
    var next = 0
    while next < unfilled.count {
      unfilled[next]()
      next += 1
    }
    unfilled = []
    for index in drafts.indices where nestsParts && !drafts[index].isMain {
      drafts[index].isStandalone = false
      // These would hide Swift's own types.
      if ["Data", "Error"].contains(drafts[index].wish.upperCamel) {
        drafts[index].wish = Words("details")
      }
    }
    var neighbours = schema
    if mayTakeClientsName { neighbours.api = nil }
    let names = TypePlacer.names(for: drafts, beside: neighbours, avoiding: taken)
    merges = merged.map { "\(names[$0.handle] ?? "") is one type for \($0.places.listed)" }
    let made = drafts.map {
      NamedType(
        name: $0.handle, parameters: $0.parameters, definition: $0.definition, reason: $0.reason)
    }
    schema.types += made
    schema.renameTypes(names)
    schema.sortNestedTypes()
    evidence = Dictionary(keepingFirst: evidence.map { (names[$0] ?? $0, $1) })
  }

  func wish(for object: ObjectEvidence) -> Words {
    census.wish(for: object) { records[ObjectIdentifier($0)].flatMap { drafts[$0].fixedName } }
  }

  private func addDraft(_ wish: Words, in owner: Owner?) -> Int {
    var draft = DraftType(
      handle: "_draft\(drafts.count)", wish: wish, context: owner?.words ?? Words(""))
    draft.users = owner.map { [$0.handle] } ?? []
    draftIndices[draft.handle] = drafts.count
    drafts.append(draft)
    return drafts.count - 1
  }

  private func draftIndex(for object: ObjectEvidence, in owner: Owner?, ignoring tag: String? = nil)
    -> Int
  {
    if let index = records[ObjectIdentifier(object)] {
      if let owner { drafts[index].users.append(owner.handle) }
      return index
    }
    let places = census.places(of: object)
    let index = addDraft(wish(for: object), in: owner)
    drafts[index].contextFollows = tag != nil
    drafts[index].isMain = places.contains(where: \.isMainCollection) && owner == nil
    drafts[index].isStandalone = places.contains(where: \.isMainCollection)
    if places.count > 1 {
      let labels = places.map(\.label).distinct
      let isRecursive = places.contains { $0.ancestors.contains { $0.object === object } }
      drafts[index].reason =
        isRecursive ? "it contains itself" : "one type for \(labels.listed)"
      if object.idKey != nil { merged.append((drafts[index].handle, labels)) }
    }
    records[ObjectIdentifier(object)] = index
    unfilled.append { [unowned self] in fill(index, from: object, ignoring: tag) }
    return index
  }

  private func fill(_ index: Int, from object: ObjectEvidence, ignoring ignoredTag: String?) {
    let owner = Owner(handle: drafts[index].handle, words: drafts[index].wish, object: object)
    if let tag = object.tag, object.hasVariants {
      var namer = MemberNamer(takenCases: typeNames)
      let names = namer.names(for: object.variants.map(\.value))
      let variants = zip(names, object.variants).map { name, variant in
        let type = typeName(of: variant.object, in: owner, ignoring: tag)
        return Union.Variant(name: name, value: variant.value, type: type)
      }
      drafts[index].definition = .union(Union(tag: tag, variants: variants))
      drafts[index].reason = "the tag decides which keys a record has"
      return
    }
    var record = Record(seen: object.count)
    record.ignoredKeys = ignoredTag.map { [$0] } ?? []
    record.properties = properties(of: object, in: owner, adding: record)
    if let id = record.properties.firstIndex(where: { $0.name == "id" }) {
      record.properties.insert(record.properties.remove(at: id), at: 0)
    }
    drafts[index].definition = .record(record)
    if record.identity != nil, ignoredTag == nil { drafts[index].isStandalone = true }
    if record.properties.contains(where: \.isUnproven) {
      drafts[index].reason = [
        drafts[index].reason, "too few samples to require more than id and name",
      ]
      .compactMap { $0 }.joined(separator: "; ")
    }
  }
}

extension Schema {
  /// Puts each nested type right after its owner.
  mutating func sortNestedTypes() {
    let nested = Dictionary(grouping: types) { $0.ownerName ?? "" }
    types = (nested[""] ?? []).flatMap { [$0] + (nested[$0.name] ?? []) }
  }
}
