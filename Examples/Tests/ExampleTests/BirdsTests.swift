import BirdsData
import DecantDisplay
import Foundation
import TestServer
import Testing

@Suite(.timeLimit(.minutes(10)))
@MainActor struct BirdsTests {
  private let media = DataOrigin(environment: [:]).media

  private func loaded(from address: String) async -> Feed<LoadedData> {
    var origin = DataOrigin(environment: ["BIRDS_URL": address])
    origin.loader = .init { $0.retryDelay = 0.01 }
    return await .loaded(.all(from: origin))
  }

  @Test func theSampleHasDrawingsAndTones() async throws {
    let bird = try await LoadedData(from: DataOrigin(environment: [:])).birds[1]
    #expect((bird.displayName, bird.subtitle) == ("帝雉", "Mikado Pheasant"))
    #expect(media.image(bird.imageNames)?.lastPathComponent == "mikado-pheasant.png")
    #expect(media.audio(bird.soundNames)?.lastPathComponent == "mikado-pheasant.wav")
  }

  @Test func onlyWebAddressesAreLoaded() async throws {
    let server = try TestServer(
      .json(
        """
        [{"id":1,"中文名":"甲","圖片網址":"https://example.com/1.jpg","錄音網址":"https://example.com/1.mp3"},
         {"id":2,"中文名":"乙","圖片網址":"file:///nowhere/2.jpg","維基百科網址":"javascript:alert(1)"}]
        """))
    let birds = try #require(await loaded(from: server.url().absoluteString).value?.birds)
    #expect(
      birds.map { media.image($0.imageNames)?.absoluteString } == [
        "https://example.com/1.jpg", nil,
      ])
    #expect(
      birds.map { media.audio($0.soundNames)?.absoluteString } == [
        "https://example.com/1.mp3", nil,
      ])
    #expect(birds[1].維基百科網址.displayText?.webAddress == nil)
  }

  @Test func failuresAreToldApart() async throws {
    let (dropping, garbled) = (try TestServer(.dropped), try TestServer(.json(#"[{"id":"#)))
    #expect(await loaded(from: "https:/birds").problem == .badAddress)
    #expect(await loaded(from: dropping.url().absoluteString).problem == .noConnection)
    #expect(await loaded(from: garbled.url().absoluteString).problem == .unreadableData)
    #expect(dropping.requestCount > 0 && garbled.requestCount == 1)
  }
}
