import Foundation

/// One pass over a stream. It connects when it is first asked, and disconnects when it is released.
final class EventReader<Value: Decodable & Sendable> {
  /// Events that only keep a connection alive, and need not be of the stream's type.
  private static var fillers: Set<String> { ["ping", "heartbeat", "keepalive", "keep-alive"] }

  private let source: any RequestConvertible
  private let loader: Loader
  private let queue = ChunkQueue()
  private var items: AsyncThrowingStream<ChunkQueue.Item, any Error>.Iterator
  private var transfer: Task<Void, Never>?
  private var exchange: (head: Loader.Reply, request: Request)?
  private var parser = EventParser(contentType: nil)
  private var pending: ArraySlice<EventParser.Event> = []
  private var hasEnded = false

  init(_ source: any RequestConvertible, by loader: Loader) {
    self.source = source
    self.loader = loader
    items = queue.items.makeAsyncIterator()
  }

  deinit {
    end()
  }

  func next() async throws -> Loader.Stream<Value>.Event? {
    if transfer == nil { connect() }
    do {
      while !pending.isEmpty || !hasEnded {
        try Task.checkCancellation()
        guard let event = pending.popFirst() else {
          try await readMore()
          continue
        }
        if let value = try decode(event) {
          return .init(name: event.name, id: event.id, value: value)
        }
      }
      return nil
    } catch {
      pending = []
      end()
      guard let failure = error as? LoadFailure else { throw error }
      throw LoadError(failure, request: exchange?.request, decoder: loader.configuration.decoder)
    }
  }

  private func connect() {
    transfer = Task { [source, loader, queue] in
      do {
        _ = try await Load(source, by: loader, for: .stream(queue)).run { _, _ in ((), Report()) }
        queue.close()
      } catch {
        queue.close(throwing: error)
      }
    }
  }

  private func end() {
    hasEnded = true
    transfer?.cancel()
    queue.close()
  }

  private func readMore() async throws {
    switch try await items.next() {
    case .head(let head, let request):
      exchange = (head, request)
      parser = EventParser(contentType: head.headers["content-type"])
    case .chunk(let chunk):
      queue.noteTaken(chunk)
      let limit = loader.configuration.maximumBodySize
      if parser.pendingSize > limit, let head = exchange?.head {
        throw LoadFailure.bodyTooLarge(limit: limit, head)
      }
      pending = parser.read(chunk)[...]
      if parser.isDone { end() }
    case nil:
      // Cancelling ends the items without an error.
      try Task.checkCancellation()
      guard let last = parser.finish() else {
        throw LoadFailure.connectionLost(.networkConnectionLost)
      }
      pending = last[...]
      end()
    }
  }

  /// Nil for an event that brings nothing.
  private func decode(_ event: EventParser.Event) throws(LoadFailure) -> Value? {
    guard let (head, request) = exchange else { return nil }
    let reply = Loader.Reply(statusCode: head.statusCode, headers: head.headers, body: event.data)
    if Value.self == String.self, parser.isServerSent == true {
      guard event.name != "error" else { throw .errorReply(reply) }
      return String(decoding: event.data, as: UTF8.self) as? Value
    }
    guard !event.data.isEmpty else { return nil }
    if let body = request.call?.body, body.isGraphQL, body.isRefused(by: reply) {
      throw .errorReply(reply)
    }
    let decoder = BodyDecoder(decoder: loader.configuration.decoder, call: request.call)
    do {
      return try decoder.decode(Value.self, from: reply, at: request.url).value
    } catch {
      if let name = event.name, Self.fillers.contains(name) { return nil }
      throw event.name == "error" ? .errorReply(reply) : error
    }
  }
}
