import BirdsData
import Foundation
import TestServer
import Testing

@Suite(.timeLimit(.minutes(10)))
@MainActor struct BirdsTests {
  private func loaded(from address: String) async -> ScreenStore {
    var origin = DataOrigin(environment: ["BIRDS_URL": address])
    origin.loader = .init { $0.retryDelay = 0.01 }
    let store = ScreenStore(origin: origin)
    await store.load()
    return store
  }

  @Test func theSampleHasDrawingsAndTones() async throws {
    let bird = try await LoadedData(from: DataOrigin(environment: [:])).records[1]
    #expect((bird.title, bird.subtitle) == ("帝雉", "Mikado Pheasant"))
    #expect(bird.image?.lastPathComponent == "mikado-pheasant.png")
    #expect(bird.audio?.lastPathComponent == "mikado-pheasant.wav")
    #expect(bird.facts.map(\.label) == ["別名", "科名", "攝影者", "錄音者"])
  }

  @Test func onlyWebAddressesAreLoaded() async throws {
    let server = try TestServer(
      .json(
        """
        [{"id":1,"中文名":"甲","圖片網址":"https://example.com/1.jpg","錄音網址":"https://example.com/1.mp3"},
         {"id":2,"中文名":"乙","圖片網址":"file:///nowhere/2.jpg","維基百科網址":"javascript:alert(1)"}]
        """))
    let birds = try #require(await loaded(from: server.url().absoluteString).data?.records)
    #expect(birds.map(\.image?.absoluteString) == ["https://example.com/1.jpg", nil])
    #expect(birds.map(\.audio?.absoluteString) == ["https://example.com/1.mp3", nil])
    #expect(birds[1].links.compactMap(\.link).isEmpty)
  }

  @Test func failuresAreToldApart() async throws {
    let (dropping, garbled) = (try TestServer(.dropped), try TestServer(.json(#"[{"id":"#)))
    #expect(await loaded(from: "https:/birds").failure?.title == "Bad Address")
    #expect(await loaded(from: dropping.url().absoluteString).failure?.title == "No Connection")
    #expect(await loaded(from: garbled.url().absoluteString).failure?.title == "Unreadable Data")
    #expect(dropping.requestCount > 0 && garbled.requestCount == 1)
  }
}
