import DecantDisplay
import Foundation

public struct LoadedData: Sendable {
  public let groups: [ForumGroup]
  private var documentMemory: DocumentMemory

  public init(from origin: DataOrigin, reusing earlier: LoadedData? = nil) async throws {
    documentMemory = earlier?.documentMemory ?? DocumentMemory()
    groups = try await documentMemory.load(origin.groups, with: origin.loader)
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
