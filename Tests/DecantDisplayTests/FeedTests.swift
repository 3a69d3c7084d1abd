import DecantDisplay
import Foundation
import TestServer
import Testing

/// The states of a screen, against a server that is slow, fails and answers out of order.
@Suite(.timeLimit(.minutes(10)))
@MainActor struct FeedTests {
  private struct Tree: Decodable, Identifiable, Sendable {
    let id: Int
  }

  private struct Page: Decodable, Sendable {
    let items: [Tree]
    let next: String?
  }

  private let feed = Feed<[Tree]>()
  /// It tries once, and does not time out on a busy machine.
  private let loader = Loader { ($0.maximumRetries, $0.timeout, $0.totalTimeout) = (0, 600, 600) }

  private var ids: [Int]? { feed.value?.map(\.id) }

  private nonisolated static func page(_ ids: [Int], next: String? = nil) -> ServerReply {
    let items = ids.map { #"{"id":\#($0)}"# }.joined(separator: ",")
    return .json(#"{"items":[\#(items)],"next":\#(next.map { "\"\($0)\"" } ?? "null")}"#)
  }

  private func trees(at base: URL, with loader: Loader) -> FeedSource<[Tree]> {
    func list(_ query: String?) -> FeedSource<[Tree]> {
      let call = Loader.Call("GET", "/trees", at: base, query: ["q": query])
      return FeedSource(
        loader.items(from: call) { (page: Page) in (page.items, .cursor("after", page.next)) })
    }
    return list(nil).searching { query, _ in list(query) }
  }

  private func load(_ server: TestServer, matching query: String = "") async {
    await feed.load(trees(at: server.url(), with: loader), matching: query)
  }

  @Test func aListLoadsOnceAndGrowsWithoutWhatItsLastPageHad() async throws {
    let server = try TestServer(Self.page([1, 2], next: "b"), Self.page([2, 3]))
    for _ in 1...2 { await load(server) }
    #expect(ids == [1, 2] && feed.hasMore && server.requestCount == 1)
    await feed.loadMore()
    #expect(ids == [1, 2, 3] && !feed.hasMore)
  }

  @Test func aFailedPageKeepsTheRowsAndCanBeAskedForAgain() async throws {
    let server = try TestServer(Self.page([1], next: "b"), .status(500), Self.page([2]))
    await load(server)
    await feed.loadMore()
    #expect(ids == [1] && feed.loadMoreProblem == .serverError)
    await feed.loadMore()
    #expect(ids == [1, 2] && feed.loadMoreProblem == nil)
  }

  @Test func aFailureShowsAToastAndKeepsWhatWasLoaded() async throws {
    let server = try TestServer(.status(500), Self.page([]), Self.page([1]), .status(404))
    await load(server)
    #expect(ids == nil && feed.problem == .serverError && feed.toast == .serverError)
    await feed.refresh()
    #expect(ids == [] && feed.toast == nil)
    await feed.refresh()
    await feed.refresh()
    #expect(ids == [1] && feed.toast == .notFound)
  }

  @Test func failuresAreToldApart() async throws {
    let cases: [(ServerReply, LoadProblem)] = [
      (.status(503), .serverError), (.status(401), .accessDenied), (.dropped, .noConnection),
      (.json(#"{"ite"#), .unreadableData), (.json(""), .unreadableData),
    ]
    for (reply, problem) in cases {
      let (server, feed) = (try TestServer(reply), Feed<[Tree]>())
      await feed.load(trees(at: server.url(), with: loader))
      #expect(feed.problem == problem && server.requestCount > 0)
    }
    await feed.load(FeedSource { nil })
    #expect(feed.problem == .notFound)
  }

  @Test func oldRowsStayDuringASearchAndALateAnswerChangesNothing() async throws {
    let gate = Gate()
    let server = try TestServer { request in
      if request.query("q") == "slow" { gate.wait() }
      return Self.page([request.query("q")?.count ?? 0])
    }
    await load(server)
    let slow = Task { await load(server, matching: "slow") }
    try await eventually { server.requestCount == 2 }
    #expect(ids == [0] && feed.search.isPending)
    await load(server, matching: "quick")
    gate.open()
    await slow.value
    #expect(ids == [5] && !feed.search.isPending && feed.search.filter == "")
  }

  @Test func aFailedSearchCanBeTriedAgainAndClearingItNeedsNoServer() async throws {
    let server = try TestServer(Self.page([1]), .status(500), Self.page([]))
    await load(server)
    await load(server, matching: " oak ")
    #expect(ids == nil && feed.problem == .serverError)
    await feed.refresh()
    #expect(ids == [])
    await load(server)
    #expect(ids == [1] && server.requests.map { $0.query("q") } == [nil, "oak", "oak"])
  }

  @Test func aSearchThatIsTypedOverIsNeverSent() async throws {
    let server = try TestServer(Self.page([1]))
    let search = Task { await load(server, matching: "o") }
    search.cancel()
    await search.value
    #expect(server.requestCount == 0)
  }

  @Test func aSearchThatWasNotRecordedLooksThroughAllTheSamples() async throws {
    let samples = Loader(replaying: [
      .init("GET", "/trees", reply: #"{"items":[{"id":1}],"next":"b"}"#),
      .init("GET", "/trees?after=b", reply: #"{"items":[{"id":2}]}"#),
    ])
    let base = try #require(URL(string: "http://127.0.0.1:1"))
    await feed.load(trees(at: base, with: samples), matching: "2")
    #expect(ids == [1, 2] && feed.search.filter == "2" && feed.toast == nil)
  }

  @Test func theNextLaunchShowsTheCacheUntilTheServerAnswers() async throws {
    let gate = Gate()
    let server = try TestServer { request in
      if request.index > 0 { gate.wait() }
      let headers: KeyValuePairs = ["ETag": #""\#(request.index)""#, "Cache-Control": "max-age=0"]
      return .json(#"{"items":[{"id":\#(request.index)}]}"#, headers: headers)
    }
    await Feed<[Tree]>().load(trees(at: server.url(), with: loader))
    let launch = Task { await load(server) }
    try await eventually { ids == [0] }
    gate.open()
    await launch.value
    #expect(ids == [1])
  }

  @Test func aChangeLoadsTheListAgainAsFarAsBefore() async throws {
    let server = try TestServer(
      Self.page([1, 2], next: "b"), Self.page([3, 4], next: "c"), Self.page([2, 3], next: "b"),
      Self.page([4, 5], next: "c"))
    await load(server)
    await feed.loadMore()
    await feed.change {}
    #expect(ids == [2, 3, 4, 5] && feed.hasMore && feed.toast == nil)
  }

  @Test func aRefusedChangeShowsTheServersWords() async throws {
    let server = try TestServer(.json(#"{"message":"A tree needs a name."}"#, status: 422))
    await feed.change { try await loader.send(Loader.Call("POST", "/trees", at: server.url())) }
    #expect("\(feed.toast as Any)".contains("A tree needs a name."))
  }
}
