import DecantSchema

extension TypeBuilder {
  /// A document for each of the roots. One that is a record gives that its name.
  func documents(for documents: [Samples]) -> [Schema.Document] {
    let wishes = census.wishes
    var taken = Set(documents.map { $0.name.lowercased() } + typeNames.map { $0.lowercased() })
    for samples in documents where samples.isNameFlexible && wishes.contains(samples.name) {
      let name = samples.name + "Response"
      if taken.insert(name.lowercased()).inserted { samples.name = name }
    }
    typeNames.formUnion(documents.map(\.name))
    for samples in documents {
      let root = samples.root.current
      guard let object = root.object, root.objects == root.count, object.entry == nil,
        Shape(object).size > 0
      else { continue }
      let wish = wish(for: object).upperCamel
      let isNamedElsewhere = wish != samples.name && census.hasKey(object)
      guard !isNamedElsewhere || !(samples.isNameFlexible || typeNames.contains(wish)) else {
        continue
      }
      fix(samples.name, for: object)
    }
    return documents.map { samples in
      let wire = wire(of: samples)
      if !wire.isOptional, samples.root.current.array != nil {
        fix(samples.name, forTuple: wire.type)
      }
      standAlone(wire.type.unwrapped)
      return .init(name: samples.name, wire: wire)
    }
  }

  /// Gives a type to each place of the API that the samples are of.
  func addPayloads(for all: [Samples], to schema: inout Schema) {
    var named: Set<String> = []
    for samples in all {
      guard let payload = samples.payload else { continue }
      let type = wire(of: samples).type
      schema.api?[payload.place] = type
      let object = type.element == nil ? samples.root.current.object : nil
      for name in type.names where named.insert(name).inserted {
        redraft(name) { draft in
          guard draft.parameters.isEmpty else { return }
          (draft.isStandalone, draft.isMain) = (true, true)
          let isRoot = type.unwrapped == .named(name)
          let own = object.flatMap { isRoot ? wish(for: $0, asRootOf: samples) : nil }
          draft.wish =
            own ?? payload.wish.map { isRoot ? $0 : Words("new") + draft.wish } ?? draft.wish
          // `ShopLabel` reads better than `LabelInfo`.
          let isTaken = Identifier.wellKnownTypes.contains(draft.wish.upperCamel)
          let client = Words(spelled: Words(schema.api?.name ?? "").spelled.filter { $0 != "API" })
          draft.alternative =
            isTaken
            ? client + draft.wish : isRoot ? payload.alternative : payload.alternative?.singular
        }
      }
    }
  }

  /// A reply that is no thing itself is named for what it holds, or for its endpoint.
  private func wish(for object: ObjectEvidence, asRootOf samples: Samples) -> Words? {
    let places = census.places(of: object)
    guard samples.payload?.wish == nil, object.idKey == nil,
      places.allSatisfy({ $0.parent == nil && !$0.isElement })
    else { return nil }
    let noun = Words(samples.name)
    let isCounted = object.keys.contains { Words($0).contains(anyOf: Vocabulary.paging) }
    if TypeNameRule.isPage(object) || isCounted && object.listKeys.count == 1 {
      return noun.singular + Words("page")
    }
    if object.contentKey != nil
      || object.keys.count <= 3
        && object.keys.contains(where: { Words($0).singular.all == noun.singular.all })
    {
      return noun + Words("response")
    }
    return places.count == 1 ? samples.payload?.alternative : nil
  }

  private func wire(of samples: Samples) -> WireType {
    let field = Field(words: Words(samples.name), values: samples.root.current)
    let decision = decide(field, at: .init(owner: nil, allowsForms: false))
    // A document has no `JSONValue?`, but a reply may be empty and an argument left out.
    let isOptional =
      hasNothing(field.values, as: decision) && (decision.type != .json || samples.payload != nil)
    return isOptional ? .optional(decision.wire) : decision.wire
  }
}
