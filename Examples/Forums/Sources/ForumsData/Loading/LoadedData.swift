import DecantLoading

/// The documents, and what finds the things that their records refer to.
public final class LoadedData: Sendable {
  let groups: [ForumGroup]
  private let documentMemory: DocumentMemory

  public init(from origin: DataOrigin, reusing earlier: LoadedData? = nil) async throws {
    var documentMemory = earlier?.documentMemory ?? DocumentMemory()
    groups = try await documentMemory.load(origin.groups, with: origin.loader)
    self.documentMemory = documentMemory
  }
}
