import DecantJSON

/// The `api` section of a schema file: a service, from which a client is generated.
///
/// Each ``Endpoint`` says how a call is made and names the types that go out and come back. Those are
/// the schema's ordinary types. A ``Payload`` names one such place, so that inference and widening
/// can treat it as they do a document.
package struct API: Hashable, Sendable {
  /// Where the API expects a credential. The credential itself is never kept.
  package struct Authentication: Hashable, Sendable {
    package enum Place: String, CaseIterable, Sendable {
      case header, query, cookie
    }

    package var place: Place
    package var name: String
    /// The word before the credential in a header, such as `Bearer`.
    package var scheme: String?

    package init(_ place: Place, _ name: String, scheme: String? = nil) {
      (self.place, self.name, self.scheme) = (place, name, scheme)
    }
  }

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
  /// The client offers the first.
  package var authentication: [Authentication] = []
  /// Sent with every call.
  package var headers: [String: String] = [:]
  /// The body of a failure.
  package var error: ValueType?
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
      case .reply(let name): self[endpoint: name]?.returns
      case .body(let name): self[endpoint: name]?.body.type
      case .argument(let name, let argument):
        self[endpoint: name]?.body.arguments.first { $0.name == argument }?.type
      case .error: error
      }
    }
    set {
      switch payload {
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
  var wires: [WireType] { (error.map { [WireType($0)] } ?? []) + endpoints.flatMap(\.wires) }

  mutating func updateWires(_ change: (WireType) -> WireType) {
    error = error.map { change(WireType($0)).type }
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
    let byName = Dictionary(types.map { ($0.name, $0) }) { first, _ in first }
    var (used, pending) = (Set<String>(), roots)
    while let name = pending.popLast() {
      if used.insert(name).inserted { pending += byName[name]?.wires.flatMap(\.type.names) ?? [] }
    }
    return used
  }

  /// The types of the API's requests and failures that no reply or document has.
  package var typesOutsideReplies: Set<String> {
    let sent = api?.wires.flatMap(\.type.names) ?? []
    let read = documents.map(\.type) + (api?.endpoints.compactMap(\.returns) ?? [])
    return names(reachedFrom: sent).subtracting(names(reachedFrom: read.flatMap(\.names)))
  }

  /// The structs in which each property is left out, null or a value: the JSON body of a PATCH, and
  /// the structs directly inside it. One that is also used in any other way stays an ordinary struct.
  package var changeTypes: Set<String> {
    guard var others = api else { return [] }
    var (found, pending) = (Set<String>(), [ValueType]())
    for endpoint in others.endpoints where endpoint.method == "PATCH" {
      guard case .json(.named(let name)) = endpoint.body else { continue }
      pending.append(.named(name))
      others[.body(endpoint.name)] = nil
    }
    var plain = (documents.map(\.wire) + others.wires).flatMap(\.type.names)
    while let type = pending.popLast() {
      guard case .named(let name) = type.unwrapped, !name.isGeneric,
        let record = record(named: name), record.layout == .object,
        !record.properties.contains(where: \.isNumbered)
      else {
        plain += type.names
        continue
      }
      if found.insert(name.base).inserted { pending += record.properties.map(\.type) }
    }
    return found.subtracting(names(reachedFrom: plain))
  }

  /// The schema as the wire has it: any property of a change may be absent.
  package var withOptionalChanges: Schema {
    var schema = self
    let changes = changeTypes
    for (index, type) in types.enumerated() where changes.contains(type.name) {
      guard var record = type.record else { continue }
      record.properties = record.properties.map {
        var property = Property(name: $0.name, key: $0.key, wire: $0.wire.madeOptional)
        (property.reason, property.isMutable) = ($0.reason, $0.isMutable)
        property.remarks = $0.remarks
        property.isIrregular = $0.isIrregular
        return property
      }
      schema.types[index].definition = .record(record)
    }
    return schema
  }
}
