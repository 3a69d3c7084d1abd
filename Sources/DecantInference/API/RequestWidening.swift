import DecantJSON
import DecantSchema
import DecantSources

/// Gives each endpoint the query, the body and the arguments of its recorded calls.
///
/// Each request is widened in a schema of its own, which has only the types that it uses. So no two
/// requests share a new type, and the cost of one does not grow with the API.
struct RequestWidening {
  private var schema: Schema
  private let headers: HeaderRule
  private var options: Widening.Options
  private var indices: [String: Int]
  /// The enums of GraphQL arguments, by their noun.
  private var enums: [String: String] = [:]
  /// By the outline of a path.
  private var repliesOfGET: [String: ValueType] = [:]

  init(_ schema: Schema, headers: HeaderRule, options: Widening.Options) {
    self.schema = schema
    self.headers = headers
    self.options = options
    self.options.takenNames = TypePlacer.TakenNames(in: schema)
    indices = Dictionary(keepingFirst: schema.types.enumerated().map { ($1.name, $0) })
    for endpoint in schema.api?.endpoints ?? [] {
      noteEnums(of: endpoint)
      if endpoint.method == "GET" { repliesOfGET[endpoint.path.outline] = endpoint.returns }
    }
  }

  /// - Parameter newcomer: What the endpoint is about, if it has just been added.
  mutating func widen(endpointAt index: Int, to all: [RecordedCall], newcomer: EndpointNameRule?) {
    guard var api = schema.api else { return }
    var endpoint = api.endpoints[index]
    // What the server refused shows what not to send, unless nothing else is known.
    let accepted = all.filter { !$0.hasFailed }
    let calls = accepted.isEmpty && newcomer != nil ? all : accepted
    guard !calls.isEmpty else { return }
    QueryRule.widen(&endpoint, to: calls, in: api)
    if newcomer != nil, endpoint.body.operation == nil {
      BodyRule.setKind(of: &endpoint, by: calls)
    }

    let reply = endpoint.reply
    endpoint.reply = .none
    api.endpoints = [endpoint]
    api.error = nil
    let nouns = calls.first?.operation.map(ArgumentRule.nounsOfEnums) ?? []
    var part = part(for: api, with: nouns.compactMap { enums[$0] })
    let samples =
      endpoint.body.operation == nil
      ? BodyRule.samples(of: endpoint, calls: calls, newcomer: newcomer, for: part)
      : ArgumentRule.samples(in: &part, calls: calls, enums: enums, taken: options.takenNames)
    if !samples.isEmpty { part = Widening(part, with: samples, options: options).schema }

    endpoint = part.api?.endpoints.first ?? endpoint
    endpoint.reply = reply
    if newcomer != nil {
      headers.addHeaders(to: &endpoint, by: calls, in: api)
      BodyShaper(
        endpoint: endpoint, calls: calls, records: records(at: endpoint), types: type(named:)
      )
      .shape(in: &part)
    }
    schema.api?.endpoints[index] = endpoint
    for type in part.types { store(type) }
    noteEnums(of: endpoint)
  }

  func finish() -> Schema {
    var whole = schema
    whole.sortNestedTypes()
    whole.declareUpload()
    whole.avoidHiddenTypes()
    return whole
  }

  private func type(named name: String) -> NamedType? { indices[name].map { schema.types[$0] } }

  /// The structs that the endpoint returns, or else a GET of its path, and those directly inside.
  private func records(at endpoint: Endpoint) -> [Record] {
    let reply = endpoint.returns ?? repliesOfGET[endpoint.path.outline]
    let outer = (reply?.names ?? []).compactMap(type(named:))
    let inner = outer.flatMap(\.wires).flatMap(\.type.names).compactMap(type(named:))
    return (outer + inner).compactMap(\.record)
  }

  /// The schema with only this API, and the types that it and the documents need.
  private func part(for api: API, with others: [String]) -> Schema {
    var part = schema
    part.api = api
    var used = Set<Int>()
    var pending = part.rootWires.flatMap(\.type.names) + others
    while let name = pending.popLast() {
      guard let index = indices[name], used.insert(index).inserted else { continue }
      let type = schema.types[index]
      pending += type.wires.flatMap(\.type.names)
      if let owner = type.ownerName { pending.append(owner) }
    }
    part.types = used.sorted().map { schema.types[$0] }
    return part
  }

  private mutating func store(_ type: NamedType) {
    if let index = indices[type.name] {
      schema.types[index] = type
      return
    }
    indices[type.name] = schema.types.count
    schema.types.append(type)
    options.takenNames.insert(type)
  }

  private mutating func noteEnums(of endpoint: Endpoint) {
    for argument in endpoint.body.arguments {
      guard let name = argument.type.leafName, let index = indices[name],
        case .vocabulary = schema.types[index].definition
      else { continue }
      let noun = ArgumentRule.noun(argument.key, isList: argument.type.element != nil)
      enums[noun] = enums[noun] ?? name
    }
  }
}
