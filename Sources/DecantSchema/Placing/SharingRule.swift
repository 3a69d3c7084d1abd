/// Records of the same shape and meaning share one type, which is also how recursion is found.
package struct SharingRule<Object: Sketch> {
  package typealias Site = DecantSchema.Site<Object>

  /// Bounds the comparisons for each record, which keeps the work linear.
  private static var candidateLimit: Int { 12 }

  private var byKeys: [Set<String>: [Site]] = [:]
  private var byMeaning: [String: [Site]] = [:]
  private var repeats: [Set<String>: Int] = [:]

  /// Calls `join` for each record that is the same thing as an earlier one, shallowest first.
  package static func apply(to sites: [Site], join: (Object, _ into: Object) -> Void) {
    let records = sites.filter { $0.variantValue == nil && Shape($0.object).size > 0 }
    var rule = SharingRule()
    for site in records { rule.repeats[Shape(site.object).keys, default: 0] += 1 }
    for site in records {
      if let twin = rule.twin(of: site) { join(site.object, twin) }
    }
  }

  private mutating func twin(of site: Site) -> Object? {
    let shape = Shape(site.object)
    let meaning = site.words.singular.last ?? ""
    let twin =
      site.ancestors.first { Self.recurs(site, in: $0) }
      ?? byMeaning[meaning]?.first { Self.meansTheSame(site, $0) }
      ?? byKeys[shape.keys]?.first { isInterchangeable(site, $0) }
    if byMeaning[meaning, default: []].count < Self.candidateLimit,
      byMeaning[meaning]?.contains(where: { $0.object === twin?.object }) != true
    {
      byMeaning[meaning, default: []].append(site)
    }
    if twin == nil, byKeys[shape.keys, default: []].count < Self.candidateLimit {
      byKeys[shape.keys, default: []].append(site)
    }
    return twin?.object
  }

  private static func canShare(_ one: Object, _ other: Object) -> Bool {
    let tags = [one, other].compactMap(\.constantTag)
    let sameKeys = Shape(one).keys == Shape(other).keys
    return (sameKeys || Set(tags).count < 2) && one.isCompatible(with: other)
  }

  private static func recurs(_ site: Site, in ancestor: Site) -> Bool {
    guard ancestor.variantValue == nil else { return false }
    let (inner, outer) = (site.object, ancestor.object)
    if inner.tag != nil, inner.tag == outer.tag, sharesVariant(inner, outer) { return true }
    guard inner.hasVariants == outer.hasVariants, outer.keys.count <= 2 * inner.keys.count + 2
    else { return false }
    let link = site.key(under: ancestor)
    let (mine, theirs) = (Shape(inner).keys, Shape(outer).keys)
    let common = mine.intersection(theirs).subtracting([link]).count
    let likeness = Shape(keys: mine.union([link])).likeness(to: Shape(keys: theirs))
    let linkWords = Words(link).singular
    let isRelation =
      linkWords.contains(anyOf: Vocabulary.relations) || linkWords.first?.hasPrefix("sub") == true
    let isNamedAlike = site.words.singular.last == ancestor.words.singular.last
    let needed = mine.contains(link) ? 0 : isRelation || isNamedAlike ? 1 : 5
    return likeness >= 0.6 && common >= needed && canShare(inner, outer)
  }

  /// Whether a tag value means the same keys in both, as in a syntax tree.
  private static func sharesVariant(_ one: Object, _ other: Object) -> Bool {
    func kinds(_ object: Object) -> [(value: String, object: Object)] {
      object.constantTag.map { [($0, object)] } ?? object.variants
    }
    guard one.hasVariants || other.hasVariants else { return false }
    return kinds(one).contains { value, mine in
      kinds(other).contains {
        $0.value == value && Shape($0.object).likeness(to: Shape(mine)) >= 0.6
      }
    }
  }

  private static func meansTheSame(_ site: Site, _ other: Site) -> Bool {
    let (one, two) = (site.object, other.object)
    guard one.hasVariants == two.hasVariants else { return sharesVariant(one, two) }
    let isVague = site.words.ends(withAnyOf: Vocabulary.containers)
    return Shape(one).likeness(to: Shape(two)) >= (isVague ? 0.85 : 0.7) && canShare(one, two)
  }

  /// Under different names, the shape itself must carry the meaning.
  private func isInterchangeable(_ site: Site, _ other: Site) -> Bool {
    let keys = Shape(site.object).keys
    guard site.object.hasVariants == other.object.hasVariants,
      Self.canShare(site.object, other.object)
    else { return false }
    let isCommon = repeats[keys, default: 0] >= 3
    guard let id = site.object.keys.first(where: { Words($0).all == ["id"] }) else {
      return keys.count >= 4 || isCommon || site.parent?.object === other.parent?.object
    }
    // A genre and a country can both be an id and a name, and are still not the same thing.
    let ids = [site, other].map { Set($0.object.examples(under: id).filter { $0.count >= 4 }) }
    return keys.count >= 8 || (keys.count >= 4 && isCommon) || !ids[0].isDisjoint(with: ids[1])
  }
}
