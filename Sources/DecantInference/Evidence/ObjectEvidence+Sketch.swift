import DecantSchema

extension ObjectEvidence: Sketch {
  var steadyKeys: [String] {
    fields.filter { $0.values.count - $0.values.nulls >= count && !$0.values.isVacant }.map(\.key)
  }
  var listKeys: [String] {
    fields.filter { ($0.values.wrapped?.values ?? $0.values).array?.element?.object != nil }.map(
      \.key)
  }
  var emptyListKeys: [String] {
    fields.filter { $0.values.array != nil && $0.values.isVacant }.map(\.key)
  }

  func records(under key: String) -> [Held<ObjectEvidence>] { self[key]?.records ?? [] }
  func examples(under key: String) -> [String] { self[key]?.tally.values ?? [] }
  func isCompatible(with other: ObjectEvidence) -> Bool {
    Self.areCompatible(self, other, depth: 2)
  }

  func isCompatible(with other: ObjectEvidence, apartFrom key: String) -> Bool {
    fields.allSatisfy { name, mine in
      name == key
        || other[name].map { Self.areCompatible(mine, $0, depth: 2, in: self) } != false
    }
  }

  private static func areCompatible(_ one: ObjectEvidence, _ other: ObjectEvidence, depth: Int)
    -> Bool
  {
    guard one !== other else { return true }
    guard (one.entry == nil) == (other.entry == nil) else { return false }
    let clashes = one.fields.count { key, mine in
      guard let theirs = other[key] else { return false }
      // Tables with other columns have other rows.
      let columns = [mine, theirs].compactMap { TupleRule.columns(under: key, $0) }
      return (columns.count == 2 && columns[0] != columns[1] && one.isMostlyParts)
        || !areCompatible(mine, theirs, depth: depth, in: one)
    }
    // One untyped property costs less than a second type of twenty.
    return clashes <= (one.idKey == nil ? 0 : min(one.keys.count, other.keys.count) / 20)
  }

  private static func areCompatible(
    _ one: Observation, _ other: Observation, depth: Int, in owner: ObjectEvidence
  ) -> Bool {
    let (mine, theirs) = (one.kinds, other.kinds)
    guard !mine.isEmpty, !theirs.isEmpty else { return true }
    guard mine.isSubset(of: theirs) || theirs.isSubset(of: mine) else {
      for (record, id) in [(one, other), (other, one)] where record.kinds == [.object] {
        return owner.idKey != nil
          && record.object.flatMap { ExpansionRule.id(of: $0, standingAlone: id) } != nil
      }
      return mine.union(theirs) == [.number, .text] && one.allNumbers != nil
        && other.allNumbers != nil
    }
    if let mine = one.array?.element, let theirs = other.array?.element {
      return areCompatible(mine, theirs, depth: depth, in: owner)
    }
    guard depth > 0, let mine = one.object, let theirs = other.object else { return true }
    return Resemblance(mine, theirs).canFollowOwners(strictly: owner.isMostlyParts)
      && areCompatible(mine, theirs, depth: depth - 1)
  }
}

extension Site<ObjectEvidence> {
  static func all(in roots: [(key: String, values: Observation)]) -> [Site] {
    all(under: roots.map { ($0.key, $0.values.current.records) })
  }
}
