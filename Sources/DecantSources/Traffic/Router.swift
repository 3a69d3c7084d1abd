import DecantJSON
import DecantSchema
import Foundation

/// Finds the endpoint that a call belongs to.
///
/// Of the paths that fit, the one whose literals come first wins, so `/users/me` is no `/users/{id}`.
package struct Router {
  private struct Route {
    var endpoint: Endpoint
    var types: [ValueType]
    var fixedQuery: [Entry.Field]
  }

  /// What a call must share with a route, before their paths are compared.
  private struct Key: Hashable {
    var server: String?
    var method: String
    var depth: Int
    var operation: Endpoint.Operation?
  }

  /// Where a server is.
  private struct Base {
    /// Nil for the base URL.
    var server: String?
    var host: String
    var segments: [String]
  }

  /// Words that stand where an id could, and are none.
  private static let reservedWords = Set(
    words: """
      all autocomplete batch bulk count current default export feed featured import latest list login \
      logout me mine new popular query random recent search self stats suggest suggestions summary \
      top trending validate
      """)

  private var bases: [Base]
  /// The hosts of the recording that are none of the API's servers.
  package private(set) var strangers: [String] = []
  private let routes: [Key: [Route]]
  private let ignored: [(method: String, path: PathTemplate, operation: String)]

  /// Without a recording, any host is taken for that of the base URL.
  package init(_ schema: Schema, recording: Recording? = nil) {
    let addresses: [(String?, String)] =
      schema.api.map { [(nil, $0.baseURL)] + $0.servers.map { ($0.name, $0.url) } } ?? []
    bases = addresses.compactMap { name, url in
      Location(url).map { Base(server: name, host: $0.host, segments: $0.segments) }
    }
    let all = (schema.api?.endpoints ?? []).map { endpoint in
      Route(
        endpoint: endpoint, types: schema.pathParameters(of: endpoint).map(\.type),
        fixedQuery: .init(form: endpoint.path.fixedQuery ?? ""))
    }
    routes = Dictionary(grouping: all) {
      Key(
        server: $0.endpoint.server, method: $0.endpoint.method,
        depth: $0.endpoint.path.segments.count,
        operation: $0.endpoint.body.operation?.withoutLiterals.identity)
    }
    ignored = (schema.api?.ignored ?? []).compactMap { text in
      let words = text.split(separator: " ", maxSplits: 2).map(String.init)
      return words.dropFirst().first.flatMap(PathTemplate.init).map {
        (words[0], $0, words.dropFirst(2).joined())
      }
    }
    if let recording { placeHosts(of: recording) }
  }

  /// A recording may be of another copy of the API, such as one for testing. A host stands for a
  /// server if it answers that one's calls, and that one was never called itself.
  private mutating func placeHosts(of recording: Recording) {
    let declared = bases
    for calls in recording.calls.grouped(by: \.location.host) {
      let host = calls[0].location.host
      guard !declared.contains(where: { $0.host == host }) else { continue }
      let absent = declared.filter { !recording.allHosts.contains($0.host) }
      let isPlaceholder = routes.isEmpty || calls[0].location.origin == Recording.unknownOrigin
      let answering = absent.filter { base in
        isPlaceholder && base.server == nil || calls.contains { endpoint(of: $0, at: base) != nil }
      }
      bases += answering.map { Base(server: $0.server, host: host, segments: $0.segments) }
      if answering.isEmpty { strangers.append(host) }
    }
  }

  /// The servers that an address is under, the longest first.
  private func bases(of location: Location) -> [Base] {
    let own = bases.filter { $0.host == location.host }
    let candidates =
      own.isEmpty && !strangers.contains(location.host) ? Array(bases.prefix(1)) : own
    return candidates.filter { location.segments.starts(with: $0.segments) }
      .sorted { $0.segments.count > $1.segments.count }
  }

  /// The server of an address with the segments after that one's, or nil if it is outside all.
  package func place(of location: Location) -> (server: String?, segments: [String])? {
    bases(of: location).first.map {
      ($0.server, Array(location.segments.dropFirst($0.segments.count)))
    }
  }

  package func segments(of location: Location) -> [String]? { place(of: location)?.segments }

  package func ignores(_ call: RecordedCall) -> Bool {
    ignored.contains { method, path, operation in
      method == call.method
        && path.values(in: segments(of: call.location) ?? call.location.segments) != nil
        && call.location.has(.init(form: path.fixedQuery ?? ""))
        && (operation.isEmpty || " \(call.operation?.label ?? "")".hasSuffix(" " + operation))
    }
  }

  /// A GraphQL operation that asks for other fields is another endpoint.
  package func endpoint(of call: RecordedCall) -> Endpoint? {
    bases(of: call.location).lazy.compactMap { endpoint(of: call, at: $0) }.first
  }

  private func endpoint(of call: RecordedCall, at base: Base) -> Endpoint? {
    guard call.location.segments.starts(with: base.segments) else { return nil }
    let segments = Array(call.location.segments.dropFirst(base.segments.count))
    let key = Key(
      server: base.server, method: call.method, depth: segments.count,
      operation: call.operation?.kind.identity)
    // A collection has a parameter's name where it has no value for it.
    let blanks = Set(call.entry.parameterNames.values)
    let fitting = routes[key, default: []].filter { route in
      guard let values = route.endpoint.path.values(in: segments) else { return false }
      return zip(values, route.types).allSatisfy { Self.fits($0, $1) || blanks.contains($0) }
        && call.location.has(route.fixedQuery)
    }
    return fitting.min { Self.rank($0).lexicographicallyPrecedes(Self.rank($1)) }?.endpoint
  }

  /// What a call had for each parameter of its endpoint's path.
  package func pathValues(of call: RecordedCall, for endpoint: Endpoint) -> [String]? {
    endpoint.path.values(in: call.location.segments.suffix(endpoint.path.segments.count))
  }

  /// A literal comes before a parameter with text around it, and that before a bare one.
  private static func rank(_ route: Route) -> [Int] {
    let segments = route.endpoint.path.segments.map { segment in
      guard segment.name != nil else { return 0 }
      return segment.prefix.isEmpty && segment.suffix.isEmpty ? 2 : 1
    }
    return segments + [-route.fixedQuery.count]
  }

  /// A mark before such a word only sets it further apart from the ids.
  static func isReserved(_ segment: String) -> Bool {
    reservedWords.contains(String(segment.drop(while: "@~_$".contains)))
  }

  package static func fits(_ value: String, _ type: ValueType) -> Bool {
    switch type {
    case .int, .int64: Int64(value) != nil
    case .uuid: UUID(uuidString: value) != nil
    default: !isReserved(value)
    }
  }
}

extension Endpoint.Operation {
  /// The operation without what may differ between two calls of one endpoint.
  package var identity: Self {
    switch self {
    case .graphQL(let document, _, let hash):
      .graphQL(document: document, name: nil, hash: document == nil ? hash : nil)
    case .jsonRPC(let method, _, let isNotification):
      .jsonRPC(method: method, isPositional: true, isNotification: isNotification)
    }
  }

  /// A schema file's document may have been written by hand. A call's is a template already.
  fileprivate var withoutLiterals: Self {
    guard case .graphQL(_, let name, let hash) = self else { return self }
    return .graphQL(document: document?.template, name: name, hash: hash)
  }
}

extension Location {
  fileprivate func has(_ items: [Entry.Field]) -> Bool {
    items.allSatisfy { item in query.contains { $0 == item } }
  }
}
