import DecantChecking
import DecantJSON
import DecantSchema
import DecantSources

/// Makes endpoints of the calls that a schema has none for. They have no types yet.
struct EndpointFinder {
  struct Found {
    var endpoint: Endpoint
    var calls: [CallEvidence]

    var isList: Bool { calls.first { $0.call.hasSucceeded }?.isList == true }
  }

  /// On a path that is only a script, these items of the query choose what it does.
  private static let dispatchKeys = Set(
    words: "action cmd command function method module op operationName route")

  private(set) var found: [Found] = []
  /// The calls that do not start with a server's address, which no endpoint could make.
  private(set) var outsiders: [RecordedCall] = []

  init(_ dataset: Dataset) {
    let router = Router(dataset.schema, recording: dataset.recording)
    let known = dataset.schema.api?.endpoints ?? []
    let mask = dataset.recording?.mask ?? Mask()
    var placed: [(server: String?, evidence: CallEvidence)] = []
    for (call, endpoint) in dataset.calls where endpoint == nil {
      guard let (server, segments) = router.place(of: call.location) else {
        outsiders.append(call)
        continue
      }
      let evidence = CallEvidence(call, segments: segments, mask: mask)
      evidence.declared.merge(Self.names(in: segments, by: known.filter { $0.server == server })) {
        $1
      }
      placed.append((server, evidence))
    }
    for same in placed.grouped(by: \.server) {
      addEndpoints(of: same.map(\.evidence), at: same[0].server, beside: known, mask: mask)
    }
    found = Self.sorted(found)
  }

  private mutating func addEndpoints(
    of calls: [CallEvidence], at server: String?, beside known: [Endpoint], mask: Mask
  ) {
    let groups = PathRule.groups(of: calls, mask: mask)
    let rule = ParameterRule(groups)
    for group in groups {
      let (path, parameters) = rule.template(of: group)
      let reasons = group.reasons.sorted(by: <).map { "\(path.segments[$0].name ?? "") \($1)" }
      let isScript = Self.isScript(path)
      let kinds = group.calls.grouped { Kind($0.call, isScript: isScript, mask: mask) }
      for calls in Self.withoutMistakes(kinds, beside: known) {
        let call = calls[0].call
        var endpoint = Endpoint(name: "", method: call.method, path: path)
        endpoint.path.fixedQuery = Kind(call, isScript: isScript, mask: mask).fixedQuery
        endpoint.server = server
        endpoint[.path] = parameters
        endpoint.body = call.operation.map { .operation($0.kind, arguments: []) } ?? .none
        endpoint.summary = calls.lazy.compactMap(\.call.entry.summary).first
        endpoint.reason = reasons.isEmpty ? nil : reasons.joined(separator: "; ")
        found.append(Found(endpoint: endpoint, calls: calls))
      }
    }
  }

  private static func sorted(_ found: [Found]) -> [Found] {
    let methods = ["GET", "POST", "PUT", "PATCH", "DELETE"]
    let keys = found.enumerated().map { index, item in
      // A record comes right after its list, and before what hangs under it.
      let path = item.endpoint.path.outline.replacing("{}", with: " ").replacing("/", with: "\t")
      let method = methods.firstIndex(of: item.endpoint.method) ?? methods.count
      return (path, method, item.calls[0].call.operation?.label ?? "", index)
    }
    return found.indices.sorted { keys[$0] < keys[$1] }.map { found[$0] }
  }

  /// What tells endpoints of one path apart.
  private struct Kind: Hashable {
    var method: String
    var operation: Endpoint.Operation?
    var fixedQuery: String?

    init(_ call: RecordedCall, isScript: Bool, mask: Mask) {
      method = call.method
      operation = call.operation?.kind.identity
      let items = call.location.query.filter {
        dispatchKeys.contains($0.name) && Words($0.value).first?.first?.isLetter == true
          && !mask.hides($0.value)
      }
      fixedQuery =
        isScript && operation == nil && !items.isEmpty
        ? items.sorted { $0.name > $1.name }.formText : nil
    }
  }

  private static func isScript(_ path: PathTemplate) -> Bool {
    guard let last = path.segments.last else { return true }
    let look = SegmentLook(last.prefix)
    return last.name == nil
      && (look.suffix.hasPrefix(".") && look.suffix != ".json" || PathTemplate.isRoot(look.value)
        || ["graphql", "query", "gql"].contains(look.value))
  }

  /// A document that the server refused is no endpoint if another for that operation is.
  private static func withoutMistakes(_ kinds: [[CallEvidence]], beside known: [Endpoint])
    -> [[CallEvidence]]
  {
    func works(_ calls: [CallEvidence]) -> Bool { calls.contains { !$0.call.hasFailed } }
    var labels = Set(kinds.filter(works).compactMap { $0[0].call.operation?.label })
    labels.formUnion(known.compactMap { $0.body.operation?.document?.label })
    return kinds.filter {
      works($0) || $0[0].call.operation.map { labels.insert($0.label).inserted } ?? true
    }
  }

  /// The parameters that known endpoints have on the way that a path takes.
  private static func names(in segments: [String], by known: [Endpoint]) -> [Int: String] {
    var names: [Int: String] = [:]
    var paths = known.map { ($0.path.segments, $0[.path]) }
    for (depth, text) in segments.enumerated() {
      paths.removeAll { $0.0.count <= depth }
      let literal = paths.filter { $0.0[depth].name == nil && $0.0[depth].prefix == text }
      let look = SegmentLook(text)
      guard literal.isEmpty, !look.isReserved else {
        paths = literal
        continue
      }
      paths.removeAll { $0.0[depth].name == nil }
      // Whether a word can stand there is known only where others follow the parameter.
      let isOnTheWay = depth + 1 < segments.count && !look.isPlural
      guard let name = paths.first?.0[depth].name, look.isID || look.isNumberedWord || isOnTheWay
      else { break }
      names[depth] = name
    }
    return names
  }
}

extension Check {
  /// The verdict, which also lists the endpoints that the schema does not have.
  package init(findingEndpoints dataset: Dataset) throws {
    let finder = EndpointFinder(dataset)
    let strangers = finder.outsiders.grouped { "\($0.method) \($0.location.path)" }
    try self.init(
      dataset,
      newEndpoints: finder.found.map { ($0.endpoint.label, $0.calls.count) }
        + strangers.map {
          ("\($0[0].method) \($0[0].location.origin)\($0[0].location.path)", $0.count)
        })
  }
}
