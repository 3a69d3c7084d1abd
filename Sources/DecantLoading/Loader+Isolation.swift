import Foundation

// With `-default-isolation MainActor`, which a new Xcode 26 project has, a plain model's
// `init(from:)` belongs to the main actor. Running it anywhere else can trap. So each way to load
// has a twin, which the compiler picks for such a model, and which decodes on the caller's actor.
#if compiler(>=6.2)
  /// A type that can be decoded on any thread, because its conformance belongs to no actor.
  public typealias NonisolatedDecodable = Decodable & SendableMetatype

  extension Loader {
    /// Loads a value whose conformance may belong to the caller's actor, and decodes it there.
    nonisolated(nonsending) public func load<Value: Decodable>(
      _ type: Value.Type = Value.self, from request: some RequestConvertible
    ) async throws -> Value {
      try await load(type, from: request, wantsReport: false).value
    }

    /// Loads a value whose conformance may belong to the caller's actor, decodes it there, and adds
    /// the report, status, headers and source.
    nonisolated(nonsending) public func loadResponse<Value: Decodable>(
      _ type: Value.Type = Value.self, from request: some RequestConvertible
    ) async throws -> Response<Value> {
      try await load(type, from: request, wantsReport: true)
    }

    // Disfavoured, or a call from outside the main actor could stop compiling in Swift 5 mode.
    /// Loads a value whose conformance belongs to the main actor, decodes it there, and calls a
    /// handler once.
    ///
    /// - Returns: The load's task. If you cancel it, the handler gets a `CancellationError`.
    @MainActor @discardableResult @_disfavoredOverload
    public func load<Value: Decodable>(
      _ type: Value.Type = Value.self, from request: some RequestConvertible,
      completion: @escaping @MainActor (Result<Value, any Error>) -> Void
    ) -> Task<Void, Never> {
      Self.start({ try await self.load(type, from: request) }, completion: completion)
    }
  }
#else
  /// A type that can be decoded on any thread. Before Swift 6.2, every `Decodable` type can.
  public typealias NonisolatedDecodable = Decodable
#endif
