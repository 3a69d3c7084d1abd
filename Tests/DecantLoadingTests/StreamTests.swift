import Foundation
import TestServer
import Testing

@testable import DecantLoading

@Suite(.timeLimit(.minutes(10)))
struct StreamTests {
  private static let head = "HTTP/1.1 200 OK\r\nContent-Type: text/event-stream\r\n"
  private static let wren = "data: \(Bird.wren.json)\n\n"

  /// No JSON call could succeed in this time.
  private let loader = Loader.forTests { $0.totalTimeout = 0 }

  private func outcome<Value>(of stream: Loader.Stream<Value>) async -> (
    values: [Value], reason: LoadError.Reason?
  ) {
    var values: [Value] = []
    do {
      for try await value in stream { values.append(value) }
      return (values, nil)
    } catch {
      return (values, (error as? LoadError)?.reason)
    }
  }

  /// Parses the text in chunks of random sizes.
  private func parse(_ text: String, using random: inout SeededGenerator) -> [EventParser.Event]? {
    var parser = EventParser(contentType: nil)
    var events: [EventParser.Event] = []
    var rest = Data(text.utf8)
    while !rest.isEmpty {
      let size = Int.random(in: 0...7, using: &random)
      events += parser.read(rest.prefix(size))
      rest = rest.dropFirst(size)
    }
    return parser.finish().map { events + $0 }
  }

  @Test(arguments: ["\n", "\r\n", "\r"]) func eventsSurviveAnySplit(lineEnd: String) {
    var random = SeededGenerator(state: 1)
    let pieces = ["a", " ", ":", "data: ", "é", "🐦", "\u{2028}", "{"]
    for round in 0..<200 {
      var lines: [String] = []
      var expected: [EventParser.Event] = []
      var id: String?
      for number in 0..<round % 5 {
        let name = Bool.random(using: &random) ? "n\(number)" : nil
        if let name { lines.append("event:" + name) }
        if Bool.random(using: &random) {
          id = "i\(number)"
          lines += ["id: i\(number)", ": a comment", "retry: 5"]
        }
        let texts = (0...number % 3).map { _ in random.text(from: pieces, limit: 4) }
        lines += texts.map { "data: " + $0 } + ["", ":", ""]
        expected.append(.init(name: name, id: id, data: Data(texts.joined(separator: "\n").utf8)))
      }
      let text = (round.isMultiple(of: 2) ? "\u{FEFF}" : "") + lines.map { $0 + lineEnd }.joined()
      #expect(parse(text, using: &random) == expected)
    }
  }

  @Test func linesSurviveAnySplit() {
    var random = SeededGenerator(state: 2)
    for _ in 0..<100 {
      let events = parse("\n{\"é\":1}\r\n \n\u{1E}[2]\n3", using: &random)
      #expect(
        events?.map { String(decoding: $0.data, as: UTF8.self) } == ["{\"é\":1}", "[2]", "3"])
    }
  }

  @Test(
    arguments: [
      ("data: [DONE]\n\nnonsense", nil), ("data: [DONE]", nil), (": bye", nil),
      ("event: ping\ndata: 1\n\ndata:\n\n", nil), ("data: {\"name\":\"kite\"}\n", .noConnection),
      ("da", .noConnection), ("data: 1\n\n", .invalidJSON),
      ("data: {\"error\":\"Too much.\"}\n\n", .errorReply),
      ("event: error\ndata: No.\n\n", .errorReply),
    ] as [(String, LoadError.Reason?)])
  func howAStreamEnds(ending: String, reason: LoadError.Reason?) async throws {
    let server = try TestServer(.raw(Self.head + "\r\n" + Self.wren + ending))
    let outcome = await outcome(
      of: loader.stream(Bird.self, from: Loader.Call("GET", "/", at: server.url())))
    #expect(outcome.values == [.wren] && outcome.reason == reason)
  }

  @Test func aStreamIsRepeatedOnlyBeforeItsFirstEvent() async throws {
    let server = try TestServer(
      .status(503), .raw(Self.head + "Content-Length: 999\r\n\r\n" + Self.wren))
    let outcome = await outcome(of: loader.stream(Bird.self, from: server.url()))
    #expect(outcome.values == [.wren] && outcome.reason == .noConnection)
    #expect(server.requestCount == 2)
  }

  @Test func valuesComeAtOnceAndLeavingClosesTheConnection() async throws {
    let server = try TestServer(
      ServerReply(steps: [.text(Self.head + "\r\nevent: say\nid: 4\ndata: hello\n\n"), .hang]))
    let statuses = Shared<[Int]>([])
    var call = Loader.Call("GET", "/", at: server.url())
    call.settings.onResponse = { status, _ in statuses.withLock { $0.append(status) } }
    for try await event in loader.stream(String.self, from: call).events {
      #expect([event.name, event.id, event.value] == ["say", "4", "hello"])
      break
    }
    #expect(statuses.value == [200])
    try await eventually { server.openConnectionCount == 0 }
  }

  @Test func openStreamsHoldUpNoCallAndCanBeCancelled() async throws {
    let server = try TestServer {
      $0.path == "/" ? Bird.wren.reply() : ServerReply(steps: [.text(Self.head + "\r\n"), .hang])
    }
    let loader = Loader.forTests()
    let readers = (0...Admission.transfersPerOrigin).map { _ in
      Task { try await loader.stream(Int.self, from: server.url("/feed")).reduce(0, +) }
    }
    try await eventually { server.requestCount == readers.count }
    #expect(try await loader.bird(server.url()).value == .wren)
    for reader in readers {
      reader.cancel()
      await #expect(throws: CancellationError.self) { try await reader.value }
    }
  }

  @Test func aReaderThatStopsFarBehindGetsAnError() async throws {
    let filler = Data((":" + String(repeating: "x", count: 1 << 20) + "\n").utf8)
    let steps = Array(repeating: ServerReply.Step.send(filler), count: 200)
    let server = try TestServer(ServerReply(steps: [.text(Self.head + "\r\n" + Self.wren)] + steps))
    var iterator = loader.stream(Bird.self, from: server.url()).makeAsyncIterator()
    #expect(try await iterator.next() == .wren)
    try await eventually { server.openConnectionCount == 0 }
    do {
      _ = try await iterator.next()
      Issue.record("The stream should have failed.")
    } catch let error as LoadError {
      #expect(error.reason == .bodyTooLarge)
    }
  }

  @Test func onlyAnEventHasALimitOfSize() async throws {
    let loader = Loader.forTests { $0.maximumBodySize = 100 }
    let endless = "data: " + String(repeating: "x", count: 4 << 20)
    let server = try TestServer(
      .raw(Self.head + "\r\n" + String(repeating: Self.wren, count: 50) + endless))
    let outcome = await outcome(of: loader.stream(Bird.self, from: server.url()))
    #expect(outcome.values.count == 50 && outcome.reason == .bodyTooLarge)
  }

  @Test func aFakeGivesItsValuesAndThenItsError() async {
    let outcome = await outcome(of: Loader.Stream([1, 2], thenThrowing: LoadError(.timedOut)))
    #expect(outcome.values == [1, 2] && outcome.reason == .timedOut)
  }
}
