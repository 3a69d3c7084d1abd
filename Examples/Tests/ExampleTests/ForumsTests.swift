import DecantDisplay
import ForumsData
import Foundation
import TestServer
import Testing

@Suite(.timeLimit(.minutes(10)))
@MainActor struct ForumsTests {
  private func origin(on server: TestServer) -> DataOrigin {
    // The cache is on disk, where an earlier run may have left a reply from the same port.
    DataOrigin(environment: ["GROUPS_URL": server.url("/\(UUID())").absoluteString])
  }

  private var sample: ServerReply {
    get throws { .json(try Files.sample("groups.json", of: "Forums")) }
  }

  @Test func rowsShowTheDisplayNameOrElseTheName() async throws {
    let groups = try await LoadedData(from: DataOrigin(environment: [:])).groups
    #expect(groups.map(\.displayName) == ["General", "Making", "Outdoors"])
    #expect(groups[0].forums.map(\.displayName) == ["Timeline", "Lobby", "Questions & Answers"])
    #expect(groups[0].forums[2].createdAt == nil)
    let found = SearchIndex<Forum>().sections(
      of: groups, matching: "making kilns", heading: \.displayName, records: \.forums,
      text: \.searchText)
    #expect(found.map { $0.rows.map(\.record.displayName) } == [["Pottery New!"]])
  }

  @Test func loadsOnceAndRetriesAPassingFault() async throws {
    let server = try TestServer(.status(503), try sample)
    let feed = await Feed.loaded(.all(from: origin(on: server)))
    await feed.load(.all(from: origin(on: server)))
    #expect(feed.value?.groups.count == 3 && feed.toast == nil)
    #expect(server.requestCount == 2)
  }

  @Test func aFailureOfTheFirstLoadShowsAToast() async throws {
    let server = try TestServer(.status(404))
    #expect(await Feed.loaded(.all(from: origin(on: server))).toast == .notFound)
    #expect(server.requestCount == 1)
  }

  @Test func aFreshResponseComesFromTheCache() async throws {
    let server = try TestServer(.json("[]", headers: ["Cache-Control": "max-age=60"]))
    let origin = origin(on: server)
    for _ in 1...2 { _ = try await LoadedData(from: origin) }
    #expect(server.requestCount == 1)
    #expect(origin.loader.configuration.timeout == 10)
  }

  @Test(
    .enabled(if: Files.real != nil), arguments: ["aisland-2019", "xisland-2022", "xisland-2024"])
  func takesTheRealData(name: String) async throws {
    let path = Files.realPath("forums/\(name)-getForumList.json")
    let server = try TestServer(.json(try String(contentsOfFile: path, encoding: .utf8)))
    let groups = try await LoadedData(from: origin(on: server)).groups
    let titles = groups.flatMap(\.forums).map(\.displayName)
    #expect(titles.count > 40)
    #expect(titles.allSatisfy { $0 != "Forum" && !$0.contains("<") })
  }
}
