import DecantSchema

extension ObjectEvidence: Sketch {
  var steadyKeys: [String] { fields.filter { $0.values.count >= count }.map(\.key) }
  var listKeys: [String] { fields.filter { $0.values.array?.element?.object != nil }.map(\.key) }

  func records(under key: String) -> [Held<ObjectEvidence>] { self[key]?.records ?? [] }
  func examples(under key: String) -> [String] { self[key]?.tally.values ?? [] }
  func isCompatible(with other: ObjectEvidence) -> Bool {
    Self.areCompatible(self, other, depth: 2)
  }

  private static func areCompatible(_ one: ObjectEvidence, _ other: ObjectEvidence, depth: Int)
    -> Bool
  {
    guard one !== other else { return true }
    guard (one.entry == nil) == (other.entry == nil) else { return false }
    return one.fields.allSatisfy { key, mine in
      other[key].map { areCompatible(mine, $0, depth: depth) } ?? true
    }
  }

  private static func areCompatible(_ one: Observation, _ other: Observation, depth: Int) -> Bool {
    let (mine, theirs) = (one.kinds, other.kinds)
    guard !mine.isEmpty, !theirs.isEmpty else { return true }
    guard mine.isSubset(of: theirs) || theirs.isSubset(of: mine) else {
      return mine.union(theirs) == [.number, .text] && one.allNumbers != nil
        && other.allNumbers != nil
    }
    if let mine = one.array?.element, let theirs = other.array?.element {
      return areCompatible(mine, theirs, depth: depth)
    }
    guard depth > 0, let mine = one.object, let theirs = other.object else { return true }
    let (left, right) = (Shape(mine), Shape(theirs))
    let overlap = left.keys.intersection(right.keys).count * 2 >= min(left.size, right.size)
    return overlap && areCompatible(mine, theirs, depth: depth - 1)
  }
}

extension Site<ObjectEvidence> {
  static func all(in roots: [(key: String, values: Observation)]) -> [Site] {
    all(under: roots.map { ($0.key, $0.values.current.records) })
  }
}
