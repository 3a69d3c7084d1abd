import DecantJSON

/// The `api` section of a schema file: a service, from which a client is generated.
///
/// Each ``Endpoint`` says how a call is made and names the types that go out and come back. Those are
/// the schema's ordinary types. A ``Payload`` names one such place, so that inference and widening
/// can treat it as they do a document.
package struct API: Hashable, Sendable {
  /// A place where a value goes out or comes back. The first text is an endpoint's name.
  package enum Payload: Hashable, Sendable {
    case reply(String)
    case body(String)
    case argument(String, String)
    case error
  }

  /// The client's name.
  package var name: String
  package var baseURL: String
  /// The servers that some endpoints have in place of the base URL.
  package var servers: [Server] = []
  package var templates: [ServerTemplate] = []
  package var authentication: [Authentication] = []
  /// What an endpoint accepts unless it has its own. If this is nil, any one scheme will do.
  package var credentials: Credentials?
  /// Sent with every call.
  package var headers: [String: String] = [:]
  /// The body of a failure.
  package var error: ValueType?
  /// The bodies that have another type throughout the API.
  package var failures = Failures()
  /// By the key of a reply's own status: the code that means success, or a list of them.
  package var success: [String: JSONValue] = [:]
  /// Calls that are known and not wanted, each a method and a path.
  package var ignored: [String] = []
  package var endpoints: [Endpoint] = []
  package var reason: String?

  package init(name: String, baseURL: String) { (self.name, self.baseURL) = (name, baseURL) }

  package subscript(endpoint name: String) -> Endpoint? {
    get { endpoints.first { $0.name == name } }
    set {
      guard let newValue, let index = endpoints.firstIndex(where: { $0.name == name }) else {
        return
      }
      endpoints[index] = newValue
    }
  }

  package subscript(payload: Payload) -> ValueType? {
    get {
      switch payload {
      case .reply(let name): self[endpoint: name].flatMap { $0.returns ?? $0.reply.eventType }
      case .body(let name): self[endpoint: name]?.body.type
      case .argument(let name, let argument):
        self[endpoint: name]?.body.arguments.first { $0.name == argument }?.type
      case .error: error
      }
    }
    set {
      switch payload {
      case .reply(let name) where self[endpoint: name]?.reply.eventType != nil:
        self[endpoint: name]?.reply = .events(newValue?.unwrapped ?? .json)
      case .reply(let name):
        guard let keys = self[endpoint: name]?.reply.keys else { return }
        self[endpoint: name]?.reply = newValue.map { .json($0, at: keys) } ?? .none
      case .body(let name): self[endpoint: name]?.body.type = newValue
      case .argument(let name, let argument):
        guard let newValue,
          let index = self[endpoint: name]?.body.arguments.firstIndex(where: { $0.name == argument }
          )
        else { return }
        self[endpoint: name]?.body.arguments[index].wire = WireType(newValue)
      case .error: error = newValue
      }
    }
  }

  /// Every tree in the section.
  var wires: [WireType] {
    (error.map { [WireType($0)] } ?? []) + failures.wires + endpoints.flatMap(\.wires)
  }

  mutating func updateWires(_ change: (WireType) -> WireType) {
    error = error.map { change(WireType($0)).type }
    failures.updateWires(change)
    for index in endpoints.indices { endpoints[index].updateWires(change) }
  }
}

extension Schema {
  /// The trees from which all types are reached: those of the documents and of the API.
  package var rootWires: [WireType] { documents.map(\.wire) + (api?.wires ?? []) }

  /// The names that the models declare beside their types.
  package var rootNames: [String] { documents.map(\.name) + (api.map { [$0.name] } ?? []) }

  /// The names of these types and of all that they are made of.
  package func names(reachedFrom roots: [String]) -> Set<String> {
    let byName = Dictionary(keepingFirst: types.map { ($0.name, $0) })
    var (used, pending) = (Set<String>(), roots)
    while let name = pending.popLast() {
      if used.insert(name).inserted { pending += byName[name]?.wires.flatMap(\.type.names) ?? [] }
    }
    return used
  }

  /// The types that the documents and the API need, with those that they are nested in.
  package var usedTypes: Set<String> {
    var used = names(reachedFrom: rootWires.flatMap(\.type.names))
    while true {
      let owners = types.filter { used.contains($0.name) }.compactMap(\.ownerName)
      guard !used.isSuperset(of: owners) else { return used }
      used.formUnion(names(reachedFrom: owners))
    }
  }

  /// Drops the other types, and says so.
  package mutating func dropUnusedTypes() -> [String] {
    let used = usedTypes
    let unused = types.map(\.name).filter { !used.contains($0) }
    types.removeAll { !used.contains($0.name) }
    return unused.isEmpty ? [] : ["dropped \(unused.listed), which nothing used"]
  }
}
