import DecantSchema

extension TypeBuilder {
  /// Gives a type to each place of the API that the samples are of.
  func addPayloads(for all: [Samples], to schema: inout Schema) {
    let placed = all.compactMap { samples in
      samples.payload.map { (samples: samples, payload: $0, type: wire(of: samples).type) }
    }
    let client = Words(spelled: Words(schema.api?.name ?? "").spelled.filter { $0 != "API" })
    let generics = drafts.filter { !$0.parameters.isEmpty }
    for generic in generics { redraft(generic.handle) { $0.weight = .max } }

    var named: Set<String> = []
    func name(_ type: String, wish: Words?, alternative: Words?, weight: Int = 0) {
      redraft(type) { draft in
        guard draft.parameters.isEmpty, named.insert(type).inserted else { return }
        draft.isStandalone = true
        draft.isMain = true
        draft.weight = weight
        draft.wish = wish ?? draft.wish
        // `ShopLabel` reads better than `LabelInfo`.
        let isTaken =
          Identifier.wellKnownTypes.contains(draft.wish.upperCamel)
          || generics.contains { $0.wish.all == draft.wish.all }
        draft.alternative = isTaken ? client + draft.wish : alternative
      }
    }

    // The endpoint that gives one record says best what that is.
    let ranked = placed.sorted { $0.payload.isOfRecord && !$1.payload.isOfRecord }
    let subjects = ranked.map { subject(of: $0.samples) }
    var largestRecords: [[String]: Int] = [:]
    for (item, subject) in zip(ranked, subjects) where item.payload.isOfRecord {
      let noun = Words(item.samples.name).singular.all
      let size = subject.map { Shape($0.object).size } ?? 0
      largestRecords[noun] = max(largestRecords[noun, default: 0], size)
    }
    for ((samples, payload, type), subject) in zip(ranked, subjects) {
      schema.api?[payload.place] = type
      guard case .reply = payload.place else {
        nestsParts = true
        for own in type.names {
          let wish = drafts.first { $0.handle == own }.map { Words("new") + $0.wish }
          let isRoot = type.unwrapped == .named(own)
          name(
            own, wish: payload.wish.flatMap { isRoot ? $0 : wish }, alternative: payload.alternative
          )
        }
        continue
      }
      if let subject, type.leafName != nil {
        let noun = Words(samples.name).singular
        let size = Shape(subject.object).size
        let places = census.places(of: subject.object)
        let hasFuller = largestRecords[noun.all, default: 0] > size
        let isSummary =
          hasFuller && (subject.isElement || places.count > 1)
          && wish(for: subject.object).last == noun.last
        name(
          self.type(of: subject.object, in: nil).description,
          wish: isSummary ? noun + Words("summary") : wish(for: subject, of: samples),
          alternative: subject.isElement ? payload.alternative?.singular : payload.alternative,
          weight: size + (payload.isOfRecord ? 10_000 : 0))
      }
      for own in type.names {
        let shell = type.unwrapped == .named(own) ? samples.root.current.object : nil
        name(
          own, wish: shell.flatMap { wish(forShell: $0, of: samples) },
          alternative: payload.alternative)
      }
    }
  }

  /// The records that a reply is about, however many shells are around them.
  private func subject(of samples: Samples) -> Site<ObjectEvidence>? {
    guard case .reply = samples.payload?.place else { return nil }
    let sites = Site.all(in: [(samples.name, samples.root)]).filter(\.isSubject)
    guard sites.count == 1, let site = sites.first, census.envelope(of: site.object) == nil,
      Shape(site.object).size > 0
    else { return nil }
    // What comes in lists is a thing itself, however much it looks like a shell.
    let isPart = site.ancestors.contains {
      census.places(of: $0.object).contains(where: \.isElement)
    }
    return isPart ? nil : site
  }

  /// Nil if its keys and its other places say more than the endpoint does.
  private func wish(for subject: Site<ObjectEvidence>, of samples: Samples) -> Words? {
    let noun = Words(samples.name)
    let object = subject.object
    if samples.payload?.isOfRecord == true, !subject.isElement {
      return TypeNameRule.spelledOut(noun)
    }
    let places = census.places(of: object)
    guard !subject.isElement, places.allSatisfy(\.isSubject) else { return nil }
    guard object.idKey == nil else {
      return places.allSatisfy { $0.namesake.key == samples.name } ? noun.singular : nil
    }
    return wish(forShell: object, of: samples)
      ?? (places.count == 1 ? samples.payload?.alternative : nil)
  }

  /// A reply that is no thing itself is named for what it holds.
  private func wish(forShell object: ObjectEvidence, of samples: Samples) -> Words? {
    let places = census.places(of: object)
    guard object.idKey == nil, places.allSatisfy({ $0.parent == nil && !$0.isElement }) else {
      return nil
    }
    let contents = object.contentKey.flatMap { object.records(under: $0).first }
    let isOfOneEndpoint = places.allSatisfy { $0.key == samples.name }
    let noun =
      isOfOneEndpoint
      ? Words(samples.name) : contents.map { wish(for: $0.object) } ?? Words(samples.name)
    let isCounted = object.keys.contains { Words($0).contains(anyOf: PagingWords.general) }
    if TypeNameRule.isPage(object) || isCounted && object.listKeys.count == 1 {
      return noun.last == "page" ? noun : noun.singular + Words("page")
    }
    let holdsIt = object.keys.contains { Words($0).singular.all == noun.singular.all }
    return object.contentKey != nil || object.keys.count <= 3 && holdsIt
      ? noun + Words("response") : nil
  }
}
