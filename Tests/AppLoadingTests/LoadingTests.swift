import DecantLoading
import Foundation
import TestServer
import Testing

@Suite(.timeLimit(.minutes(10)))
@MainActor struct LoadingTests {
  private func store(on server: TestServer, searches: Bool = true) -> ScreenStore {
    var origin = DataOrigin()
    origin.words = server.url()
    origin.search = searches ? server.url("/?q=").absoluteString : nil
    return ScreenStore(origin: origin)
  }

  @Test func theDataIsLoadedOnce() async throws {
    let server = try TestServer(.json(#"["elm"]"#))
    let store = store(on: server)
    await store.load()
    await store.load()
    #expect(store.data?.words == ["elm"] && store.toast == nil)
    #expect(server.requestCount == 1)
  }

  @Test func onlyAFailureThatLeavesTheDataShowsAToast() async throws {
    let server = try TestServer(.status(403), .json(#"["elm"]"#), .status(404))
    let store = store(on: server)
    await store.load()
    #expect(store.failure?.message.contains("403") == true && store.toast == nil)
    await store.refresh()
    #expect(store.failure == nil && store.toast == nil)
    await store.refresh()
    #expect(store.toast?.contains("404") == true && store.data?.words == ["elm"])
  }

  @Test func failuresAreToldApart() async throws {
    let cases: [(ServerReply, String)] = [
      (.status(500), "Server Error"), (.status(401), "Access Denied"), (.dropped, "No Connection"),
      (.json(#"["el"#), "Unreadable Data"), (.json(""), "Unreadable Data"),
    ]
    for (reply, title) in cases {
      let server = try TestServer(reply)
      let store = store(on: server)
      await store.load()
      #expect(store.failure?.title == title && server.requestCount > 0)
    }
    let nowhere = ScreenStore()
    await nowhere.load()
    #expect(nowhere.failure?.title == "Bad Address")
  }

  @Test func aSearchShowsProgressThenItsFailureAndCanBeTriedAgain() async throws {
    let server = try TestServer(.json(#"["elm"]"#), .status(500), .json(#"["fir"]"#))
    let store = store(on: server)
    await store.load()
    store.query = "fi"
    #expect(store.data == nil && store.failure == nil)
    await store.search()
    await store.search()
    #expect(store.data == nil && store.failure?.title == "Server Error" && store.toast == nil)
    await store.refresh()
    #expect(store.data?.words == ["fir"])
    #expect(server.requests.map(\.target) == ["/", "/?q=fi", "/?q=fi"])
  }

  @Test func clearingTheFieldNeedsNoServerAndForgetsTheWord() async throws {
    let server = try TestServer(.json(#"["elm"]"#), .json(#"["fir"]"#), .dropped)
    let store = store(on: server)
    await store.load()
    store.query = "fi"
    await store.search()
    store.query = ""
    #expect(store.data?.words == ["elm"])
    await store.refresh()
    #expect(server.requests.last?.target == "/" && store.data?.words == ["elm"])
  }

  @Test func aSearchLoadsOnlyTheDocumentThatItChanges() async throws {
    let server = try TestServer { .json($0.path == "/numbers" ? "[7]" : #"["elm"]"#) }
    var origin = DataOrigin()
    (origin.words, origin.numbers) = (server.url(), server.url("/numbers"))
    origin.search = server.url("/?q=").absoluteString
    let store = ScreenStore(origin: origin)
    await store.load()
    store.query = "el"
    await store.search()
    #expect(store.data?.numbers == [7])
    #expect(server.requests.map(\.target) == ["/", "/numbers", "/?q=el"])
  }

  @Test(arguments: [true, false])
  func aSearchThatIsTypedOverOrHasNoServerIsNeverSent(searches: Bool) async throws {
    let server = try TestServer(.json("[]"))
    let store = store(on: server, searches: searches)
    store.query = "fi"
    let search = Task { await store.search() }
    if searches { search.cancel() }
    await search.value
    #expect(server.requestCount == 0)
  }

  @Test(
    arguments: [
      ([:], nil, "file:///bundle/a.json"),
      ([:], "http://127.0.0.1/a", "http://127.0.0.1/a"),
      (["DATA_FOLDER": "/mine"], "http://127.0.0.1/a", "file:///mine/a.json"),
      (["DATA_FOLDER": "/mine", "A_URL": "http://127.0.0.1/b"], nil, "http://127.0.0.1/b"),
      (["A_URL": "/dev/null"], "http://127.0.0.1/a", "file:///dev/null"),
    ] as [([String: String], String?, String)])
  func theEnvironmentSaysWhereTheDataIs(
    environment: [String: String], address: String?, url: String
  )
    throws
  {
    let places = DataPlaces(environment: environment, bundled: URL(fileURLWithPath: "/bundle"))
    let request = try places.request("A_URL", file: "a.json", address: address).makeRequest()
    #expect(request.url?.absoluteString == url)
  }
}
