import ForumsData
import Foundation
import TestServer
import Testing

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
    #expect(
      data.groups(matching: "making kilns").map { $0.records.map(\.title) } == [["Pottery New!"]])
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

  @Test func aFreshResponseComesFromTheCache() async throws {
    let server = try TestServer(.json("[]", headers: ["Cache-Control": "max-age=60"]))
    let origin = DataOrigin(environment: ["GROUPS_URL": server.url().absoluteString])
    for _ in 1...2 { _ = try await LoadedData(from: origin) }
    #expect(server.requestCount == 1)
    #expect(origin.loader.configuration.timeout == 10)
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
