/// How far the keys and values of two records say that they are one kind of thing.
///
/// A list's movie has 14 keys and the full movie 26, and they share 13. Of the 27 in all, 14 would
/// become optional in one type, so `fit` is 13/27: too little to join them. But the one is nearly
/// contained in the other, which makes it a summary. Keys that come and go anyway cost nothing.
package struct Resemblance<Object: Sketch> {
  private let one: Object
  private let other: Object
  private let common: Set<String>
  /// The keys that the one always has and the other never, and the reverse.
  private let own: [String]
  private let others: [String]

  package init(_ one: Object, _ other: Object) {
    (self.one, self.other) = (one, other)
    let (mine, theirs) = (Set(one.keys), Set(other.keys))
    common = mine.intersection(theirs)
    own = one.steadyKeys.filter { !theirs.contains($0) }
    others = other.steadyKeys.filter { !mine.contains($0) }
  }

  /// From 0 to 1: how little would become optional in a type for both.
  var fit: Double {
    guard !common.isEmpty, common.count * 2 >= min(one.keys.count, other.keys.count) else {
      return 0
    }
    return Double(common.count) / Double(common.count + own.count + others.count)
  }

  /// How many shared keys are more than the `id` and `url` that every record has, up to `limit`.
  /// One that only people have, or that holds another thing, counts twice.
  func distinctiveKeys(upTo limit: Int) -> Int {
    var count = 0
    for key in common where count < limit {
      if Vocabulary.personKeys.contains(Words(key).all.joined())
        || one.records(under: key).contains(where: { $0.object.idKey != nil })
      {
        count += 2
      } else if !Words(key).all.allSatisfy(Vocabulary.commonplace.contains) {
        count += 1
      }
    }
    return count
  }

  /// Whether each has substance of its own, as a film and a series have beside their ratings.
  package var areRivals: Bool {
    let fewer = min(own.count, others.count)
    if fewer >= 2, fewer * 8 >= common.count { return true }
    if Set([own, others].map { $0.filter(["name", "title"].contains) }) == [["name"], ["title"]] {
      return true
    }
    return one.idKey == nil && own.contains { !one.records(under: $0).isEmpty }
      && others.contains { !other.records(under: $0).isEmpty }
  }

  /// Whether a tag or a record that both have seen says that they are one thing.
  var isAttested: Bool {
    if let tag = one.constantTag, tag == other.constantTag { return true }
    guard let id = one.idKey else { return false }
    func shared(_ key: String) -> Set<String> {
      Set(one.examples(under: key)).intersection(other.examples(under: key))
    }
    // Small numbers are ids of many things.
    let ids = shared(id)
    return ids.contains { $0.count >= 4 }
      || (!ids.isEmpty && ["name", "title"].contains { !shared($0).isEmpty })
  }

  /// Whether each says what it is, and they never say the same.
  var haveDifferentTags: Bool {
    guard let tag = one.tag, tag == other.tag else { return false }
    let mine = one.examples(under: tag)
    let theirs = other.examples(under: tag)
    if let mine = one.constantTag, let theirs = other.constantTag { return mine != theirs }
    return Vocabulary.tags.contains(tag) && !mine.isEmpty && !theirs.isEmpty
      && Set(mine).isDisjoint(with: theirs)
  }

  /// Whether the two may be joined because the records that hold them are. What is mostly its parts,
  /// as `{id, attributes}` is, must be `strict` about them.
  package func canFollowOwners(strictly isStrict: Bool) -> Bool {
    let (mine, theirs) = (Shape(one), Shape(other))
    guard mine.keys.intersection(theirs.keys).count * 2 >= min(mine.size, theirs.size) else {
      return false
    }
    guard isStrict else { return true }
    return !areRivals && (!haveDifferentTags || mine.keys == theirs.keys)
      && (own.isEmpty || others.isEmpty || distinctiveKeys(upTo: 2) >= 2)
  }

  /// The smaller and the larger, if the one is the other with much left out.
  var extract: (summary: Object, full: Object)? {
    let (small, large, strays) =
      one.keys.count < other.keys.count ? (one, other, own) : (other, one, others)
    guard small.idKey != nil, small.idKey == large.idKey, common.count >= 2,
      strays.count * 6 <= small.keys.count, small.keys.count * 4 <= large.keys.count * 3,
      !haveDifferentTags
    else { return nil }
    return (small, large)
  }
}
