import DecantLoading

/// The documents, and what finds the things that their records refer to.
public final class LoadedData: Sendable {
  let birds: [Bird]
  let media: MediaFolder
  private let documentMemory: DocumentMemory

  public init(from origin: DataOrigin, reusing earlier: LoadedData? = nil) async throws {
    var documentMemory = earlier?.documentMemory ?? DocumentMemory()
    birds = try await documentMemory.load(origin.birds, with: origin.loader)
    self.documentMemory = documentMemory
    media = MediaFolder(origin.folder)
  }
}
