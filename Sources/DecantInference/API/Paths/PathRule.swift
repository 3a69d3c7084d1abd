import DecantSchema
import DecantSources

/// Tells the parameters of paths from their fixed words, and so groups calls.
///
/// It walks the paths as a tree. At each fork, every segment is judged with all the calls that pass
/// through it, and those that are parameters become one branch. So `/users/ann` and `/users/bob/repos`
/// help each other: the first reply has `"login": "ann"`, and `bob` stands where `ann` does.
struct PathRule {
  /// Calls whose paths are one template.
  struct Group {
    var segments: [PathTemplate.Segment] = []
    /// By position, why each parameter is one.
    var reasons: [Int: String] = [:]
    var calls: [CallEvidence]
  }

  private struct Branch {
    var look: SegmentLook
    var calls: [CallEvidence]
    var reason: String?
  }

  /// People, and what they found and name themselves.
  private static let namedCollections = Set(
    words: """
      authors channels members orgs organizations owners packages people profiles projects teams \
      users workspaces
      """)
  /// What a resource often has under it.
  private static let usualParts = Set(
    words: """
      account active admin auth avatar billing config configuration detail email history info meta \
      metadata overview password profile public private read state status usage user
      """)
  /// Replies that are read for each segment. More would say the same.
  private static let sampleLimit = 12

  /// The share of their keys that two replies of one endpoint have in common, as in ``SharingRule``.
  private static let likeShare = 0.6
  /// More words than this at one fork are more than anyone would write routes for.
  private static let mostRoutes = 8
  /// From this length on, an id is generated and tells nothing about the words beside it.
  private static let shortestGeneratedID = 16
  /// A word is compared with so many others, so that the cost stays linear.
  private static let mostSiblings = 32

  static func groups(of calls: [CallEvidence], mask: Mask) -> [Group] {
    var done: [Group] = []
    var pending = [Group(calls: calls)]
    while let group = pending.popLast() {
      let depth = group.segments.count
      let ending = group.calls.filter { $0.segments.count == depth }
      if !ending.isEmpty {
        done.append(Group(segments: group.segments, reasons: group.reasons, calls: ending))
      }
      let rule = PathRule(group: group, depth: depth, lists: ending.prefix(sampleLimit), mask: mask)
      pending += rule.forks().reversed()
    }
    return done
  }

  private let group: Group
  private let depth: Int
  /// The calls that end just before the fork.
  private let lists: ArraySlice<CallEvidence>
  private let mask: Mask

  /// The fixed word before the fork.
  private var parent: SegmentLook? {
    group.segments.last.flatMap { $0.name == nil ? SegmentLook($0.prefix) : nil }
  }

  private func forks() -> [Group] {
    let passing = group.calls.filter { $0.segments.count > depth }
    var branches = passing.grouped { $0.segments[depth] }.map {
      Branch(look: $0[0].looks[depth], calls: $0)
    }
    for index in branches.indices { branches[index].reason = ownReason(of: branches[index]) }
    let parameters = branches.filter { $0.reason != nil }
    let named = Array(parameters.filter(hasName).prefix(Self.mostSiblings))
    let open = branches.indices.filter { branches[$0].reason == nil && mayVary(branches[$0]) }
    let words = open.map { branches[$0] }
    for index in open {
      if standsAmong(named, branches[index]) {
        branches[index].reason = "stands where other calls have a name"
      } else if parameters.isEmpty && varies(branches[index], among: words)
        || isPartOfPair(branches[index], among: words)
      {
        branches[index].reason = "varies among replies of one shape"
      }
    }
    return branches.grouped {
      $0.reason == nil ? $0.calls[0].segments[depth] : "{}" + $0.look.suffix
    }.map { same in
      var fork = Group(
        segments: group.segments, reasons: group.reasons, calls: same.flatMap(\.calls))
      fork.reasons[depth] = same[0].reason
      fork.segments.append(
        same[0].reason == nil
          ? .init(same[0].calls[0].segments[depth]) : .init(name: "", suffix: same[0].look.suffix))
      return fork
    }
  }

  /// Whether a parameter's value is one that a person chose, so that a word could stand there too.
  private func hasName(_ branch: Branch) -> Bool {
    let value = branch.look.value
    guard value != branch.calls[0].declared[depth] else { return false }
    return !branch.look.isID || value.contains("@")
      || value.contains(where: \.isLetter) && value.count < Self.shortestGeneratedID
  }

  private func standsAmong(_ named: [Branch], _ branch: Branch) -> Bool {
    let verdicts = named.map { areAlike(branch, $0) }
    if verdicts.contains(true) { return true }
    return !named.isEmpty && !branch.look.isPlural && !verdicts.contains(false)
  }

  private func mayVary(_ branch: Branch) -> Bool {
    // Whoever marks one parameter of a path marks them all.
    depth > 0 && branch.calls.allSatisfy(\.call.entry.parameterNames.isEmpty)
      && !branch.look.isReserved && !isVersion(branch)
      && !Self.usualParts.contains(branch.look.value)
  }

  private func isVersion(_ branch: Branch) -> Bool {
    let value = branch.look.value
    let followsRoot = parent.map { PathTemplate.isRoot($0.value) } ?? (depth == 0)
    let leadsOn = branch.calls.allSatisfy { $0.segments.count > depth + 1 }
    let isDay = value.count == 10 && value.hasPrefix("20") && value.count { $0 == "-" } == 2
    return PathTemplate.isVersion(value) && parent?.isPlural != true
      || followsRoot && leadsOn && (value.count == 1 && Int(value) != nil || isDay)
  }

  /// Why a segment is a parameter, whatever stands beside it.
  private func ownReason(of branch: Branch) -> String? {
    let look = branch.look
    let samples = branch.calls.prefix(Self.sampleLimit)
    if branch.calls.contains(where: { $0.declared[depth] != nil }) { return "was declared" }
    guard !isVersion(branch) else { return nil }
    if look.isID || look.isNumberedWord && parent?.isPlural == true { return "looks like an id" }
    guard depth > 0, !look.isReserved else { return nil }
    let ending = branch.calls.lazy.filter { $0.segments.count == depth + 1 }.prefix(
      Self.sampleLimit)
    let isAfterPlural = parent?.isPlural == true
    for call in ending where !call.isList {
      let own = call.echoes(of: look.value).filter {
        $0.holder == nil && !Vocabulary.tags.contains($0.key)
      }
      if own.contains(where: { $0.isIdentity || isAfterPlural }) {
        return "comes back in the reply"
      }
    }
    guard mayVary(branch) else { return nil }
    if !look.isPlural, mask.namesPerson(look.value) { return "is a user's name" }
    if lists.contains(where: {
      $0.isList && $0.echoes(of: look.value).contains { $0.holder == nil && $0.isIdentity }
    }) {
      return "is one of the list's records"
    }
    let isRepeated = samples.contains { call in
      call.echoes(of: look.value).contains {
        $0.isIdentity
          || $0.key.isEmpty && look.words.spelled.count > 1 && call.segments.count > depth + 1
      }
    }
    if isAfterPlural, isRepeated, !look.isPlural || ending.isEmpty {
      return "comes back in the reply"
    }
    guard !look.isPlural, !look.words.startsWithVerb else { return nil }
    if isAfterPlural,
      ending.contains(where: { ["DELETE", "PATCH", "PUT"].contains($0.call.method) })
    {
      return "names what is changed in a collection"
    }
    let leadsOn = samples.contains {
      $0.looks.dropFirst(depth + 1).prefix(2).contains(where: \.isPlural)
    }
    // After an owner's name comes that of what they own.
    let isOwned =
      followsName && !samples[0].looks[depth - 1].isID && isRepeated && leadsOn
    let isNamed = Self.namedCollections.contains(parent?.value ?? "") && leadsOn
    return isOwned || isNamed ? "names one of a collection" : nil
  }

  /// Nil if the two were never called in the same way with success.
  private func areAlike(_ one: Branch, _ other: Branch) -> Bool? {
    var verdict: Bool?
    for mine in one.calls.prefix(Self.sampleLimit) {
      for theirs in other.calls.prefix(Self.sampleLimit) {
        verdict = areAlike(mine, theirs, from: depth + 1) ?? verdict
        if verdict == true { return true }
      }
    }
    return verdict
  }

  /// Nil unless their paths agree from a position on, and both have a reply to compare.
  private func areAlike(_ mine: CallEvidence, _ theirs: CallEvidence, from start: Int) -> Bool? {
    guard mine.call.method == theirs.call.method,
      mine.outline.dropFirst(start) == theirs.outline.dropFirst(start),
      let left = mine.shape, let right = theirs.shape
    else { return nil }
    return mine.isList == theirs.isList && left.likeness(to: right) >= Self.likeShare
  }

  /// Lists of one shape under different words are usually different lists, as `/movies/popular` and
  /// `/movies/upcoming` are, unless there are more than anyone would write routes for.
  private func varies(_ branch: Branch, among words: [Branch]) -> Bool {
    guard !branch.look.isPlural || words.count > Self.sampleLimit, !branch.look.words.startsWithVerb
    else {
      return false
    }
    let twins = words.prefix(Self.mostSiblings).count {
      $0.look.value != branch.look.value && areAlike(branch, $0) == true
    }
    let ending = branch.calls.first { $0.segments.count == depth + 1 }
    guard let ending else { return twins >= (parent == nil ? 2 : 1) }
    if ending.isList || parent == nil { return twins >= Self.mostRoutes }
    return twins >= (parent?.isPlural == true ? 1 : 2)
  }

  /// An owner and what they own change together, as in `/apple/swift/issues` and `/kean/nuke/issues`.
  /// Fixed words do not: each would come after several others.
  private func isPartOfPair(_ branch: Branch, among words: [Branch]) -> Bool {
    let isOwner = parent?.isPlural == true
    guard isOwner || followsName, !branch.look.words.startsWithVerb else { return false }
    let start = isOwner ? depth : depth - 1
    func leadsOn(_ call: CallEvidence) -> Bool {
      call.segments.count > start + 2 && !call.looks[start + 1].isID
        && !call.looks[start...start + 1].contains { $0.isPlural || $0.isReserved }
    }
    func arePair(_ mine: CallEvidence, _ theirs: CallEvidence) -> Bool {
      mine.segments[start] != theirs.segments[start]
        && mine.segments[start + 1] != theirs.segments[start + 1]
        && areAlike(mine, theirs, from: start + 2) == true
    }
    let own = branch.calls.prefix(Self.sampleLimit).filter(leadsOn)
    return words.prefix(Self.mostSiblings).contains { other in
      other.calls.prefix(Self.sampleLimit).filter(leadsOn).contains { theirs in
        own.contains { arePair($0, theirs) }
      }
    }
  }

  /// Whether the fork comes after a collection and a parameter.
  private var followsName: Bool {
    depth >= 2 && parent == nil && group.segments[depth - 2].name == nil
  }
}
