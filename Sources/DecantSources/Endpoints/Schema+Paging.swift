import DecantSchema

/// What a spec says of an endpoint's pages, beyond its types.
package struct StatedPaging {
  package var hasLinkHeader = false
  /// By the key of a parameter: its default, or else its least value.
  package var starts: [String: Int] = [:]

  package init() {}
}

extension Schema {
  /// Gives paging to the new endpoints that have pages, and drops any that no longer fits. Returns
  /// what the user could act on.
  package mutating func settlePaging(
    of newcomers: Set<String>, calls: [String: [RecordedCall]] = [:],
    stated: [String: StatedPaging] = [:]
  ) -> [String] {
    var endpoints: [Endpoint] { api?.endpoints ?? [] }
    var advice: [String] = []
    let (types, supports) = (typesByName, makePagingTest())
    for var endpoint in endpoints {
      guard let paging = endpoint.paging, !supports(paging, endpoint) else { continue }
      endpoint.paging = nil
      api?[endpoint: endpoint.name] = endpoint
      advice.append(
        "dropped the paging of \(endpoint.name), since its reply no longer has what that names")
    }
    let rules = endpoints.filter { $0.paging == nil }.compactMap {
      endpoint -> (Endpoint, PagingRule)? in
      guard calls[endpoint.name] != nil || stated[endpoint.name] != nil else { return nil }
      let rule = PagingRule(
        endpoint, calls: calls[endpoint.name] ?? [], stated: stated[endpoint.name], types: types)
      return rule.map { (endpoint, $0) }
    }
    let habits = endpoints.compactMap(\.paging) + rules.compactMap { $1.paging(habits: []) }
    var namer = MemberNamer(
      keys: [], typeName: Words(""),
      taken: API.ownMembers.union(endpoints.flatMap { [$0.name, $0.pagedName ?? ""] }))
    for (var endpoint, rule) in rules {
      guard let paging = rule.paging(habits: habits), supports(paging, endpoint) else {
        continue
      }
      guard newcomers.contains(endpoint.name) else {
        // The user may have taken it out, so it is only offered.
        if rule.paging(habits: []) != nil {
          advice.append(
            "\(endpoint.name) seems to have pages, by \(paging.style); if so, give it \"paging\"")
        }
        continue
      }
      endpoint.paging = paging
      let words = Words(endpoint.name)
      let isPlural = words.spelled.count > 1 && words.last.map(Inflection.isPlural) == true
      let things = words.spelled.dropFirst().drop { ["a", "an", "the"].contains($0.lowercased()) }
      let verbal =
        isPlural
        ? Words(words.first ?? "") + Words("all") + Words(spelled: things)
        : words + Words("results")
      let name = namer.name(
        like: words.startsWithVerb ? verbal.lowerCamel : endpoint.pagedName ?? "")
      if name != endpoint.pagedName { endpoint.paging?.name = name }
      api?[endpoint: endpoint.name] = endpoint
    }
    return advice
  }
}
