import DecantDisplay
import Foundation

/// Where the data comes from, and how it is loaded.
public struct DataOrigin: ServerSearch, Sendable {
  public static let standard = DataOrigin()

  public var groups: any RequestConvertible
  public var media: MediaFolder
  /// If the server wants a token, add it with `headers` or `adjustRequest`.
  public var loader = Loader {
    $0.timeout = 10
    $0.maximumRetries = 2
    $0.cache = .disk(named: "Forums")
  }

  public init(environment: [String: String] = ProcessInfo.processInfo.environment) {
    let places = DataPlaces(environment: environment, bundle: .module)
    groups = places.request("GROUPS_URL", file: "groups.json")
    media = MediaFolder(places.folder)
  }

  public func picture(at url: URL) async throws -> Data {
    try await loader.data(at: url, namedBy: groups)
  }
}
