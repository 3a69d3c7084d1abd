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

  @Test func aListThatGoesInCirclesEnds() async throws {
    let cursors = try TestServer { page([$0.index], next: $0.index % 2 == 0 ? "a" : "b") }
    #expect(try await list(at: cursors) { .cursor("after", $0.next) }.all() == [0, 1, 2])
    let links = try TestServer { page([$0.index], next: "/again") }
    #expect(try await list(at: links) { .url($0.next) }.all() == [0, 1])
    let deaf = try TestServer(page([1, 2]))
    #expect(try await list(at: deaf) { _ in .number("page") }.all() == [1, 2])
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
    (call.headers["X-Call"], call.commonQuery["key"]) = ("secret", "secret")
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
    #expect(resource.items.count == 1 && !resource.hasMore && server.requestCount == 6)
  }
}
