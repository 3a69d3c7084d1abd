import DecantSchema

/// Names an endpoint as a person would name its method: `products`, `product`, `productReviews`,
/// `createProduct`, `searchUsers`, `latestRelease`, `currentUser`.
package struct EndpointNameRule {
  /// A fixed word of a path.
  private struct Step {
    var words: Words
    /// How many parameters follow it.
    var parameters = 0
  }

  private static let adjectives = Set(
    words: """
      active all available default featured historical latest new now pending popular public random \
      recent recommended top trending upcoming
      """)
  private static let selves = Set(words: "current me mine self")
  private static let lookingVerbs = Set(words: "browse explore read retrieve")
  /// With fewer endpoints, a start that most of them share may be chance.
  private static let fewestForHabit = 8

  /// One reply has all of these, so their singular would mislead.
  private static let wholes = Set(words: "details metrics preferences settings statistics stats")

  private let endpoint: Endpoint
  private let isList: Bool
  private var steps: [Step] = []
  /// Whether the first step only says where everything else is, as an account does.
  private var hasScope = false
  private var hasPatch = false
  /// Whether another endpoint gives one of its records, and so needs the singular.
  private var hasRecords = false
  /// Whether its path can be read, as that of an action cannot.
  private var isReadable = false

  /// All the paths of an API, by their outlines, which show its habits.
  package struct Paths {
    let count: Int
    private(set) var methods: [String: Set<String>] = [:]
    /// How many endpoints lie below each start of two segments.
    private(set) var countsUnder: [String: Int] = [:]

    package init(_ endpoints: [Endpoint]) {
      count = endpoints.count
      for endpoint in endpoints {
        methods[endpoint.path.outline, default: []].insert(endpoint.method)
        let segments = endpoint.path.segments
        guard segments.count > 2 else { continue }
        countsUnder[PathTemplate(Array(segments.prefix(2))).outline, default: 0] += 1
      }
    }
  }

  package init(_ endpoint: Endpoint, isList: Bool, among all: Paths) {
    (self.endpoint, self.isList) = (endpoint, isList)
    // `/apis/apps` starts with a root, but `/apis/{id}` with a collection.
    func isBeforeWord(_ segment: PathTemplate.Segment) -> Bool {
      endpoint.path.segments.drop { $0 != segment }.dropFirst().first.map { $0.name == nil } == true
    }
    for segment in endpoint.path.segments {
      let look = SegmentLook(segment.name == nil ? segment.prefix : "_" + segment.suffix)
      if segment.name != nil {
        if !steps.isEmpty { steps[steps.count - 1].parameters += 1 }
      } else if !PathTemplate.isRoot(look.value) || look.isPlural && !isBeforeWord(segment),
        look.value.contains(where: \.isLetter),
        look.value != "index"
      {
        steps.append(Step(words: look.words))
      }
      if look.suffix.hasPrefix(":") { steps.append(Step(words: Words(look.suffix))) }
    }
    let dispatched = [Entry.Field](form: endpoint.path.fixedQuery ?? "").map {
      Step(words: Words($0.value))
    }
    if !dispatched.isEmpty { steps = dispatched }
    let start = PathTemplate(Array(endpoint.path.segments.prefix(2))).outline
    let isCommon =
      all.count >= Self.fewestForHabit && all.countsUnder[start, default: 0] * 5 >= all.count * 3
    hasScope = steps.count > 1 && (steps[0].parameters >= 2 || steps[0].parameters == 1 && isCommon)
    hasRecords = all.methods[endpoint.path.outline + "/{}"] != nil
    isReadable = hasRecords || all.methods[endpoint.path.outline]?.contains("GET") == true
    hasPatch =
      endpoint.method == "PUT"
      && all.methods[endpoint.path.outline]?.contains("PATCH") == true
  }

  /// The names to try, the best first.
  var wishes: [Words] {
    switch endpoint.body.operation {
    case .graphQL(let text, let name, _):
      let document = text.flatMap { GraphQLDocument($0, operation: name) }
      var words = Words(
        name ?? document?.name ?? document?.roots.prefix(2).joined(separator: " and ") ?? "query")
      if words.spelled.count > 1, words.ends(withAnyOf: ["query", "mutation"]) {
        words = Words(spelled: words.spelled.dropLast())
      }
      return [Self.withoutGet(words)]
    case .jsonRPC(let method, _, _):
      let own = Words(
        String(method.split { "._/".contains($0) }.dropFirst().joined(separator: " ")))
      // `eth_` and `aria2.` are on every method, but `get_info` is a name by itself.
      let hasPrefix =
        !own.isEmpty && !Words(method).startsWithVerb && method.contains("_")
        && method != method.lowercased()
      return (hasPrefix ? [own] : []) + [Words(method)]
    case nil:
      let short = name(Array(steps.dropFirst(hasScope ? 1 : 0).suffix(3)))
      let long = name(steps)
      let by = endpoint.path.names.last.map { [short + Words("by") + Words($0)] } ?? []
      return [short, long] + by + [Words(endpoint.method) + long]
    }
  }

  /// What its reply is about, in the singular or the plural: the key for the names of its types.
  package var noun: Words {
    if endpoint.body.operation != nil {
      let root = endpoint.reply.keys.count == 2 ? Words(endpoint.reply.keys[1]) : wishes[0]
      let thing = root.startsWithVerb && root.spelled.count > 1 ? root.droppingFirst() : root
      let end = thing.all.dropFirst().firstIndex { ["by", "to", "from", "for", "in"].contains($0) }
      return Words(spelled: thing.spelled.prefix(end ?? .max))
    }
    let things = steps.filter { !isModifier($0) }
    guard let last = things.last else {
      return steps.last.map { Self.selves.contains($0.words.lowerCamel) ? Words("user") : $0.words }
        ?? Words("response")
    }
    // A list under `/categories/tree` or `/tasks/bulk_create` is still one of those things.
    if let owner = things.dropLast().last, owner.parameters == 0, last.parameters == 0,
      owner.words.singular != owner.words, last.words.singular == last.words,
      isList || Words(last.words.last ?? "").startsWithVerb
    {
      return isList ? owner.words : owner.words.singular
    }
    let words =
      last.words.startsWithVerb && !isThing(last) ? last.words.droppingFirst() : last.words
    let isOne = last.parameters > 0 || endpoint.method == "POST" || last.words != steps.last?.words
    return isList
      ? words.plural : isOne && !words.ends(withAnyOf: Self.wholes) ? words.singular : words
  }

  /// Whether it adds a record to a collection.
  package var creates: Bool { endpoint.body.operation == nil && wishes[0].first == "create" }

  private func isThing(_ step: Step) -> Bool {
    let asks = ["fetch", "find", "get", "list", "lookup", "search"].contains(step.words.first)
    let isCollection =
      step.words.spelled.count > 1 && step.words.last.map(Inflection.isPlural) == true
    return isCollection && isReadable && !asks
      || step.parameters > 0
        && (step.words.last.map(Inflection.isPlural) == true || endpoint.method == "GET" && !asks)
  }

  private func isModifier(_ step: Step) -> Bool {
    step.words.spelled.count == 1
      && (step.words.startsWithVerb || step.words.ends(withAnyOf: Self.selves))
      || isAdjective(step)
  }

  private func isAdjective(_ step: Step) -> Bool {
    step.parameters == 0 && step.words.first.map(Self.adjectives.contains) == true
      && step.words.last.map(Inflection.isPlural) == false
  }

  /// A step that only says to look adds nothing to the name of a call that reads.
  private static func isLooking(_ step: Step) -> Bool {
    step.parameters == 0 && step.words.spelled.count == 1
      && step.words.ends(withAnyOf: lookingVerbs)
  }

  private static func withoutGet(_ words: Words) -> Words {
    ["get", "fetch"].contains(words.first) && words.spelled.count > 1
      ? words.droppingFirst() : words
  }

  private func name(_ steps: [Step]) -> Words {
    guard let last = steps.last else {
      return verb(for: nil) + Words(endpoint.path.names.isEmpty ? "root" : "item")
    }
    let before = steps.dropLast()
    // `/user/repos` and `/me/playlists` are the caller's own.
    let isOwn =
      before.first.map {
        $0.parameters == 0 && ($0.words.all == ["user"] || $0.words.ends(withAnyOf: Self.selves))
      } == true
    let owners = before.dropFirst(isOwn ? 1 : 0).filter { !Self.isLooking($0) }
    func joined(_ steps: some Sequence<Step>) -> Words {
      steps.reduce(Words("")) { $0 + $1.words.singular }
    }
    // `/users/by/name/{name}` is `userByName`.
    if let by = steps.dropFirst().firstIndex(where: { $0.words.all == ["by"] }) {
      let things = name(Array(steps[..<by]))
      let keys = joined(steps[(by + 1)...])
      return (isList ? things.plural : things.singular) + Words("by") + keys
    }
    let subject =
      joined(owners.dropLast())
      + (owners.last.map {
        (isList || $0.words.ends(withAnyOf: Self.wholes)) && $0.parameters == 0
          ? $0.words.plural : $0.words.singular
      }
        ?? Words(""))
    if last.words.spelled.count == 1,
      last.words.ends(withAnyOf: Self.selves)
        || last.words.all == ["user"] && steps.count == 1 && last.parameters == 0
    {
      return verb(for: last) + Words("current") + (subject.isEmpty ? Words("user") : subject)
    }
    if last.words.startsWithVerb, !isThing(last), !["DELETE", "PATCH"].contains(endpoint.method) {
      let isPhrase = last.words.spelled.count > 1 && last.words.all != ["list", "all"]
      if isPhrase { return Self.withoutGet(last.words) }
      if ["get", "list"].contains(last.words.first), !subject.isEmpty { return subject }
      let takesNoObject =
        subject.isEmpty || ["auth", "oauth"].contains(subject.first)
        || last.words.first?.hasPrefix("log") == true
      return last.words + (takesNoObject ? Words("") : subject)
    }
    if isAdjective(last), !subject.isEmpty { return verb(for: last) + last.words + subject }
    let isMany = last.parameters == 0 && isList
    let isOne = last.parameters > 0 || endpoint.method == "POST" && !isList
    let noun =
      isMany && hasRecords && endpoint.method == "GET" && !isAdjective(last)
      ? last.words.plural : isOne ? last.words.singular : last.words
    if let first = owners.first, first.words.startsWithVerb, first.words.spelled.count == 1 {
      return first.words + joined(owners.dropFirst()) + noun
    }
    let owner = joined(owners)
    // `/users/{id}/user-settings` says its owner twice.
    let prefix = noun.all.starts(with: owner.all) && noun.all != owner.all ? Words("") : owner
    return verb(for: last) + Words(isOwn && endpoint.method == "GET" ? "my" : "") + prefix + noun
  }

  private func verb(for last: Step?) -> Words {
    let isCollection = last?.parameters == 0 && last?.words.last.map(Inflection.isPlural) == true
    return switch endpoint.method {
    case "GET": Words("")
    case "POST":
      Words(last?.parameters ?? 0 > 0 ? "update" : isList ? isCollection ? "add" : "" : "create")
    case "PUT": Words(hasPatch || isCollection ? "replace" : "update")
    case "PATCH": Words("update")
    default: Words(endpoint.method)
    }
  }

  /// A name for each. Where two want the same, the shorter path has the first choice.
  package static func names(for rules: [EndpointNameRule], taken: Set<String>) -> [String] {
    var namer = MemberNamer(keys: [], typeName: Words(""), taken: taken.union(Identifier.keywords))
    var used = taken.union(Identifier.keywords)
    var names = rules.map { _ in "" }
    let wishes = rules.map(\.wishes)
    let firstToWish = Dictionary(keepingFirst: zip(wishes.map { $0[0] }, rules))
    for index in rules.indices.sorted(by: { (rules[$0].rank, $0) < (rules[$1].rank, $1) }) {
      let others = rules[index].distinctions(
        of: wishes[index][0], from: firstToWish[wishes[index][0]])
      let valid = (wishes[index] + others).map(\.longLowerCamel).filter(Identifier.isValid)
      names[index] = namer.name(like: valid.first { !used.contains($0) } ?? valid.first ?? "call")
      used.insert(names[index])
    }
    return names
  }

  /// A scope does not make a path longer, and wins a tie.
  private var rank: Int { hasScope ? (steps.count - 1) * 2 : steps.count * 2 + 1 }

  /// For GraphQL documents of one operation: `boardsWithColumns`, by a field that the first one lacks.
  private func distinctions(of wish: Words, from rival: EndpointNameRule?) -> [Words] {
    func fields(_ rule: EndpointNameRule?) -> [Substring] {
      guard case .graphQL(let text?, _, _) = rule?.endpoint.body.operation else { return [] }
      return text.split { !$0.isLetter && !$0.isNumber && $0 != "_" }
    }
    let usual = Set(fields(rival))
    return fields(self).filter { !usual.contains($0) }.map {
      wish + Words("with") + Words(String($0))
    }
  }
}

extension Endpoint {
  /// A name for each by its method and path, as those of a recording get.
  package static func names(for endpoints: [Endpoint], among others: [Endpoint], taken: Set<String>)
    -> [String]
  {
    let all = EndpointNameRule.Paths(others)
    let rules = endpoints.map {
      EndpointNameRule($0, isList: $0.returns?.element != nil, among: all)
    }
    return EndpointNameRule.names(for: rules, taken: taken)
  }
}
