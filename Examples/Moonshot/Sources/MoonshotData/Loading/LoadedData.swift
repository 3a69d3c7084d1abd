import DecantDisplay
import Foundation

public struct LoadedData: Sendable {
  public let missions: [Mission]
  public let astronauts: [String: Astronaut]
  let astronautsByID: [String: Astronaut]
  private var documentMemory: DocumentMemory

  public init(from origin: DataOrigin, reusing earlier: LoadedData? = nil) async throws {
    documentMemory = earlier?.documentMemory ?? DocumentMemory()
    missions = try await documentMemory.load(origin.missions, with: origin.loader)
    astronauts = try await documentMemory.load(origin.astronauts, with: origin.loader)
    astronautsByID = astronauts
  }
}

extension FeedSource<LoadedData> {
  public static func all(from origin: DataOrigin, reusing earlier: LoadedData? = nil) -> Self {
    Self { try await LoadedData(from: origin, reusing: earlier) }
      .searching(filteringResults: true) { query, unsearched in
        origin.searching(for: query).map { .all(from: $0, reusing: unsearched) }
      }
  }
}
