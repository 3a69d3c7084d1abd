import DecantDisplay
import Foundation
import MoonshotData
import TestServer
import Testing

@Suite(.timeLimit(.minutes(10)))
struct MoonshotTests {
  private let origin = DataOrigin(environment: [:])

  @Test func missionsHaveABadgeATitleAndADate() async throws {
    let missions = try await LoadedData(from: origin).missions
    #expect(missions.map(\.displayName) == [1, 8, 10, 11, 13, 17].map { "Apollo \($0)" })
    #expect(missions[0].subtitle == "N/A")
    #expect(missions[1].subtitle == CalendarDay("1968-12-21")?.formatted())
    #expect(origin.media.image([missions[3].imageName])?.lastPathComponent == "apollo11@2x.png")
  }

  @Test func aCrewMemberLeadsToTheAstronaut() async throws {
    let data = try await LoadedData(from: origin)
    let crew = data.missions[3].crew
    #expect(
      crew.map { $0.displayName(from: data) } == [
        "Neil Armstrong", "Michael Collins", "Buzz Aldrin",
      ])
    #expect(crew[0].subtitle(from: data) == "Commander")
    #expect(
      origin.media.image([crew[0].imageName(from: data)])?.lastPathComponent == "armstrong@2x.png")
    #expect(crew[0].astronaut(from: data)?.description.hasPrefix("A test pilot") == true)
  }

  @Test func aMissingAstronautIsShownByID() async throws {
    let server = try TestServer(.json("{}"))
    let data = try await LoadedData(
      from: DataOrigin(environment: ["ASTRONAUTS_URL": server.url().absoluteString]))
    let member = data.missions[3].crew[0]
    #expect(member.astronaut(from: data) == nil && member.displayName(from: data) == "armstrong")
    #expect(server.requestCount == 1)
  }

  @Test(.enabled(if: Files.real != nil)) func takesTheRealDataFromAFolder() async throws {
    let origin = DataOrigin(environment: ["DATA_FOLDER": Files.realPath("moonshot")])
    let data = try await LoadedData(from: origin)
    let portraits = data.missions.flatMap(\.crew).map { $0.imageName(from: data) }
    #expect(data.missions.count == 12 && portraits.count == 36)
    #expect(
      (data.missions.map(\.imageName) + portraits).allSatisfy { origin.media.image([$0]) != nil })
  }
}
