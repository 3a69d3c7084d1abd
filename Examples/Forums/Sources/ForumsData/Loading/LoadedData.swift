import DecantLoading

/// The documents, and what finds the things that their records refer to.
public final class LoadedData: Sendable {
  let groups: [ForumGroup]

  public init(from origin: DataOrigin) async throws {
    groups = try await origin.loader.load(from: origin.groups)
  }
}
