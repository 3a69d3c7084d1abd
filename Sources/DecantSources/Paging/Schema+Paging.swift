import DecantSchema

/// What a spec says of an endpoint's pages, beyond its types.
package struct StatedPaging {
  package var hasLinkHeader = false
  /// By the key of a parameter: its default, or else its least value.
  package var starts: [String: Int] = [:]

  package init() {}
}

extension Schema {
  /// Gives paging to the new endpoints that have pages, corrects what the evidence contradicts, and
  /// drops what no longer fits. Returns what the user could act on.
  ///
  /// - Parameters:
  ///   - newcomers: Known endpoints that count as new, since their replies had no type before.
  ///   - calls: What was recorded, by the endpoint's name.
  ///   - stated: What a spec says, by the endpoint's name.
  ///   - outdated: The endpoints whose paging the spec has changed.
  ///   - old: The schema before this evidence changed it.
  package mutating func settlePaging(
    of newcomers: Set<String> = [], calls: [String: [RecordedCall]] = [:],
    stated: [String: StatedPaging] = [:], outdated: Set<String> = [], since old: Schema?
  ) -> [String] {
    guard let api else { return [] }
    var settlement = PagingSettlement(self, api: api, calls: calls, stated: stated)
    let former = Dictionary(keepingFirst: (old?.api?.endpoints ?? []).map { ($0.name, $0) })
    let endpoints = api.endpoints.map { endpoint in
      settlement.settle(
        endpoint, former: newcomers.contains(endpoint.name) ? nil : former[endpoint.name],
        isOutdated: outdated.contains(endpoint.name))
    }
    self.api?.endpoints = endpoints
    if stated.isEmpty {
      let found = zip(api.endpoints, endpoints).filter { $0.paging != $1.paging }
      allowLastPages(of: found.map(\.1))
    }
    return settlement.notes
  }

  /// A recording may have ended before its list did. The last page often has no cursor, nor the object
  /// around it.
  private mutating func allowLastPages(of endpoints: [Endpoint]) {
    let types = typesByName
    var names: [String: Set<String>] = [:]
    for endpoint in endpoints {
      guard let paging = endpoint.paging, [.url, .cursor].contains(paging.style),
        let root = endpoint.returns, let next = PropertyPath(paging.next, from: root, types: types),
        let items = PropertyPath(paging.items, from: root, types: types)
      else { continue }
      let shared = zip(next.steps, items.steps).prefix { $0.name == $1.name }.count
      let owners = [root] + next.steps.map(\.type)
      for (owner, step) in zip(owners, next.steps).dropFirst(shared) {
        guard let name = owner.leafName.flatMap({ types[$0]?.declaredName }) else { continue }
        names[name, default: []].insert(step.name)
      }
    }
    updateProperties { type, property in
      guard names[type.declaredName]?.contains(property.name) == true, property.isRequired else {
        return
      }
      property.wire = .optional(property.wire)
    }
  }
}

/// Settles the paging of one endpoint after another, and keeps the notes.
private struct PagingSettlement {
  /// How many endpoints a note names.
  private static let mostNames = 8

  private let rules: [String: PagingRule]
  /// Where the recorded lists have the next page's address.
  private let addressPaths: Set<String>
  private let supports: (Paging, Endpoint) -> Bool
  private var namer: MemberNamer
  private var changes: [String] = []
  private var undecided: [String] = []

  init(_ schema: Schema, api: API, calls: [String: [RecordedCall]], stated: [String: StatedPaging])
  {
    let types = schema.typesByName
    let all = api.endpoints.compactMap { endpoint -> PagingRule? in
      guard calls[endpoint.name] != nil || stated[endpoint.name] != nil else { return nil }
      return PagingRule(
        endpoint, of: schema, types: types, calls: calls[endpoint.name] ?? [],
        stated: stated[endpoint.name])
    }
    rules = Dictionary(keepingFirst: all.map { ($0.endpoint.name, $0) })
    addressPaths = Set(all.compactMap(\.paging).filter { $0.style == .url }.compactMap(\.next))
    supports = schema.makePagingTest()
    namer = MemberNamer(
      keys: [], typeName: Words(""),
      taken: API.ownMembers.union(api.endpoints.flatMap { [$0.name, $0.pagedName ?? ""] }))
  }

  var notes: [String] {
    guard !undecided.isEmpty else { return changes }
    var names = Array(undecided.prefix(Self.mostNames))
    if names.count < undecided.count { names.append("\(undecided.count - names.count) more") }
    let remedy = "record a first page and the one after it, and run `decant infer --update`"
    return changes + ["nothing showed how the pages of \(names.listed) go on; \(remedy)"]
  }

  /// - Parameter former: The endpoint as the user has had it. Nil if it is new.
  mutating func settle(_ endpoint: Endpoint, former: Endpoint?, isOutdated: Bool) -> Endpoint {
    var endpoint = endpoint
    let rule = rules[endpoint.name]
    let found = (rule?.paging ?? rule?.paging(withAddressAtOneOf: addressPaths)).flatMap {
      supports($0, endpoint) ? $0 : nil
    }
    if let old = endpoint.paging {
      let fits = supports(old, endpoint)
      let isOfButtons =
        endpoint.returns != nil && rule?.shape.items.text != old.items && old.isOfSideList
      guard !fits || isOutdated || isOfButtons || rule?.contradicts(old) == true else {
        return endpoint
      }
      endpoint.paging = found
      endpoint.paging?.name = old.name
      let cause = fits ? "it would lose or repeat items" : "it no longer has what that names"
      changes.append(
        "\(found == nil ? "dropped" : "corrected") the paging of \(endpoint.name), since \(cause)")
    } else if let found {
      if let former, !found.isNew(to: former) {
        // The user may have taken it out, so it is only offered.
        if rule?.paging != nil, rule?.stated == nil {
          changes.append(
            "\(endpoint.name) seems to have pages; if so, give it \"paging\": \(found.bare.fileValue)"
          )
        }
        return endpoint
      }
      endpoint.paging = found
      name(&endpoint)
    }
    if endpoint.paging == nil, rule?.seemsPaged == true { undecided.append(endpoint.name) }
    return endpoint
  }

  /// `products` gives `allProducts`, `listProducts` gives `listAllProducts`, and `search` gives
  /// `searchResults`.
  private mutating func name(_ endpoint: inout Endpoint) {
    let words = Words(endpoint.name)
    let isPlural = words.spelled.count > 1 && words.last.map(Inflection.isPlural) == true
    let things = words.spelled.dropFirst().drop { ["a", "an", "the"].contains($0.lowercased()) }
    let verbal =
      isPlural
      ? Words(words.first ?? "") + Words("all") + Words(spelled: things)
      : words + Words("results")
    let name = namer.name(like: words.startsWithVerb ? verbal.lowerCamel : endpoint.pagedName ?? "")
    if name != endpoint.pagedName { endpoint.paging?.name = name }
  }
}

extension Paging {
  /// Whether its parameter is one that the endpoint lacked, so that nobody can have removed this paging.
  fileprivate func isNew(to former: Endpoint) -> Bool {
    guard let parameter, former.body.type == nil else { return false }
    return !former.options.contains { $0.key == parameter }
  }

  fileprivate var isOfSideList: Bool {
    let names = items?.split(separator: ".") ?? []
    return names.count > 1 && names.contains { PagingWords.sideLists.contains(String($0)) }
  }

  fileprivate var bare: Paging {
    var paging = self
    paging.reason = nil
    return paging
  }
}
