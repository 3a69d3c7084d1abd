import DecantJSON
import Foundation
import MoonshotData
import TestServer
import Testing

@Suite(.timeLimit(.minutes(10)))
struct MoonshotTests {
  @Test func missionsHaveABadgeATitleAndADate() async throws {
    let missions = try await LoadedData(from: DataOrigin(environment: [:])).records
    #expect(missions.map(\.title) == [1, 8, 10, 11, 13, 17].map { "Apollo \($0)" })
    #expect(missions[0].subtitle == "N/A")
    #expect(missions[1].subtitle == CalendarDay("1968-12-21")?.formatted())
    #expect(missions[3].image?.lastPathComponent == "apollo11@2x.png")
    #expect(missions[3].imageWidth == 0.7)
  }

  @Test func aCrewMemberLeadsToTheAstronaut() async throws {
    let crew = try await LoadedData(from: DataOrigin(environment: [:])).records[3].crew
    #expect(crew.map(\.title) == ["Neil Armstrong", "Michael Collins", "Buzz Aldrin"])
    #expect(crew[0].subtitle == "Commander")
    #expect(crew[0].image?.lastPathComponent == "armstrong@2x.png")
    #expect(crew[0].subject.passages.first?.text.hasPrefix("A test pilot") == true)
    #expect(crew[0].subject.caption == nil)
  }

  @Test func aMissingAstronautIsShownByID() async throws {
    let server = try TestServer(.json("{}"))
    let origin = DataOrigin(environment: ["ASTRONAUTS_URL": server.url().absoluteString])
    let member = try await LoadedData(from: origin).records[3].crew[0]
    #expect(member.astronaut == nil)
    #expect((member.title, member.subtitle) == ("armstrong", "Commander"))
  }

  @Test(.enabled(if: Files.real != nil)) func takesTheRealDataFromAFolder() async throws {
    let origin = DataOrigin(environment: ["DATA_FOLDER": Files.realPath("moonshot")])
    let missions = try await LoadedData(from: origin).records
    #expect(missions.count == 12)
    #expect(missions.allSatisfy { $0.image != nil && $0.crew.count == 3 })
    #expect(missions.flatMap(\.crew).allSatisfy { $0.astronaut?.image != nil })
  }
}
