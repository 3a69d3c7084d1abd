/// A type whose name is not settled. Until then, others refer to it by its `handle`.
package struct DraftType {
  package let handle: String
  package var wish: Words
  /// What may be added to the wish when it is taken: usually the name of the type around it.
  package var context: Words
  package var contextFollows = false
  /// A name to try before that.
  package var alternative: Words?
  /// Of several that want one name at the top level, the heaviest gets it, and else the first.
  package var weight = 0
  /// Whether it stands on its own, rather than inside the one type that uses it.
  package var isStandalone = false
  /// Whether it is what a document is about, so that nothing could own it.
  package var isMain = false
  /// The name of a document's root.
  package var fixedName: String?
  /// The handles or names of the types that use it.
  package var users: [String] = []
  package var parameters: [String] = []
  package var definition = NamedType.Definition.record(Record())
  package var reason: String?

  package init(handle: String, wish: Words, context: Words) {
    self.handle = handle
    self.wish = wish
    self.context = context
  }
}

/// Gives drafts their final names, and nests each in the one type that needs it.
///
/// Nesting stops at one level, so that names stay short however deep the data is.
package struct TypePlacer {
  /// The names that some types have.
  package struct TakenNames: Sendable {
    /// In lower case, since types can become files on a disk that ignores case.
    fileprivate var topLevel: Set<String> = []
    fileprivate var nested: Set<String> = []
    fileprivate var nestedSimple: Set<String> = []

    package init() {}

    package init(in schema: Schema) {
      topLevel = Set(schema.rootNames.map { $0.lowercased() })
      for type in schema.types { insert(type) }
    }

    package mutating func insert(_ type: NamedType) {
      topLevel.formUnion(type.parameters.map { $0.lowercased() })
      guard type.ownerName != nil else {
        topLevel.insert(type.name.lowercased())
        return
      }
      nested.insert(type.name)
      nestedSimple.insert(type.simpleName)
    }

    fileprivate func allows(_ name: String, in owner: String?) -> Bool {
      guard !topLevel.contains(name.lowercased()) else { return false }
      guard let owner else { return !nestedSimple.contains(name) }
      return !nested.contains("\(owner).\(name)")
    }
  }

  private let drafts: [String: DraftType]
  private var owners: [String: String] = [:]
  private var taken: TakenNames
  private let takenElsewhere: TakenNames
  /// Nothing can be nested in these.
  private let generics: Set<String>
  private var names: [String: String] = [:]

  /// The final name for each handle.
  package static func names(
    for drafts: [DraftType], beside schema: Schema, avoiding others: TakenNames = TakenNames()
  ) -> [String: String] {
    var placer = TypePlacer(drafts, schema, avoiding: others)
    for draft in drafts { _ = placer.owner(of: draft.handle, visiting: []) }
    let outer = drafts.filter { placer.owners[$0.handle] == $0.handle }
    let inner = drafts.filter { placer.owners[$0.handle] != $0.handle }
    for draft in outer.sorted(by: { $0.weight > $1.weight }) { placer.nameTopLevel(draft) }
    // If two types of one owner want the same name, neither gets it: both say where they belong.
    let claim = { (draft: DraftType) in [placer.owners[draft.handle] ?? "", draft.wish.upperCamel] }
    let contested = Dictionary(grouping: inner, by: claim).values.filter { $0.count > 1 }
    let rivals = Set(contested.joined().map(\.handle))
    for var draft in inner {
      if rivals.contains(draft.handle) { draft.wish = qualified(draft) }
      placer.nameNested(draft)
    }
    return placer.names
  }

  private init(_ drafts: [DraftType], _ schema: Schema, avoiding others: TakenNames) {
    self.drafts = Dictionary(keepingFirst: drafts.map { ($0.handle, $0) })
    generics = Set(schema.types.filter { !$0.parameters.isEmpty }.map(\.name))
      .union(drafts.filter { !$0.parameters.isEmpty }.map(\.handle))
    taken = TakenNames(in: schema)
    taken.topLevel.formUnion(drafts.flatMap(\.parameters).map { $0.lowercased() })
    takenElsewhere = others
  }

  private mutating func owner(of handle: String, visiting: Set<String>) -> String {
    guard let draft = drafts[handle] else { return String(handle.prefix { $0 != "." }) }
    if let known = owners[handle] { return known }
    var found: [String] = []
    // `Album.Image` hides nothing outside `Album`. Any other well-known name needs its context, and
    // would stutter if it were nested as well.
    let name = draft.wish.upperCamel
    let mustNest = Identifier.viewTypes.contains(name) && !draft.isMain
    let needsContext = Identifier.wellKnownTypes.contains(name) && !draft.contextFollows
    if draft.fixedName == nil, mustNest || (!draft.isStandalone && !needsContext),
      !visiting.contains(handle)
    {
      for user in draft.users where user != handle {
        found.append(owner(of: user, visiting: visiting.union([handle])))
      }
    }
    let isNested = (Set(found).count == 1 || mustNest) && !found.contains(where: generics.contains)
    let owner = owners[handle] ?? (isNested ? found.first : nil) ?? handle
    owners[handle] = owner
    return owner
  }

  private mutating func nameTopLevel(_ draft: DraftType) {
    let name =
      draft.fixedName
      ?? firstName(for: draft) {
        taken.allows($0, in: nil) && takenElsewhere.allows($0, in: nil)
      }
    taken.topLevel.insert(name.lowercased())
    names[draft.handle] = name
  }

  private mutating func nameNested(_ draft: DraftType) {
    let handle = owners[draft.handle] ?? ""
    let owner = names[handle] ?? handle
    // `Campaign.Stats`, not `Campaign.CampaignStats`.
    let ownerWords = Words(owner).all
    let rest = Words(spelled: draft.wish.spelled.dropFirst(ownerWords.count))
    let stutters = draft.wish.all.starts(with: ownerWords) && rest.first?.first?.isLetter == true
    let name = firstName(for: draft, before: stutters ? rest : nil, isNested: true) {
      taken.allows($0, in: owner) && takenElsewhere.allows($0, in: owner)
    }
    taken.nested.insert("\(owner).\(name)")
    names[draft.handle] = "\(owner).\(name)"
  }

  private static func qualified(_ draft: DraftType) -> Words {
    let wish = Words(spelled: draft.wish.spelled.suffix(4))
    let fresh = draft.context.spelled.filter {
      !wish.contains(anyOf: [$0.lowercased(), Inflection.singular($0.lowercased())])
    }
    // A type with several users is named after none of them.
    let context = Words(
      spelled: fresh.suffix(Set(draft.users).subtracting([draft.handle]).count > 1 ? 0 : 2))
    return draft.contextFollows ? wish + context : context + wish
  }

  private func firstName(
    for draft: DraftType, before shorter: Words? = nil, isNested: Bool = false,
    isFree: (String) -> Bool
  ) -> String {
    let wish = Words(spelled: draft.wish.spelled.suffix(4))
    let short = [shorter, wish, draft.alternative, Self.qualified(draft)].compactMap {
      $0?.upperCamel
    }
    let long = lineage(of: draft).map(\.longUpperCamel)
    let candidates = (short + long + [(wish + Words("info")).upperCamel]).map(Self.spelling).filter
    {
      !Identifier.wellKnownTypes.contains($0) || (isNested && Identifier.viewTypes.contains($0))
    }
    if let free = candidates.first(where: isFree) { return free }
    let stem = candidates.first ?? "Item"
    return (2...).lazy.map { "\(stem)\($0)" }.first(where: isFree) ?? stem
  }

  /// The wish after the name of the type that first uses it, then also after that of its user, and
  /// so on.
  private func lineage(of draft: DraftType) -> [Words] {
    var found: [Words] = []
    var words = draft.wish
    var current: DraftType? = draft
    while let user = current?.users.first(where: { $0 != current?.handle }),
      found.count < ValueType.depthLimit
    {
      current = drafts[user]
      let name = current.map { $0.fixedName.map(Words.init) ?? $0.wish } ?? Words(user)
      let repeated = (0...name.spelled.count).last { words.all.starts(with: name.all.suffix($0)) }
      words = Words(spelled: name.spelled.dropLast(repeated ?? 0)) + words
      found.append(words)
      if current?.fixedName != nil { break }
    }
    return found
  }

  private static func spelling(_ name: String) -> String {
    guard Identifier.isValid(name), name.first?.isLowercase == false else { return "Item" }
    // A script without capitals would give the type the very name of its property.
    return name.first?.isUppercase == true ? name : name + "Model"
  }
}
