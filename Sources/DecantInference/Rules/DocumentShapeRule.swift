import DecantSchema

/// Inputs are samples of one document when they have about the same keys, two levels down.
enum DocumentShapeRule {
  static func areAlike(_ one: Observation, _ other: Observation, depth: Int = 2) -> Bool {
    guard !one.kinds.isEmpty, !other.kinds.isEmpty else {
      return one.count == one.nulls || other.count == other.nulls || depth < 2
        || (one.array == nil) == (other.array == nil)
    }
    guard one.kinds == other.kinds else { return !one.hasContainers && !other.hasContainers }
    if let mine = one.array?.element, let theirs = other.array?.element {
      return areAlike(mine, theirs, depth: depth)
    }
    guard let mine = one.object, let theirs = other.object else { return true }
    if let entry = anyEntry(of: mine), let theirEntry = anyEntry(of: theirs) {
      return areAlike(entry, theirEntry, depth: depth - 1)
    }
    let (left, right) = (Shape(mine), Shape(theirs))
    let likeness = left.likeness(to: right)
    guard likeness >= 0.5, likeness >= 0.7 || !Resemblance(mine, theirs).areRivals else {
      return false
    }
    // A small object may be an envelope that many endpoints share, so its contents decide.
    guard depth > 0, left.size <= 4 || mine.contentKey != nil else { return true }
    return left.keys.allSatisfy { key in
      guard let mine = field(key, of: mine), let theirs = field(key, of: theirs) else {
        return true
      }
      return areAlike(mine, theirs, depth: depth - 1)
    }
  }

  private static func anyEntry(of object: ObjectEvidence) -> Observation? {
    if let entry = object.entry { return entry }
    return MapRule.reason(for: object, named: Words("")) == nil ? nil : object.fields[0].values
  }

  private static func field(_ key: String, of object: ObjectEvidence) -> Observation? {
    object[key] ?? object.variants.lazy.compactMap { $0.object[key] }.first
  }
}
