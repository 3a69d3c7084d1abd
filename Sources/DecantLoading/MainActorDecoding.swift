/// Lets a ``Resource`` take a model whose `Decodable` conformance belongs to the main actor.
///
/// Such a conformance cannot serve a generic parameter that is `Sendable`, as a resource's is. This
/// protocol restates the parameter without that constraint. Do not conform to it yourself.
@MainActor public protocol MainActorDecoding: AnyObject {
  associatedtype Value

  // `fetch` stands for the choice of where to decode, which only a caller that knows the type can make.
  @_documentation(visibility: internal)
  init(
    _ request: (any RequestConvertible)?, loader: Loader,
    fetch:
      @escaping @MainActor (Loader, any RequestConvertible) async throws -> Loader.Response<Value>)
  @_documentation(visibility: internal)
  func load(
    from request: some RequestConvertible,
    fetch:
      @escaping @MainActor (Loader, any RequestConvertible) async throws -> Loader.Response<Value>)
    async
}

extension MainActorDecoding where Value: Decodable {
  /// Creates a resource that loads from a URL, a string or a request, and decodes on the main actor.
  public init(_ request: some RequestConvertible, loader: Loader = .shared) {
    self.init(request, loader: loader) {
      try await $0.load(Value.self, from: $1, wantsReport: true)
    }
  }

  /// Creates a resource that has nothing to load until ``load(from:)``, as for a search.
  public init(loader: Loader = .shared) {
    self.init(nil, loader: loader) { try await $0.load(Value.self, from: $1, wantsReport: true) }
  }

  /// Loads from somewhere else, and decodes on the main actor.
  public func load(from request: some RequestConvertible) async {
    await load(from: request) { try await $0.load(Value.self, from: $1, wantsReport: true) }
  }
}
