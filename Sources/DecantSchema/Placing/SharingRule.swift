/// How well the keys of two records must fit, from 0 to 1. These were tuned on real responses.
private enum Fit {
  /// Enough for an API's summary and its detail, when all else says that they are one thing.
  static let loose = 0.5
  static let usual = 0.7
  /// Below this, keys alone must be many more.
  static let comfortable = 0.75
  /// What it takes when the names speak against it, or for it in no way.
  static let close = 0.85
}

/// Records that are one kind of thing share one type, which is also how recursion is found.
///
/// The more that names and values say for it, the less the keys have to. Under one name, with one
/// tag or with an id in common, two records join if little would become optional. With nothing else to
/// go by, they need many keys that not every record has. A shell joins only one with the same contents.
package struct SharingRule<Object: Sketch> {
  package typealias Site = DecantSchema.Site<Object>

  /// Bounds the comparisons for each record, which keeps the work linear.
  private static var candidateLimit: Int { 8 }
  /// Joining contents lets their shells join, and those may be the contents of others.
  private static var passLimit: Int { 4 }

  private var byKey: [String: [Site]] = [:]
  private var byKeys: [Set<String>: [Site]] = [:]
  private var byMeaning: [String: [Site]] = [:]
  /// For each set of keys, the meanings of the places that have it.
  private var repeats: [Set<String>: [String]] = [:]
  private var summaries: [(summary: Object, full: Object)] = []
  private var areReplies = false
  /// For each record that replies are about, what their endpoints call it.
  private var nouns: [ObjectIdentifier: Set<[String]>] = [:]

  /// Calls `join` for each record that is the same thing as an earlier one, shallowest first.
  ///
  /// It returns the records that are the same thing as another, with too much left out for one type.
  ///
  /// - Parameter areReplies: Whether the roots are an API's replies, each named by its endpoint. Its
  ///   lists and details are passed from one call to the next, so one type serves best for both.
  package static func apply(
    to sites: [Site], areReplies: Bool = false, join: (Object, _ into: Object) -> Void
  ) -> [(summary: Object, full: Object)] {
    let records = sites.filter { $0.variantValue == nil && Shape($0.object).size > 0 }
    var rule = SharingRule()
    for site in records {
      let keys = Shape(site.object).keys
      if rule.repeats[keys]?.count != 16 { rule.repeats[keys, default: []].append(site.meaning) }
    }
    for _ in 0..<passLimit {
      rule = SharingRule(repeats: rule.repeats, areReplies: areReplies)
      for site in records where areReplies && site.isSubject {
        rule.nouns[ObjectIdentifier(site.object), default: []].insert(
          site.namesake.words.singular.all)
      }
      var (hasJoined, known) = (false, Set<ObjectIdentifier>())
      for site in records {
        let isNew = known.insert(ObjectIdentifier(site.object)).inserted
        let twin = rule.twin(of: site, byKeys: isNew)
        rule.remember(site, byKeys: isNew && twin == nil)
        guard let twin else { continue }
        let nouns = [site.object, twin].flatMap { rule.nouns[ObjectIdentifier($0)] ?? [] }
        join(site.object, twin)
        rule.nouns[ObjectIdentifier(site.object)] = Set(nouns)
        hasJoined = true
      }
      if !hasJoined { break }
    }
    return rule.summaries
  }

  /// For each of the newcomers, the one of the known records that it is, if any.
  package static func match(_ newcomers: [Site], to known: [Site], areReplies: Bool = false)
    -> [Object?]
  {
    var rule = SharingRule(areReplies: areReplies)
    for site in known { rule.remember(site, byKeys: true) }
    return newcomers.map { site in
      rule.candidates(for: site, byKeys: true).first { rule.isSame(site, $0) }?.object
    }
  }

  // MARK: Finding candidates

  private mutating func remember(_ site: Site, byKeys isNew: Bool) {
    func add(to sites: inout [Site]) {
      guard sites.count < Self.candidateLimit, !sites.contains(where: { $0.object === site.object })
      else { return }
      sites.append(site)
    }
    add(to: &byMeaning[site.meaning, default: []])
    guard isNew else { return }
    let keys = Shape(site.object).keys
    add(to: &byKeys[keys, default: []])
    for key in keys { add(to: &byKey[key, default: []]) }
  }

  private func candidates(for site: Site, byKeys isNew: Bool) -> [Site] {
    var found = byMeaning[site.meaning] ?? []
    if isNew {
      var votes: [ObjectIdentifier: (site: Site, order: Int, count: Int)] = [:]
      let keys = Shape(site.object).keys
      for other in keys.sorted().lazy.flatMap({ byKey[$0] ?? [] }) {
        let order = votes.count
        votes[ObjectIdentifier(other), default: (other, order, 0)].count += 1
      }
      let best = votes.values.sorted { ($1.count, $0.order) < ($0.count, $1.order) }
      found += (byKeys[keys] ?? []) + best.prefix(Self.candidateLimit).map(\.site)
    }
    var listed: Set<ObjectIdentifier> = []
    return found.filter {
      $0.object !== site.object && listed.insert(ObjectIdentifier($0)).inserted
    }
  }

  private mutating func twin(of site: Site, byKeys isNew: Bool) -> Object? {
    let outer = site.ancestors.first { $0.object !== site.object && Self.recurs(site, in: $0) }
    return (outer ?? candidates(for: site, byKeys: isNew).first { isSame(site, $0) })?.object
  }

  // MARK: Judging them

  private mutating func isSame(_ site: Site, _ other: Site) -> Bool {
    let (one, two) = (site.object, other.object)
    let isNamedAlike = site.meaning == other.meaning && !site.namesake.words.isVague
    if one.hasVariants || two.hasVariants {
      guard one.hasVariants == two.hasVariants else {
        return site.meaning == other.meaning && Self.sharesVariant(one, two)
      }
      return Shape(one).likeness(to: Shape(two)) >= (isNamedAlike ? Fit.usual : Fit.close)
        && Self.canShare(one, two)
    }
    let resemblance = Resemblance(one, two)
    if let key = one.contentKey ?? two.contentKey {
      let contents = [one, two].map {
        Set($0.records(under: key).map { ObjectIdentifier($0.object) })
      }
      return resemblance.fit >= Fit.usual && Self.canShare(one, two)
        && (contents.contains([]) ? isNamedAlike : contents[0] == contents[1])
    }
    // A link to a record has no id, and looks the same whatever it leads to.
    if areCalledApart(one, two), one.idKey != nil || Set(one.keys) != Set(two.keys) {
      guard resemblance.fit >= Fit.close,
        resemblance.distinctiveKeys(upTo: 6) >= 6 || resemblance.isAttested
      else { return false }
    }
    let extract = resemblance.extract
    guard resemblance.fit >= Fit.usual || extract != nil else { return false }
    let distinctive = resemblance.distinctiveKeys(upTo: 8)
    let isAttested = isNamedAlike || resemblance.isAttested
    guard resemblance.fit >= Fit.usual else {
      guard let extract, isAttested || distinctive >= 5 else { return false }
      // Numbers recur as the ids of different things, so an id alone does not say enough.
      let isCertain = isNamedAlike || distinctive >= 5 || one.constantTag != nil
      if areReplies, isCertain, resemblance.fit >= Fit.loose, Self.canShare(one, two) {
        return true
      }
      summaries.append(extract)
      return false
    }
    // A document is named for its endpoint, and a role for what somebody does.
    let isNameless = [site, other].contains {
      $0.isRole || $0.namesake.parent == nil || $0.namesake.words.isVague
    }
    let isSame =
      if resemblance.areRivals {
        isAttested && (isNamedAlike || one.constantTag != nil)
      } else if resemblance.fit == 1 {
        isAttested || distinctive >= (isNameless ? 2 : 5)
          || (isNameless && distinctive > 0 && one.keys.count >= 3
            && Set(one.keys) == Set(two.keys))
          || isInterchangeable(site, other)
      } else {
        isAttested || distinctive >= (resemblance.fit < Fit.comfortable ? 8 : isNameless ? 4 : 5)
      }
    return isSame && Self.canShare(one, two)
  }

  /// Whether each is what some endpoints are about, and those never use one word for it.
  private func areCalledApart(_ one: Object, _ other: Object) -> Bool {
    let mine = nouns[ObjectIdentifier(one)] ?? []
    let theirs = nouns[ObjectIdentifier(other)] ?? []
    // Top tracks are tracks, but a move's category is not an item's.
    return !mine.isEmpty && !theirs.isEmpty
      && !mine.contains { own in
        theirs.contains { zip(own.reversed(), $0.reversed()).allSatisfy(==) }
      }
  }

  private static func canShare(_ one: Object, _ other: Object) -> Bool {
    // A user and an organisation may have one type, but not two things that are only their parts.
    let resemblance = Resemblance(one, other)
    if resemblance.haveDifferentTags {
      let hasParts =
        Vocabulary.tags.contains(one.tag ?? "")
        && one.keys.contains { !one.records(under: $0).isEmpty }
      guard Shape(one).keys == Shape(other).keys, !hasParts || !one.isMostlyParts else {
        return false
      }
    }
    return one.isCompatible(with: other)
  }

  private static func recurs(_ site: Site, in ancestor: Site) -> Bool {
    guard ancestor.variantValue == nil else { return false }
    let (inner, outer) = (site.object, ancestor.object)
    if inner.tag != nil, inner.tag == outer.tag, sharesVariant(inner, outer) { return true }
    guard inner.hasVariants == outer.hasVariants, outer.keys.count <= 2 * inner.keys.count + 2
    else { return false }
    let link = site.key(under: ancestor)
    let mine = Shape(inner).keys
    let theirs = Shape(outer).keys
    let common = mine.intersection(theirs).subtracting([link]).count
    let likeness = Shape(keys: mine.union([link])).likeness(to: Shape(keys: theirs))
    let linkWords = Words(link).singular
    let isRelation =
      linkWords.contains(anyOf: Vocabulary.relations) || linkWords.first?.hasPrefix("sub") == true
    let isNamedAlike = site.words.singular.last == ancestor.words.singular.last
    let needed = mine.contains(link) ? 0 : isRelation || isNamedAlike ? 1 : 5
    // One shell inside another holds other things, as a post's page holds a page of comments.
    if let key = inner.contentKey,
      key != link || outer.contentKey != key || inner.records(under: key).isEmpty
    {
      return false
    }
    return likeness >= Shape.leastLikeness && common >= needed && canShare(inner, outer)
  }

  /// Whether a tag value means the same keys in both, as in a syntax tree.
  private static func sharesVariant(_ one: Object, _ other: Object) -> Bool {
    func kinds(_ object: Object) -> [(value: String, object: Object)] {
      object.constantTag.map { [($0, object)] } ?? object.variants
    }
    guard one.hasVariants || other.hasVariants else { return false }
    return kinds(one).contains { value, mine in
      kinds(other).contains {
        $0.value == value && Shape($0.object).resembles(Shape(mine))
      }
    }
  }

  /// Under different names, the shape itself must carry the meaning.
  private func isInterchangeable(_ site: Site, _ other: Site) -> Bool {
    let keys = Shape(site.object).keys
    guard keys == Shape(other.object).keys else { return false }
    let meanings = repeats[keys] ?? []
    let areSiblings = site.parent != nil && site.parent?.object === other.parent?.object
    guard site.object.idKey != nil else {
      return keys.count >= 3 || meanings.count >= 3 || areSiblings
    }
    if areSiblings, Vocabulary.opposites[[site.meaning, other.meaning]] != nil { return true }
    // A genre and a country can both be an id and a name, and are still not the same thing.
    return keys.count >= 8
      || (keys.count >= 4 && Set(meanings).count >= 3 && site.namesake.parent != nil)
  }
}

extension Site {
  fileprivate var meaning: String { namesake.words.singular.last ?? "" }
}
