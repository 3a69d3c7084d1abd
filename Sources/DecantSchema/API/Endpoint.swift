import DecantJSON

/// One kind of call, and one method of the client.
package struct Endpoint: Hashable, Sendable {
  /// How the body is sent.
  package enum Encoding: String, CaseIterable, Sendable {
    case json, form
    /// The caller gives the bytes and their media type.
    case data
  }

  /// What tells endpoints apart that share a method and a path.
  package enum Operation: Hashable, Sendable {
    /// A persisted query has a hash in place of its document.
    case graphQL(document: String?, name: String?, hash: String?)
    case jsonRPC(method: String, isPositional: Bool)
  }

  package var name: String
  package var method: String
  package var path: PathTemplate
  /// A sentence for the method's doc comment.
  package var summary: String?
  package var remarks = Remarks()
  /// The types of the path's parameters, where the file gives them.
  package var parameters: [Property] = []
  package var query: [Property] = []
  /// Items of a query that are known and not wanted.
  package var ignoredQuery: [String] = []
  package var headers: [String: String] = [:]
  package var operation: Operation?
  /// An operation's variables or parameters.
  package var arguments: [Property] = []
  package var body: ValueType?
  package var encoding = Encoding.json
  /// Nil if the reply has nothing to return.
  package var returns: ValueType?
  /// The keys that lead from the reply to what is returned. A null there is an empty collection.
  package var resultKeys: [String] = []
  package var paging: Paging?
  package var reason: String?

  package init(name: String, method: String, path: PathTemplate) {
    (self.name, self.method, self.path) = (name, method, path)
  }

  /// `GET /products/{id}`, with the operation if there is one.
  package var label: String {
    switch operation {
    case .graphQL(let document, let name, _):
      "\(method) \(path) \(name ?? document.flatMap(GraphQLDocument.init)?.label ?? "")"
    case .jsonRPC(let name, _): "\(method) \(path) \(name)"
    case nil: "\(method) \(path)"
    }
  }

  /// Whether a call changes nothing: a GET, or a GraphQL query.
  package var isReading: Bool {
    guard case .graphQL(let text?, let name, _) = operation else { return method == "GET" }
    return GraphQLDocument(text, operation: name)?.kind == "query"
  }

  /// The name of the method that goes through all pages.
  package var pagedName: String? {
    paging.map { $0.name ?? "all" + name.prefix(1).uppercased() + name.dropFirst() }
  }

  var wires: [WireType] {
    [returns, body].compactMap { $0.map { WireType($0) } }
      + (parameters + query + arguments).map(\.wire)
  }
}

extension Schema {
  /// The parameters of an endpoint's path, in order.
  ///
  /// One that the file does not declare has the type of that property in the record at its place, as
  /// `id` has in `/products/{id}`. Failing that, it is text.
  package func pathParameters(of endpoint: Endpoint) -> [Property] {
    endpoint.path.names.map { name in
      if let declared = endpoint.parameters.first(where: { $0.name == name }) { return declared }
      let place = endpoint.path.prefix(through: name)
      let types = (api?.endpoints ?? []).filter { $0.path.outline == place.outline }.compactMap {
        $0.returns?.leafName.flatMap(record(named:))?.property(named: name)?.type.unwrapped
      }
      let idTypes: [ValueType] = [.int, .int64, .uuid]
      return Property(name: name, type: types.first(where: idTypes.contains) ?? .string)
    }
  }
}

extension Endpoint {
  /// How the whole reply is written, if anything is returned.
  package var replyWire: WireType? {
    returns.map { type in
      let isEmptied = !resultKeys.isEmpty && type.emptyValue != nil
      return WireType(isEmptied ? type.madeOptional : type).wrapped(in: resultKeys)
    }
  }
}

extension Endpoint {
  /// Whether the method for all pages sets a parameter by itself.
  package func turnsPages(with parameter: Property) -> Bool {
    guard let paging, paging.parameter == parameter.key else { return false }
    return !parameter.isRequired || paging.style == .offset || paging.style == .page
  }
}
