import DecantJSON

/// One HTTP exchange, and one method of the client.
///
/// Whatever gives a ``Body`` or a ``Reply`` a meaning switches over it with no `default`. So for a new
/// kind of either, add a case and let the compiler list them.
package struct Endpoint: Hashable, Sendable {
  package var name: String
  package var method: String
  package var path: PathTemplate
  /// What tells it from another endpoint of a spec with the same method and path.
  package var variant: String?
  /// The name of its own server among the API's.
  package var server: String?
  /// Nil for the API's usual ones.
  package var credentials: API.Credentials?
  /// A sentence for the method's doc comment.
  package var summary: String?
  package var remarks = Remarks()
  /// One of the path's is listed only if the file gives its type: see ``Schema/pathParameters(of:)``.
  package var parameters: [Parameter] = []
  /// Items of a query that are known and not wanted.
  package var ignoredQuery: [String] = []
  package var body = Body.none
  /// The body's media type, if it is not the usual one of its kind.
  package var contentType: String?
  /// By key: the fields of a form or a multipart body.
  package var fields: [String: Field] = [:]
  /// By key: what replaces a property of the body, such as the flag that asks for a stream.
  package var bodyConstants: [String: JSONValue] = [:]
  package var reply = Reply.none
  /// The media types to ask for, if they are not the usual ones of the reply's kind.
  package var accept: String?
  /// Those that are not the API's usual ones.
  package var failures = Failures()
  @Wire.Indirect package var paging: Paging?
  package var reason: String?

  package init(name: String, method: String, path: PathTemplate) {
    self.name = name
    self.method = method
    self.path = path
  }

  /// `GET /products/{id}`, with the operation if there is one.
  package var label: String {
    "\(method) \(path)" + (body.operation.map { " " + $0.label } ?? "")
  }

  /// Whether a call changes nothing: a GET, or a GraphQL query.
  package var isReading: Bool { body.operation?.isReading ?? (method == "GET") }

  /// What the method returns, if its reply is JSON.
  package var returns: ValueType? { reply.type }

  /// What the method takes by label, after the path's parameters and the body.
  package var options: [Property] {
    body.arguments + self[.query] + self[.header] + self[.cookie]
  }

  /// The name of the method that goes through all pages.
  package var pagedName: String? {
    paging.map { $0.name ?? "all" + name.prefix(1).uppercased() + name.dropFirst() }
  }

  /// Whether the method for all pages sets a parameter by itself.
  package func turnsPages(with parameter: Property) -> Bool {
    guard let paging, paging.parameter == parameter.key else { return false }
    return !parameter.isRequired || paging.style == .offset || paging.style == .page
  }

  package var wires: [WireType] {
    let types = [returns, reply.eventType, body.type].compactMap(\.self)
    let properties = parameters.map(\.property) + body.arguments
    return types.map { WireType($0) } + properties.map(\.wire) + failures.wires
  }

  mutating func updateWires(_ change: (WireType) -> WireType) {
    reply.type = reply.type.map { change(WireType($0)).type }
    if let type = reply.eventType { reply = .events(change(WireType(type)).type) }
    failures.updateWires(change)
    body.type = body.type.map { change(WireType($0)).type }
    for index in parameters.indices {
      parameters[index].property.wire = change(parameters[index].property.wire)
    }
    for index in body.arguments.indices {
      body.arguments[index].wire = change(body.arguments[index].wire)
    }
  }
}

extension Schema {
  /// The parameters of an endpoint's path, in order.
  ///
  /// One that the file does not declare has the type of that property in the record at its place, as
  /// `id` has in `/products/{id}`. Failing that, it is text.
  package func pathParameters(of endpoint: Endpoint) -> [Property] {
    endpoint.path.names.map { name in
      if let declared = endpoint[.path].first(where: { $0.name == name }) { return declared }
      let place = endpoint.path.prefix(through: name)
      let types = (api?.endpoints ?? []).filter { $0.path.outline == place.outline }.compactMap {
        $0.returns?.leafName.flatMap(record(named:))?.property(named: name)?.type.unwrapped
      }
      let idTypes: [ValueType] = [.int, .int64, .uuid]
      return Property(name: name, type: types.first(where: idTypes.contains) ?? .string)
    }
  }
}
