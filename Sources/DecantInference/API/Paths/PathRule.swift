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

  /// Collections whose members go by names.
  private static let namedCollections = Set(
    words:
      "channels orgs organizations packages people profiles projects repos teams users workspaces")
  /// What a resource often has under it.
  private static let usualParts = Set(
    words: """
      account active admin auth avatar billing config configuration detail email history info meta \
      metadata overview password profile public private read state status usage user
      """)
  /// Replies that are read for each segment. More would say the same.
  private static let sampleLimit = 12

  static func groups(of calls: [CallEvidence]) -> [Group] {
    var (done, pending) = ([Group](), [Group(calls: calls)])
    while let group = pending.popLast() {
      let depth = group.segments.count
      let ending = group.calls.filter { $0.segments.count == depth }
      if !ending.isEmpty {
        done.append(Group(segments: group.segments, reasons: group.reasons, calls: ending))
      }
      pending += PathRule(group: group, depth: depth, lists: ending.prefix(sampleLimit)).forks()
        .reversed()
    }
    return done
  }

  private let group: Group
  private let depth: Int
  /// The calls that end just before the fork.
  private let lists: ArraySlice<CallEvidence>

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
    let named = parameters.filter { $0.look.value != $0.calls[0].declared[depth] }.filter {
      !$0.look.isID || $0.look.value.contains { $0.isLetter } && $0.look.value.count < 16
    }
    let words = branches.filter { $0.reason == nil && mayVary($0) }
    for index in branches.indices where branches[index].reason == nil && mayVary(branches[index]) {
      let branch = branches[index]
      if !named.isEmpty,
        named.prefix(Self.sampleLimit).allSatisfy({ areAlike(branch, $0) != false })
          || named.contains(where: { areAlike(branch, $0) == true }),
        !branch.look.isPlural || named.contains(where: { areAlike(branch, $0) == true })
      {
        branches[index].reason = "stands where other calls have a name"
      } else if parameters.isEmpty, varies(branch, among: words) {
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
    let (look, samples) = (branch.look, branch.calls.prefix(Self.sampleLimit))
    if branch.calls.contains(where: { $0.declared[depth] != nil }) { return "was declared" }
    guard !isVersion(branch) else { return nil }
    if look.isID { return "looks like an id" }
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
    let collection = group.segments.last { $0.name == nil }?.prefix ?? ""
    let leadsOn = samples.contains {
      $0.looks.dropFirst(depth + 1).prefix(2).contains(where: \.isPlural)
    }
    // After an owner's name comes that of what they own: `/repos/apple/swift/issues`.
    let isOwned =
      parent == nil && depth >= 2 && group.segments[depth - 2].name == nil
      && !samples[0].looks[depth - 1].isID
      && (collection == "repos"
        || isRepeated && samples.contains { $0.looks.dropFirst(depth + 1).first?.isPlural == true })
    let isNamed =
      parent != nil && Self.namedCollections.contains(collection)
      && (leadsOn || collection == "repos")
    return isOwned || isNamed ? "names one of a collection" : nil
  }

  /// Nil if the two were never called in the same way with success.
  private func areAlike(_ one: Branch, _ other: Branch) -> Bool? {
    func tail(_ call: CallEvidence) -> [String] {
      [call.call.method] + call.looks.dropFirst(depth + 1).map { $0.isID ? "" : $0.value }
    }
    var verdict: Bool?
    for mine in one.calls.prefix(4) {
      for theirs in other.calls.prefix(Self.sampleLimit) where tail(mine) == tail(theirs) {
        guard let left = mine.shape, let right = theirs.shape else { continue }
        if mine.isList == theirs.isList, left.likeness(to: right) >= 0.6 { return true }
        verdict = false
      }
    }
    return verdict
  }

  /// Lists of one shape under different words are usually different lists, as `/movies/popular` and
  /// `/movies/upcoming` are, unless there are more than anyone would write routes for.
  private func varies(_ branch: Branch, among words: [Branch]) -> Bool {
    guard !branch.look.isPlural || words.count > 12, !branch.look.words.startsWithVerb else {
      return false
    }
    let twins = words.prefix(32).count {
      $0.look.value != branch.look.value && areAlike(branch, $0) == true
    }
    let ending = branch.calls.first { $0.segments.count == depth + 1 }
    guard let ending else { return twins >= (parent == nil ? 2 : 1) }
    return twins >= (ending.isList || parent == nil ? 8 : parent?.isPlural == true ? 1 : 2)
  }
}
