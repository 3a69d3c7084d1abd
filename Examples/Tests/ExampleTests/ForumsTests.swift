import Foundation
import TestServer
import Testing

@testable import ForumsData

@Suite(.timeLimit(.minutes(10)))
@MainActor struct ForumsTests {
  private func store(on server: TestServer) -> ScreenStore {
    ScreenStore(origin: DataOrigin(environment: ["GROUPS_URL": server.url().absoluteString]))
  }

  private var sample: ServerReply {
    get throws { .json(try Files.sample("groups.json", of: "Forums")) }
  }

  @Test func rowsShowTheDisplayNameOrElseTheName() async throws {
    let data = try await LoadedData(from: DataOrigin(environment: [:]))
    let groups = data.groups(matching: "")
    #expect(groups.map(\.title) == ["General", "Making", "Outdoors"])
    #expect(groups[0].records.map(\.title) == ["Timeline", "Lobby", "Questions & Answers"])
    #expect(groups[1].records[0].title == "Pottery New!")
    #expect(!groups[0].records[2].facts.map(\.label).contains("Created at"))
    #expect(data.groups(matching: "kilns").map { $0.records.map(\.title) } == [["Pottery New!"]])
    #expect(data.groups(matching: "outdoors").map(\.records.count) == [2])
  }

  @Test func loadsOnceAndRetriesAPassingFault() async throws {
    let server = try TestServer(.status(503), try sample)
    let store = store(on: server)
    await store.load()
    await store.load()
    #expect(store.data?.records.count == 3)
    #expect(server.requestCount == 2)
    #expect(store.toast == nil)
  }

  @Test func aFailureShowsAToastAndKeepsTheData() async throws {
    let server = try TestServer(.status(403), try sample, .status(404))
    let store = store(on: server)
    await store.load()
    #expect(store.failure?.title == "Server Error")
    #expect(store.toast?.contains("403") == true)
    await store.refresh()
    #expect(store.failure == nil && store.toast == nil)
    await store.refresh()
    #expect(store.toast?.contains("404") == true)
    #expect(store.data?.records.count == 3)
  }

  @Test func aFreshResponseComesFromTheCache() async throws {
    let server = try TestServer(.json("[]", headers: ["Cache-Control": "max-age=60"]))
    let origin = DataOrigin(environment: ["GROUPS_URL": server.url().absoluteString])
    for _ in 1...2 { _ = try await LoadedData(from: origin) }
    #expect(server.requestCount == 1)
    #expect(origin.loader.configuration.timeout == 10)
  }

  /// The browser tests hold the page to the same table.
  @Test func markupBecomesPlainText() throws {
    let table = try Data(contentsOf: Files.project.appending(path: "Tests/Browser/plain-text.json"))
    for pair in try JSONDecoder().decode([[String]].self, from: table) {
      #expect(pair[0].plainText == pair[1])
    }
  }

  @Test(
    .enabled(if: Files.real != nil), arguments: ["aisland-2019", "xisland-2022", "xisland-2024"])
  func takesTheRealData(name: String) async throws {
    let path = Files.realPath("forums/\(name)-getForumList.json")
    let server = try TestServer(.json(try String(contentsOfFile: path, encoding: .utf8)))
    let store = store(on: server)
    await store.load()
    let titles = try #require(store.data).groups(matching: "").flatMap(\.records).map(\.title)
    #expect(titles.count > 40)
    #expect(titles.allSatisfy { $0 != "Forum" && !$0.contains("<") })
  }
}
