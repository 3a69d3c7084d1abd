import DecantSchema

/// Decides what each container is: a map, union, tuple, array or record, and which are the same.
///
/// A decision merges evidence, which can change the decisions below it. So it works from the top
/// down, and again until nothing moves.
struct Settler {
  private static let roundLimit = 16

  private let isLiteral: Bool
  private let merger = Merger()
  private var visited: Set<ObjectIdentifier> = []

  /// Returns the records that are summaries of others, and the shells that recur.
  static func settle(
    _ roots: [(key: String, values: Observation)], isLiteral: Bool, areReplies: Bool
  ) -> (
    summaries: [(summary: ObjectEvidence, full: ObjectEvidence)], envelopes: [Envelope]
  ) {
    var settler = Settler(isLiteral: isLiteral)
    settler.comeToRest(roots)
    let merger = settler.merger
    let summaries = SharingRule.apply(to: Site.all(in: roots), areReplies: areReplies) {
      object, twin in
      merger.merge(object, into: twin)
      merger.finish()
      // Records with different tags were kept apart, in case the tag explains their keys.
      while let object = merger.tagged.popLast()?.current {
        if !UnionRule.isUnion(object) { merger.forgetVariants(of: object) }
        merger.finish()
      }
    }
    settler.comeToRest(roots)
    let envelopes = isLiteral ? [] : EnvelopeRule.envelopes(at: Site.all(in: roots))
    for envelope in envelopes { envelope.pool(with: merger) }
    if !envelopes.isEmpty { settler.comeToRest(roots) }
    return (summaries.map { ($0.summary.current, $0.full.current) }.filter { $0 !== $1 }, envelopes)
  }

  private init(isLiteral: Bool) { self.isLiteral = isLiteral }

  private mutating func comeToRest(_ roots: [(key: String, values: Observation)]) {
    for _ in 0..<Self.roundLimit {
      let before = merger.changes
      visited = []
      for (key, values) in roots { settle(values.current, key: key, parent: nil) }
      if merger.changes == before { return }
    }
  }

  /// `isElement` is nil where no wrapper can be left out.
  private mutating func settle(
    _ values: Observation, key: String, parent: ObjectEvidence?, isElement: Bool? = nil
  ) {
    guard visited.insert(ObjectIdentifier(values)).inserted else { return }
    if var array = values.array {
      if isLiteral || values.objects > 0 || !TupleRule.isTuple(array, in: parent) {
        merger.forgetPositions(&array)
      }
      values.array = array
      merger.finish()
    }
    if !isLiteral {
      merger.removeDisguises(from: values.current, isRoot: parent == nil)
      if let element = values.current.array?.element, OneOrManyRule.applies(to: values.current) {
        merger.shareContainers(of: values.current.loneValues, with: element)
        merger.finish()
      }
    }
    if let object = values.current.object { settle(object, key: key) }
    settleContents(of: values.current, key: key, parent: parent, isElement: isElement)
  }

  private mutating func settleContents(
    of values: Observation, key: String, parent: ObjectEvidence?, isElement: Bool?
  ) {
    values.wrapperKey = isElement.flatMap {
      isLiteral ? nil : WrapperRule.key(in: values, under: key, isElement: $0)
    }
    for inner in values.contents {
      let isPlain =
        isElement == nil || inner === values.embedded || values.array?.isPositional == true
      settle(inner.current, key: key, parent: parent, isElement: isPlain ? nil : true)
    }
  }

  private mutating func settle(_ object: ObjectEvidence, key: String) {
    guard visited.insert(ObjectIdentifier(object)).inserted else { return }
    if object.hasVariants, isLiteral || !UnionRule.isUnion(object) {
      merger.forgetVariants(of: object)
      merger.finish()
    }
    if object.current.isRecord, let reason = MapRule.reason(for: object.current, named: Words(key))
    {
      makeMap(object.current, reason: reason)
    }
    for record in [object.current] + object.current.variants.map(\.object) {
      let slots = isLiteral ? [] : shareSlots(of: record.current)
      for (key, values) in record.current.fields {
        settle(
          values.current, key: key, parent: record.current,
          isElement: slots.contains(key) ? nil : false)
      }
      followMapHabits(of: record.current)
    }
  }

  private func makeMap(_ object: ObjectEvidence, reason: Reason) {
    object.reason = reason
    merger.makeMap(object)
    merger.finish()
  }

  private func followMapHabits(of record: ObjectEvidence) {
    let habits = MapRule.habits(of: record)
    for (key, values) in habits.isEmpty ? [] : record.fields {
      guard let object = values.object, object.isRecord, object.keys.count < 3,
        let model = habits[Words(key).last ?? ""]?.entry
      else { continue }
      let borrowsType = object.keys.isEmpty && model.hasOnlyText
      makeMap(object, reason: .besideMaps)
      if borrowsType { object.entry?.addCounts(of: model) }
    }
  }

  /// Returns the numbered keys.
  private func shareSlots(of record: ObjectEvidence) -> Set<String> {
    let families = NumberedKeysRule.families(in: record)
    for family in families {
      let containers = family.slots.filter { $0.hasContainers || $0.embedded != nil }
      let model = containers.first { !$0.kinds.isEmpty }
      for slot in containers where slot !== model {
        if let model { merger.shareContainers(of: model.current, with: slot.current) }
        merger.finish()
      }
    }
    return Set(families.flatMap(\.keys))
  }
}
