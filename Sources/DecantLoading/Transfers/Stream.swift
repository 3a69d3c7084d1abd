import Foundation

extension Loader {
  /// The values of a reply that come one by one, as server-sent events or JSON Lines.
  ///
  /// ```swift
  /// for try await chunk in loader.stream(Chunk.self, from: call) { … }
  /// ```
  ///
  /// Each loop sends the request, and leaving the loop closes the connection. A stream that is cut
  /// off throws, and so does one whose reader stops while 16 MiB wait for it.
  public struct Stream<Element: Sendable>: AsyncSequence, Sendable {
    /// A value, with what a server-sent event says about it.
    public struct Event: Sendable {
      /// The event's `event` field.
      public let name: String?
      /// The last `id` field so far, which `Last-Event-ID` takes to resume a stream.
      public let id: String?
      /// The event's data.
      public let value: Element
    }

    public struct AsyncIterator: AsyncIteratorProtocol {
      fileprivate let nextEvent: () async throws -> Event?

      public mutating func next() async throws -> Element? { try await nextEvent()?.value }
    }

    fileprivate let start: @Sendable () -> AsyncIterator

    /// The same stream, with each event's name and id.
    public var events: Stream<Event> {
      Stream<Event> {
        let iterator = start()
        return .init {
          try await iterator.nextEvent().map { .init(name: $0.name, id: $0.id, value: $0) }
        }
      }
    }

    public func makeAsyncIterator() -> AsyncIterator { start() }
  }

  /// The values of a streamed reply. Nothing is sent until they are asked for.
  ///
  /// The data of each event is JSON. With `String` as the type, a server-sent event gives its text.
  public func stream<Value: Decodable & Sendable>(
    _ type: Value.Type = Value.self, from request: some RequestConvertible
  ) -> Stream<Value> {
    Stream { [self] in
      let reader = EventReader<Value>(request, by: self)
      return .init { try await reader.next() }
    }
  }
}

extension Loader.Stream {
  /// Creates a stream of given values, for a test or a preview. It ends with the error, if any.
  public init(_ values: [Element], thenThrowing error: (any Error)? = nil) {
    self.init {
      var rest = values[...]
      var failure = error
      return AsyncIterator {
        if let value = rest.popFirst() { return Event(name: nil, id: nil, value: value) }
        defer { failure = nil }
        if let failure { throw failure }
        return nil
      }
    }
  }
}
