import DecantLoading

/// The documents, and what finds the things that their records refer to.
public final class LoadedData: Sendable {
  let missions: [Mission]
  let astronauts: [String: Astronaut]
  let astronautsByID: [String: Astronaut]
  let media: MediaFolder
  private let documentMemory: DocumentMemory

  public init(from origin: DataOrigin, reusing earlier: LoadedData? = nil) async throws {
    var documentMemory = earlier?.documentMemory ?? DocumentMemory()
    missions = try await documentMemory.load(origin.missions, with: origin.loader)
    astronauts = try await documentMemory.load(origin.astronauts, with: origin.loader)
    self.documentMemory = documentMemory
    astronautsByID = astronauts
    media = MediaFolder(origin.folder)
  }
}
