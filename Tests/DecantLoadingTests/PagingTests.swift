import Foundation
import TestServer
import Testing

@testable import DecantLoading

private struct Page: Decodable, Sendable {
  var items: [Int]
  var next: String?
}

private func page(_ items: [Int], next: String? = nil) -> ServerReply {
  .json(#"{"items":\#(items),"next":\#(next.map { "\"\($0)\"" } ?? "null")}"#)
}

extension AsyncSequence {
  fileprivate func all() async throws -> [Element] { try await reduce(into: []) { $0.append($1) } }
}

@Suite(.timeLimit(.minutes(10)))
struct PagingTests {
  private let loader = Loader.forTests()

  private func list(at server: TestServer, _ next: @escaping @Sendable (Page) -> Loader.NextPage)
    -> PagedSequence<Int>
  {
    loader.items(from: .init("GET", "/list", at: server.url(), query: ["q": "a"])) {
      (page: Page) in (page.items, next(page))
    }
  }

  @Test func aPageIsLoadedOnlyWhenItIsAskedFor() async throws {
    let server = try TestServer(page([1, 2], next: "b"), page([], next: "c"), page([3]))
    var items = list(at: server) { .cursor("after", $0.next) }.makeAsyncIterator()
    #expect(server.requestCount == 0)
    #expect(try await [items.next(), items.next()] == [1, 2])
    #expect(server.requestCount == 1)
    #expect(try await [items.next(), items.next()] == [3, nil])
    #expect(
      server.requests.map(\.target) == ["/list?q=a", "/list?q=a&after=b", "/list?q=a&after=c"])
  }

  @Test func countingEndsAtTheTotalOrAnEmptyPage() async throws {
    let ways: [(Loader.NextPage, [String])] = [
      (.offset("skip", total: 3), ["", "&skip=2"]), (.offset("skip"), ["", "&skip=2", "&skip=3"]),
      (.number("p", pageCount: 2), ["", "&p=2"]), (.number("p", from: 0), ["", "&p=1", "&p=2"]),
    ]
    for (way, tails) in ways {
      let server = try TestServer(page([1, 2]), page([3]), page([]))
      #expect(try await list(at: server) { _ in way }.all() == [1, 2, 3])
      #expect(server.requests.map(\.target) == tails.map { "/list?q=a" + $0 })
    }
  }

  @Test func aLinkHeaderIsFollowed() async throws {
    let link = #"</a,b>; rel="prev", </more?p=2>; rel="next""#
    let server = try TestServer(.json(#"{"items":[1]}"#, headers: ["Link": link]), page([2]))
    #expect(try await list(at: server) { _ in .link }.all() == [1, 2])
    #expect(server.requests.last?.target == "/more?p=2")
  }

  /// The items before the list throws that it is incomplete.
  private func itemsBeforeFailure(of list: PagedSequence<Int>) async -> [Int]? {
    var items: [Int] = []
    do {
      for try await item in list { items.append(item) }
      return nil
    } catch {
      return (error as? LoadError)?.reason == .incompleteList ? items : nil
    }
  }

  @Test func aListThatGoesInCirclesThrows() async throws {
    let server = try TestServer { page([$0.index], next: $0.index % 2 == 0 ? "a" : "b") }
    #expect(
      await itemsBeforeFailure(of: list(at: server) { .cursor("after", $0.next) }) == [0, 1, 2])
  }

  @Test func aPageThatIsPromisedAndRepeatedThrows() async throws {
    let ways: [Loader.NextPage] = [
      .cursor("after", "b"), .url("/again"), .offset("skip", total: 9),
      .number("page", pageCount: 3),
      .number("page", from: nil, total: 9), .number("page").continuing(if: true),
    ]
    for way in ways {
      let server = try TestServer(page([1, 2]))
      #expect(await itemsBeforeFailure(of: list(at: server) { _ in way }) == [1, 2], "\(way)")
    }
  }

  @Test func aPromiseWithNothingBehindItThrows() async throws {
    let ways: [Loader.NextPage] = [
      .offset("skip", total: 9), .cursor("after", nil).continuing(if: true),
    ]
    for way in ways {
      let server = try TestServer(page([1, 2]), page([]))
      #expect(await itemsBeforeFailure(of: list(at: server) { _ in way }) == [1, 2], "\(way)")
    }
  }

  @Test func endlessEmptyPagesThrow() async throws {
    let server = try TestServer { page([], next: "c\($0.index)") }
    #expect(await itemsBeforeFailure(of: list(at: server) { .cursor("after", $0.next) }) == [])
  }

  @Test func aCountedListWithNoTotalMayEndOnARepeat() async throws {
    let server = try TestServer(page([1, 2]), page([3]))
    #expect(try await list(at: server) { _ in .number("page") }.all() == [1, 2, 3])
  }

  @Test func aScrollIDServesUntilItsPageIsEmpty() async throws {
    let server = try TestServer { request in
      let items = request.index < 4 ? [request.index] : []
      return .json(#"{"items":\#(items),"next":"s"}"#, headers: ["Cache-Control": "max-age=60"])
    }
    #expect(try await list(at: server) { .cursor("scroll", $0.next) }.all() == [0, 1, 2, 3])
  }

  @Test func aCursorOfZeroEndsTheList() async throws {
    let server = try TestServer(page([1], next: "7"), page([2], next: "0"), page([1], next: "7"))
    #expect(
      try await list(at: server) { .cursor("cursor", $0.next.flatMap { Int($0) }) }.all() == [1, 2])
  }

  @Test func anAddressThatTheModelLosesIsStillFollowed() async throws {
    struct StrictPage: Decodable {
      var items: [Int]
      var next: URL?
    }
    let server = try TestServer(page([1], next: "?page=2"), page([2]))
    let list = loader.items(from: .init("GET", "/list", at: server.url())) { (page: StrictPage) in
      (page.items, .url(page.next).asWritten(at: "next"))
    }
    #expect(try await list.all() == [1, 2])
    #expect(server.requests.last?.target == "/list?page=2")
  }

  @Test func aStartIndexEndsAtTheTotal() async throws {
    let server = try TestServer(page([1, 2]), page([3, 4]))
    #expect(
      try await list(at: server) { _ in .offset("start", from: 1, total: 4) }.all() == [1, 2, 3, 4])
    #expect(server.requests.map(\.target) == ["/list?q=a", "/list?q=a&start=3"])
  }

  @Test(arguments: [0, 1], [1, 3])
  func anUnknownWayOfCountingIsFoundOut(first: Int, itemsPerStep: Int) async throws {
    let server = try TestServer { request in
      let steps = max(0, (request.query("offset").flatMap { Int($0) } ?? first) - first)
      return page(Array((0..<10).dropFirst(steps * itemsPerStep).prefix(3)))
    }
    #expect(try await list(at: server) { _ in .offset("offset", from: nil) }.all() == Array(0..<10))
  }

  @Test func aRecordedListEndsWithItsRecording() async throws {
    let replay = Loader(replaying: [.init("GET", "/list", reply: #"{"items":[1],"next":"b"}"#)])
    let call = Loader.Call("GET", "/list", at: try #require(URL(string: "https://api.example.com")))
    let recorded = replay.items(from: call) { (page: Page) in
      (page.items, .cursor("after", page.next))
    }
    #expect(try await recorded.all() == [1])

    let server = try TestServer(page([1], next: "b"), .status(404))
    await #expect(throws: LoadError.self) {
      try await list(at: server) { .cursor("after", $0.next) }.all()
    }
  }

  @MainActor @Test func aFakeHasPages() async throws {
    let tea = "tea"
    let coffee = "coffee"
    let drinks = PagedSequence(pages: [[tea], [coffee]])
    #expect(try await drinks.pages.all() == [[tea], [coffee]])
    #expect(try await PagedSequence<Int>(pages: []).all() == [])

    let resource = PagedResource(
      PagedSequence(pages: [[tea]], thenThrowing: LoadError(.noConnection)))
    await resource.load()
    await resource.loadMore()
    #expect(resource.items == [tea] && resource.loadMoreError != nil)
  }

  @MainActor @Test func aFilmAndAPersonMayShareAnID() async {
    struct Hit: Identifiable, Equatable {
      var id: Int
      var kind: String
      var votes = 0
    }
    let film = Hit(id: 1, kind: "film")
    let person = Hit(id: 1, kind: "person")
    let resource = PagedResource(
      PagedSequence(pages: [[film], [Hit(id: 1, kind: "film", votes: 1), person]]))
    await resource.load()
    await resource.loadMore()
    #expect(resource.items == [film, person])
  }

  @Test func aCursorGoesIntoTheBodyOfAnOperation() async throws {
    let server = try TestServer(
      .json(#"{"data":{"items":[1],"next":"b"}}"#), .json(#"{"data":{"items":[2]}}"#))
    let call = Loader.Call("POST", "", at: server.url(), body: .graphQL("{ a }"), resultAt: "data")
    let list = loader.items(from: call) { (page: Page) in (page.items, .cursor("after", page.next))
    }
    #expect(try await list.all() == [1, 2])
    #expect(server.requests.last?.bodyText == #"{"query":"{ a }","variables":{"after":"b"}}"#)
  }

  @Test func noCredentialGoesToAnotherOrigin() async throws {
    let other = try TestServer(page([2], next: "/third"), page([3]))
    let home = try TestServer(page([1], next: other.url("/second").absoluteString))
    let loader = Loader.forTests {
      $0.headers["X-Loader"] = "secret"
      $0.adjustRequest = { $0.setValue("secret", forHTTPHeaderField: "Authorization") }
    }
    var call = Loader.Call("GET", "/list", at: home.url())
    call.headers["X-Call"] = "secret"
    call.credentials = [[.query("key", "secret")]]
    let list = loader.items(from: call) { (page: Page) in (page.items, .url(page.next)) }
    #expect(try await list.all() == [1, 2, 3])
    #expect(home.requests[0].headers.values.count { $0 == "secret" } == 3)
    #expect(other.requests.map(\.target) == ["/second", "/third"])
    #expect(!other.requests.contains { $0.headers.values.contains("secret") })
  }

  @MainActor @Test func aResourceKeepsItsItemsThroughFailures() async throws {
    struct Item: Identifiable { var id: Int }
    let server = try TestServer(
      page([1, 2], next: "b"), .status(400), page([2, 3]), .status(400), page([9]))
    let resource = PagedResource(
      loader.items(from: .init("GET", "/list", at: server.url())) { (page: Page) in
        (page.items.map(Item.init), .cursor("after", page.next))
      })
    await resource.load()
    await resource.loadMore()
    #expect(resource.loadMoreError != nil && resource.hasMore && resource.state == .loaded)
    await resource.loadMore()
    #expect(resource.items.map(\.id) == [1, 2, 3])
    #expect(resource.loadMoreError == nil && !resource.hasMore)
    await resource.refresh()
    #expect(resource.state == .failed && resource.items.count == 3)
    await resource.refresh()
    #expect(resource.items.map(\.id) == [9] && resource.error == nil)
  }

  @MainActor @Test func aPageThatArrivesAfterARefreshIsDropped() async throws {
    let gate = Gate()
    let server = try TestServer { request in
      guard request.query("after") != nil else { return page([request.index], next: "b") }
      gate.wait()
      return page([99])
    }
    let resource = PagedResource(list(at: server) { .cursor("after", $0.next) })
    await resource.load()
    let late = Task { await resource.loadMore() }
    try await eventually { server.requestCount == 2 }
    await resource.refresh()
    gate.open()
    await late.value
    #expect(resource.items == [2] && !resource.isLoadingMore)
  }

  @Test func emptyPagesDoNotEndAListWithLinks() async throws {
    let server = try TestServer { request in
      let link = request.index < 3 ? "</list?p=\(request.index)>; rel=next" : ""
      return .json(#"{"items":\#([[1], [], [], [2]][request.index])}"#, headers: ["Link": link])
    }
    #expect(try await list(at: server) { _ in .link }.all() == [1, 2])
  }

  @MainActor @Test func aServerThatRepeatsItsLastPageEndsTheList() async throws {
    struct Item: Identifiable { var id: Int }
    let server = try TestServer { page([1], next: "\($0.index)") }
    let resource = PagedResource(
      loader.items(from: .init("GET", "/list", at: server.url())) { (page: Page) in
        (page.items.map(Item.init), .number("page"))
      })
    await resource.load()
    await resource.loadMore()
    #expect(resource.items.count == 1 && !resource.hasMore && server.requestCount == 2)
  }
}
