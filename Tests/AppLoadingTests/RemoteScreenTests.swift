import DecantLoading
import Foundation
import TestServer
import Testing

private struct Tree: Decodable, Identifiable, Sendable {
  let id: Int
  var name: String?
}

private struct Page: Decodable, Sendable {
  let items: [Tree]
  let next: String?
}

private struct TreePresenter: RemotePresenter {
  let id: RecordPlace
  let tree: Tree
  let base: URL

  var title: String { tree.name ?? String(tree.id) }

  var fullRecord: RemoteRecord? {
    RemoteRecord {
      let whole: Tree = try await Loader.patient.load(
        from: base.appending(path: "trees/\(tree.id)"))
      return TreePresenter(id: id, tree: whole, base: base)
    }
  }

  /// Only the whole record, which has a name, has the second list.
  var remoteLists: [RemoteList] {
    (tree.name == nil ? ["seeds"] : ["seeds", "roots"]).map { list($0, at: base) }
  }
}

private func list(_ path: String, at base: URL, query: String? = nil) -> RemoteList {
  let call = Loader.Call("GET", "/\(path)", at: base, query: ["q": query])
  let pages = Loader.patient.items(from: call) { (page: Page) in
    (page.items, .cursor("after", page.next))
  }
  return RemoteList(path, pages: pages) { trees in
    trees.enumerated().map { TreePresenter(id: RecordPlace(offset: $0), tree: $1, base: base) }
  }
}

private func page(_ ids: some Sequence<Int>, next: String? = nil) -> ServerReply {
  let items = ids.map { #"{"id":\#($0)}"# }.joined(separator: ",")
  return .json(#"{"items":[\#(items)],"next":\#(next.map { "\"\($0)\"" } ?? "null")}"#)
}

@Suite(.timeLimit(.minutes(10)))
@MainActor struct RemoteScreenTests {
  private func store(on server: TestServer, searches: Bool = true) -> ListStore {
    let base = server.url()
    let search = { list("trees", at: base, query: $0) }
    return ListStore("Trees", list: list("trees", at: base), search: searches ? search : nil)
  }

  private func titles(_ store: ListStore) -> String {
    store.records.map(\.title).joined(separator: " ")
  }

  @Test func theNextPageLoadsNearTheEndWithoutWhatTheLastOneHad() async throws {
    let server = try TestServer(page(1...8, next: "b"), page(7...9))
    let store = store(on: server)
    #expect(store.phase == .loading)
    await store.load()
    await store.didShow(store.records[0])
    #expect(server.requestCount == 1 && store.hasMore)
    await store.didShow(store.records[5])
    #expect(titles(store) == "1 2 3 4 5 6 7 8 9" && !store.hasMore)
    #expect(Set(store.records.map(\.id)).count == 9)
  }

  @Test func aFailedPageKeepsTheRowsAndWaitsToBeAskedAgain() async throws {
    let server = try TestServer(page([1], next: "b"), .status(500), page([2]))
    let store = store(on: server)
    await store.load()
    for _ in 1...2 { await store.didShow(store.records[0]) }
    #expect(store.phase == .loaded && store.loadMoreFailure?.title == "Server Error")
    #expect(server.requestCount == 2)
    await store.loadMore()
    #expect(titles(store) == "1 2" && store.loadMoreFailure == nil)
  }

  @Test func aListIsFailedEmptyOrKeptWithAToast() async throws {
    let server = try TestServer(.status(500), page([]), page([1]), .status(404))
    let store = store(on: server)
    await store.load()
    #expect(store.phase.failure?.title == "Server Error" && store.toast == nil)
    await store.refresh()
    #expect(store.phase == .empty)
    await store.refresh()
    await store.refresh()
    #expect(store.phase == .loaded && store.toast?.contains("404") == true)
  }

  @Test func aSlowSearchShowsProgressAndItsLateAnswerChangesNothing() async throws {
    let gate = Gate()
    let server = try TestServer { request in
      if request.query("q") == "slow" { gate.wait() }
      return page(request.query("q") == "slow" ? [1] : [2])
    }
    let store = store(on: server)
    store.query = "slow"
    let slow = Task { await store.load() }
    try await eventually { server.requestCount == 1 }
    #expect(store.phase == .loading)
    store.query = "quick"
    await store.load()
    gate.open()
    await slow.value
    #expect(titles(store) == "2")
  }

  @Test func aFailedSearchCanBeTriedAgainAndClearingItNeedsNoServer() async throws {
    let server = try TestServer(page([1]), .status(500), page([]), .dropped)
    let store = store(on: server)
    await store.load()
    store.query = " oak "
    await store.load()
    #expect(store.phase.failure != nil)
    await store.refresh()
    #expect(store.phase == .empty)
    store.query = ""
    #expect(titles(store) == "1")
    await store.refresh()
    #expect(server.requests.prefix(4).map { $0.query("q") } == [nil, "oak", "oak", nil])
  }

  @Test func withoutASearchOnTheServerAQueryLooksThroughTheRows() async throws {
    let server = try TestServer(page([11, 22]))
    let store = store(on: server, searches: false)
    store.query = "2"
    await store.load()
    #expect(titles(store) == "22")
    store.query = "3"
    #expect(store.phase == .empty && server.requestCount == 1)
    #expect(ListStore("Found", search: { list($0, at: server.url()) }).phase == .awaitingQuery)
  }

  @Test func aRecordOpensWithItsRowAndEachPartFailsAlone() async throws {
    let (gate, isDown) = (Gate(), Shared(true))
    let server = try TestServer { request in
      guard request.path == "/trees/7" else {
        return request.path == "/seeds" ? page([1]) : .status(500)
      }
      gate.wait()
      return isDown.withLock { $0 } ? .status(503) : .json(#"{"id":7,"name":"Elm"}"#)
    }
    let store = RecordStore(
      AnyRecord(TreePresenter(id: .init(), tree: Tree(id: 7), base: server.url())))
    let loading = Task { await store.load() }
    try await eventually { store.isLoading }
    await store.lists[0].load()
    #expect(store.record.title == "7" && store.lists.map(\.phase) == [.loaded])
    gate.open()
    await loading.value
    #expect(store.failure?.title == "Server Error" && store.record.title == "7")

    isDown.withLock { $0 = false }
    await store.refresh()
    await store.lists[1].load()
    #expect(store.record.title == "Elm" && store.failure == nil)
    #expect(store.lists.map { $0.phase.failure?.title } == [nil, "Server Error"])
  }

  @Test func theAppAsksForACredentialAndForgetsIt() {
    let session = AppSession()
    #expect(session.tabs == nil)
    session.connect(credential: " secret\n")
    #expect(session.tabs?.map(\.title) == ["secret"])
    session.disconnect()
    #expect(session.tabs == nil)
    session.useSamples()
    #expect(session.tabs?.map(\.title) == ["samples"])
    session.connect()
    #expect(session.tabs?.map(\.title) == ["anonymous"])
  }

  @Test func anArgumentTakesItsParametersTypeOrIsNone() {
    #expect(
      CallArgument.make(Int.self, of: "7") == 7 && CallArgument.make(String.self, of: 7) == "7")
    #expect(CallArgument.make(Int.self, of: "elm") == nil)
    #expect(CallArgument.make(String.self, of: Int?.none) == nil)
  }
}

extension ListStore.Phase {
  fileprivate var failure: LoadFailure? {
    if case .failed(let failure) = self { failure } else { nil }
  }
}
