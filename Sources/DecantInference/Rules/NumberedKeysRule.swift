import DecantSchema

/// Keys that count up from 0 or 1 are the slots of an array. Families with the same numbers are
/// the fields of one element.
///
/// Reading skips blank slots. So an element is a struct that holds its own number, unless that number
/// is no more than its place in the array.
enum NumberedKeysRule {
  struct Family {
    var pattern: KeyPattern
    /// In numeric order.
    var keys: [String]
    var first: Int
    var slots: [Observation]
    /// Whether a plain array of its values would lose what their numbers say.
    var needsNumbers = false

    /// How many records had something in each slot.
    var filled: [Int] { slots.map(\.filled) }
  }

  static let reasonForNumbers = "numbered keys whose numbers matter"

  /// Two keys are a pair, such as `address1` and `address2`, rather than a list.
  private static let fewestSlots = 3
  /// Their numbers are part of a name or a rank, and an empty one must keep its place.
  private static let unfoldable = Set(words: "addr address admin h ipv level line md pm sha street")

  /// Groups of parallel families, each with its leading family first.
  static func groups(in object: ObjectEvidence) -> [[Family]] {
    var groups: [[Family]] = []
    let all = families(in: object)
    let ranked = all.enumerated().sorted {
      ($1.element.filled.reduce(0, +), $0.offset) < ($0.element.filled.reduce(0, +), $1.offset)
    }
    for (_, family) in ranked {
      if let index = groups.firstIndex(where: { follows(family, $0[0]) }) {
        groups[index].append(family)
      } else {
        groups.append([family])
      }
    }
    let order = Dictionary(keepingFirst: object.keys.enumerated().map { ($1, $0) })
    return groups.map { group in
      guard group.count > 1 else {
        var lone = group[0]
        lone.needsNumbers = needsNumbers(lone, beside: all)
        return [lone]
      }
      // Among families that are equally full, the one that the wire lists first leads.
      let listed = group.sorted { order[$0.keys[0]] ?? 0 < order[$1.keys[0]] ?? 0 }
      let leads = listed.dropFirst().allSatisfy { follows($0, listed[0]) }
      return leads ? listed : [group[0]] + listed.filter { $0.pattern != group[0].pattern }
    }
  }

  static func families(in object: ObjectEvidence) -> [Family] {
    var patterns: [KeyPattern] = []
    var members: [KeyPattern: [(digits: Substring, key: String)]] = [:]
    for key in object.keys {
      for digits in key.digitRuns {
        let pattern = KeyPattern(
          prefix: String(key[..<digits.startIndex]), suffix: String(key[digits.endIndex...]))
        if members[pattern] == nil { patterns.append(pattern) }
        members[pattern, default: []].append((digits, key))
      }
    }
    var claimed: Set<String> = []
    return patterns.compactMap { pattern in
      guard let family = family(pattern, members[pattern] ?? [], in: object),
        claimed.isDisjoint(with: family.keys)
      else { return nil }
      claimed.formUnion(family.keys)
      return family
    }
  }

  private static func family(
    _ pattern: KeyPattern, _ members: [(digits: Substring, key: String)], in object: ObjectEvidence
  ) -> Family? {
    guard members.count >= fewestSlots, KeyPattern(pattern.description) == pattern,
      !(Words(pattern.prefix) + Words(pattern.suffix)).isEmpty,
      !Words(pattern.prefix).ends(withAnyOf: unfoldable)
    else { return nil }
    let numbered = members.map { (number: Int($0.digits) ?? -1, key: $0.key) }.sorted { $0 < $1 }
    let first = numbered[0].number
    guard first == 0 || first == 1,
      numbered.map(\.number) == Array(first..<first + members.count)
    else { return nil }
    let slots = numbered.compactMap { object[$0.key] }
    let kinds = Set(slots.flatMap(\.kinds))
    guard kinds.count <= 1 || kinds == [.number, .text] else { return nil }
    var padded = pattern
    padded.digits = members.map(\.digits.count).min() ?? 1
    // The keys are written back from the pattern, which has one way of padding.
    guard numbered.allSatisfy({ padded.key($0.number) == $0.key }) else { return nil }
    return Family(pattern: padded, keys: numbered.map(\.key), first: first, slots: slots)
  }

  /// Whether the family has the leader's numbers, and never a value where the leader has none.
  private static func follows(_ family: Family, _ leader: Family) -> Bool {
    family.first == leader.first && family.keys.count == leader.keys.count
      && zip(family.slots, leader.keys).allSatisfy { $0.alwaysCame(with: $1) }
      && (!leader.slots.contains(where: \.hasFillers) || leader.slots.allSatisfy(isTextOrNull))
  }

  private static func isTextOrNull(_ slot: Observation) -> Bool {
    slot.texts.count + slot.nulls == slot.count
  }

  /// The numbers matter after a gap, for answers and readings (the second is the second even when
  /// the first is missing), and for finding a value's partner in another family.
  private static func needsNumbers(_ family: Family, beside all: [Family]) -> Bool {
    let values = Observation.summary(of: family.slots)
    let hasGap = zip(family.slots.dropFirst(), family.keys).contains { !$0.alwaysCame(with: $1) }
    let hasPartner = all.contains {
      $0.pattern != family.pattern && (meets(family, $0) || meets($0, family))
    }
    return hasGap || hasPartner || values.hasFillers || values.texts.allAre(.number)
      || values.texts.allAre(.flag) || !values.kinds.isDisjoint(with: [.number, .bool])
  }

  private static func meets(_ family: Family, _ other: Family) -> Bool {
    family.first == other.first && family.keys.count == other.keys.count
      && zip(family.slots, other.keys).contains { $0.companions?.contains($1) == true }
  }
}
