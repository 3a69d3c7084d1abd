import DecantChecking
import DecantJSON
import DecantSchema
import DecantSources

/// A schema, changed just enough to describe the calls of a recording. It may have had no API at all.
///
/// ``EndpointFinder`` adds the endpoints that are new. Then the values of each ``API/Payload`` go
/// through ``Widening`` as a document's would: all replies at once, so that they share their types, and
/// the failures and each request by themselves, so that those never loosen a model.
struct APIWidening {
  private(set) var schema: Schema
  /// What the user could act on.
  private(set) var advice: [String] = []
  private(set) var renames: [Drift] = []
  private let options: Widening.Options
  /// The endpoints that were added, with what their replies are about.
  private var newcomers: [String: EndpointNameRule] = [:]
  private var calls: [String: [RecordedCall]] = [:]
  /// The endpoints whose replies get their first true type, so that their paging is still to be found.
  private var retyped: Set<String> = []

  init(_ old: Schema, with recording: Recording, options: Widening.Options) throws {
    (schema, self.options) = (old, options)
    if schema.api == nil { schema.api = ServiceRule.api(for: recording) }
    for host in Router(schema, recording: recording).strangers {
      _ = schema.api?.addServer(at: ServiceRule.baseURL(of: host, in: recording))
    }
    let codes = SuccessRule.codes(in: recording.calls, adding: old.api?.success ?? [:])
    schema.api?.success = codes
    addEndpoints(EndpointFinder(Dataset(schema: schema, inputs: [], recording: recording)))
    let routed = Dataset(schema: schema, inputs: [], recording: recording).calls
    for (call, endpoint) in routed {
      if let endpoint { calls[endpoint.name, default: []].append(call) }
    }
    let headers = HeaderRule(recording)
    addCredentialsAndHeaders(of: recording, by: headers, isNew: old.api == nil)
    // The client gives way to a type, which people will write far more often.
    let mayRename = old.api == nil && recording.name == nil
    try widenReplies(mayTakeClientsName: mayRename)
    if mayRename { renameClientIfTaken() }
    schema.typeEmptyLists(of: retyped)
    widenError(to: routed.map(\.call).filter(\.hasFailed))
    widenRequests(headers: headers)
    schema = schema.withOptionalChanges
    advice += schema.settlePaging(of: retyped, calls: calls, since: old)
    dropPlainParameters()
    advice = advice.map(recording.mask.hiding(in:))
    PrivacyRule(recording.mask, since: old).apply(to: &schema)
  }

  private var endpoints: [Endpoint] { schema.api?.endpoints ?? [] }

  private mutating func renameClientIfTaken() {
    guard let name = schema.api?.name else { return }
    let names = schema.types.map(\.simpleName) + schema.documents.map(\.name)
    let taken = Set(names.map { $0.lowercased() })
    guard taken.contains(name.lowercased()) else { return }
    schema.api?.name = (name + "API").numbered { !taken.contains($0.lowercased()) }
  }

  // MARK: Endpoints

  private mutating func addEndpoints(_ finder: EndpointFinder) {
    guard var api = schema.api else { return }
    if let stray = finder.outsiders.first {
      advice.append(
        "left out \(finder.outsiders.count) outside the base URL, such as \(stray.method) \(stray.location.path); "
          + "to add them, shorten \"baseURL\" and put the rest before each path")
    }
    let plain = api.endpoints.indices.filter { api.endpoints[$0].body.operation == nil }
    let places = Dictionary(grouping: plain) {
      [api.endpoints[$0].server, api.endpoints[$0].method, api.endpoints[$0].path.outline]
    }
    var found: [EndpointFinder.Found] = []
    for var item in finder.found {
      // A known path whose parameter has met another kind of value.
      let place = places[[item.endpoint.server, item.endpoint.method, item.endpoint.path.outline]]?
        .first
      guard let place, item.endpoint.body.operation == nil else {
        item.endpoint.reply = ResultRule.reply(of: item.endpoint, calls: item.calls.map(\.call))
        found.append(item)
        continue
      }
      guard item.calls.contains(where: \.call.hasSucceeded) else { continue }
      var twin = api.endpoints[place]
      let recorded = item.calls.compactMap { twin.path.values(in: $0.segments) }
      twin[.path] = schema.pathParameters(of: twin).enumerated().map { index, old in
        var parameter = old
        if !recorded.allSatisfy({ Router.fits($0[index], old.type) }) {
          parameter.wire = WireType(.string)
        }
        return parameter
      }
      api.endpoints[place] = twin
    }
    let all = EndpointNameRule.Paths(api.endpoints + found.map(\.endpoint))
    let rules = found.map { EndpointNameRule($0.endpoint, isList: $0.isList, among: all) }
    let taken = API.ownMembers.union(
      api.endpoints.flatMap { [$0.name, $0.pagedName ?? ""] } + api.servers.map(\.name))
    for (index, name) in EndpointNameRule.names(for: rules, taken: taken).enumerated() {
      found[index].endpoint.name = name
      newcomers[name] = rules[index]
    }
    api.endpoints += found.map(\.endpoint)
    schema.api = api
  }

  /// A parameter that the record at its place types the same way needs no line in the file.
  private mutating func dropPlainParameters() {
    for (index, var endpoint) in endpoints.enumerated() where newcomers[endpoint.name] != nil {
      let found = endpoint[.path]
      endpoint[.path] = []
      endpoint[.path] = zip(found, schema.pathParameters(of: endpoint)).filter { own, implied in
        own.type != implied.type && (own.type, implied.type) != (.int, .int64)
      }.map(\.0)
      schema.api?.endpoints[index] = endpoint
    }
  }

  // MARK: Replies

  private mutating func widenReplies(mayTakeClientsName: Bool) throws {
    for endpoint in endpoints where schema.spec != nil {
      let good = calls[endpoint.name, default: []].filter(\.hasSucceeded)
      let replies = good.compactMap(\.json)
      schema.correctShape(of: endpoint, replies: replies)
      if schema.api?[endpoint: endpoint.name]?.reply != endpoint.reply {
        retyped.insert(endpoint.name)
      }
    }
    var untyped = Set(newcomers.keys)
    for var endpoint in endpoints where newcomers[endpoint.name] == nil {
      let good = calls[endpoint.name, default: []].filter(\.hasSucceeded)
      let hasShownJSON = endpoint.reply == .undeclared && good.contains { $0.json != nil }
      guard endpoint.reply.isUnseen && !good.isEmpty || hasShownJSON else { continue }
      untyped.insert(endpoint.name)
      endpoint.reply = .unseen(at: ResultRule.keys(for: endpoint, calls: good))
      schema.api?[endpoint: endpoint.name] = endpoint
    }
    retyped.formUnion(untyped)
    let (old, all) = (schema, endpoints)
    let paths = EndpointNameRule.Paths(all)
    var options = options
    options.mayTakeClientsName = mayTakeClientsName
    let widening = try Widening.reusingTypes(of: old, from: schema, options: options) {
      [calls, newcomers] schema in
      let blank = Samples(name: "", for: schema)
      return (schema.api?.endpoints ?? []).compactMap { endpoint in
        guard endpoint.returns != nil || endpoint.reply.eventType != nil,
          !endpoint.reply.isUnseen || untyped.contains(endpoint.name)
        else { return nil }
        let good = calls[endpoint.name, default: []].filter(\.hasSucceeded)
        let isList = good.first?.json?.content.arrayValue != nil
        let rule =
          newcomers[endpoint.name] ?? EndpointNameRule(endpoint, isList: isList, among: paths)
        return ResultRule.samples(of: endpoint, about: rule.noun, calls: good, like: blank)
      }
    }
    (schema, renames) = (widening.schema, widening.renames)
    for (index, var endpoint) in endpoints.enumerated() {
      let before = all[index]
      if let type = before.returns, type.leafName != nil, endpoint.returns?.leaf == .json {
        throw Update.Refusal.unlike(.init(name: endpoint.name, wire: WireType(type)))
      }
      let wasOptional = !before.reply.isUnseen && before.returns?.isOptional == true
      if case .json(let type, let keys) = endpoint.reply, !keys.isEmpty,
        type.unwrapped.emptyValue != nil, !wasOptional
      {
        endpoint.reply.type = type.unwrapped
      }
      let hasEmptyReply = calls[endpoint.name, default: []].contains {
        $0.hasSucceeded && $0.reply == nil
      }
      // Null is read as an empty collection, but no body at all is not.
      if hasEmptyReply, case .json(let type, let keys) = endpoint.reply, keys.isEmpty {
        endpoint.reply.type = type.madeOptional
      }
      if untyped.contains(endpoint.name) {
        let wasAnswered = calls[endpoint.name, default: []].contains(where: \.hasSucceeded)
        if endpoint.returns == .array(.json) {
          endpoint.reply = .unseen(.array(.json), at: endpoint.reply.keys)
        } else if endpoint.reply.isUnseen, wasAnswered {
          endpoint.reply = .none
        }
      }
      schema.api?.endpoints[index] = endpoint
    }
  }

  private mutating func widenError(to failures: [RecordedCall]) {
    let bodies = failures.compactMap(\.json).filter { $0.objectValue?.isEmpty == false }
    guard !bodies.isEmpty else { return }
    let samples = Samples(name: "ErrorBody", for: schema)
    samples.payload = .init(.error, isNew: schema.api?.error == nil)
    samples.payload?.wish = Words("error body")
    bodies.forEach(samples.add)
    schema = Widening(schema, with: [samples], options: options.literal).schema
  }

  // MARK: Requests

  private mutating func addCredentialsAndHeaders(
    of recording: Recording, by headers: HeaderRule, isNew: Bool
  ) {
    guard var api = schema.api else { return }
    let rule = CredentialRule(recording, headers: headers)
    if isNew {
      let atHome = recording.calls.filter { $0.location.host == recording.mainHost }
      rule.addCredentials(to: &api, for: atHome)
      api.headers = headers.constants(in: atHome)
    }
    for (index, var endpoint) in api.endpoints.enumerated() where newcomers[endpoint.name] != nil {
      guard let own = calls[endpoint.name] else { continue }
      rule.settle(&endpoint, by: own, in: &api)
      api.endpoints[index] = endpoint
    }
    schema.api = api
  }

  private mutating func widenRequests(headers: HeaderRule) {
    var widening = RequestWidening(schema, headers: headers, options: options.literal)
    for (index, endpoint) in endpoints.enumerated() {
      guard let own = calls[endpoint.name] else { continue }
      widening.widen(endpointAt: index, to: own, newcomer: newcomers[endpoint.name])
    }
    schema = widening.finish()
  }
}

extension Widening.Options {
  /// What goes out keeps the wire's shapes, with no default that would send a value unasked.
  fileprivate var literal: Self {
    var options = self
    options.isLiteral = true
    return options
  }
}
