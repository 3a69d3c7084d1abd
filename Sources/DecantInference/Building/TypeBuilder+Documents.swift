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

  func wire(of samples: Samples) -> WireType {
    let field = Field(words: Words(samples.name), values: samples.root.current)
    let decision = decide(field, at: .init(owner: nil, allowsForms: false))
    // A document has no `JSONValue?`, but a reply may be empty and an argument left out.
    let isOptional =
      hasNothing(field.values, as: decision) && (decision.type != .json || samples.payload != nil)
    return isOptional ? .optional(decision.wire) : decision.wire
  }
}
