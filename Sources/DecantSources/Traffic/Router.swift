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
    var method: String
    var depth: Int
    var operation: Endpoint.Operation?
  }

  /// Words that stand where an id could, and are none.
  private static let reservedWords = Set(
    words: """
      all autocomplete batch bulk count current default export feed featured import latest list login \
      logout me mine new popular query random recent search self stats suggest suggestions summary \
      top trending validate
      """)

  /// The segments of the base URL.
  package let base: [String]
  private let routes: [Key: [Route]]
  private let ignored: [(method: String, path: PathTemplate, operation: String)]

  package init(_ schema: Schema) {
    base = schema.api.flatMap { Location($0.baseURL)?.segments } ?? []
    let all = (schema.api?.endpoints ?? []).map { endpoint in
      Route(
        endpoint: endpoint, types: schema.pathParameters(of: endpoint).map(\.type),
        fixedQuery: .init(form: endpoint.path.fixedQuery ?? ""))
    }
    routes = Dictionary(grouping: all) {
      Key(
        method: $0.endpoint.method, depth: $0.endpoint.path.segments.count,
        operation: $0.endpoint.body.operation?.withoutLiterals.identity)
    }
    ignored = (schema.api?.ignored ?? []).compactMap { text in
      let words = text.split(separator: " ", maxSplits: 2).map(String.init)
      return words.dropFirst().first.flatMap(PathTemplate.init).map {
        (words[0], $0, words.dropFirst(2).joined())
      }
    }
  }

  /// The call's segments after the base URL's, or nil if it is outside that.
  package func segments(of location: Location) -> [String]? {
    location.segments.starts(with: base) ? Array(location.segments.dropFirst(base.count)) : nil
  }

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
    guard let segments = segments(of: call.location) else { return nil }
    let key = Key(
      method: call.method, depth: segments.count, operation: call.operation?.kind.identity)
    let fitting = routes[key, default: []].filter { route in
      guard let values = route.endpoint.path.values(in: segments) else { return false }
      return zip(values, route.types).allSatisfy(Self.fits) && call.location.has(route.fixedQuery)
    }
    return fitting.min { Self.rank($0).lexicographicallyPrecedes(Self.rank($1)) }?.endpoint
  }

  /// What a call had for each parameter of its endpoint's path.
  package func pathValues(of call: RecordedCall, for endpoint: Endpoint) -> [String]? {
    segments(of: call.location).flatMap(endpoint.path.values)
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
    case .jsonRPC(let method, _): .jsonRPC(method: method, isPositional: true)
    }
  }

  /// A schema file's document may have been written by hand. A call's is a template already.
  fileprivate var withoutLiterals: Self {
    guard case .graphQL(_, let name, let hash) = self else { return self }
    return .graphQL(document: document?.template, name: name, hash: hash)
  }
}

extension PathTemplate {
  /// The values of its parameters in a path, without their escapes, or nil if that is another path.
  package func values(in path: [String]) -> [String]? {
    guard path.count == segments.count else { return nil }
    var values: [String] = []
    for (segment, text) in zip(segments, path) {
      guard segment.name != nil else {
        if text == segment.prefix || text.withoutEscapes == segment.prefix { continue }
        return nil
      }
      guard text.count > segment.prefix.count + segment.suffix.count,
        text.hasPrefix(segment.prefix),
        text.hasSuffix(segment.suffix)
      else { return nil }
      var rest = text.dropFirst(segment.prefix.count).dropLast(segment.suffix.count)
      for next in segment.further {
        guard let mark = rest.dropFirst().firstRange(of: next.prefix) else { return nil }
        values.append(String(rest[..<mark.lowerBound]).withoutEscapes)
        rest = rest[mark.upperBound...]
      }
      values.append(String(rest).withoutEscapes)
    }
    return values
  }
}

extension Location {
  fileprivate func has(_ items: [Entry.Field]) -> Bool {
    items.allSatisfy { item in query.contains { $0 == item } }
  }
}

extension String {
  /// Foundation is slow to find that there are none.
  fileprivate var withoutEscapes: String {
    utf8.contains(UInt8(ascii: "%")) ? removingPercentEncoding ?? self : self
  }
}
