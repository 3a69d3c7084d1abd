import DecantLoading
import Foundation

// The two types that each app generates for `Loading`, which is a link to the apps' runtime.

public struct DataOrigin: ServerSearch, Sendable {
  var words: any RequestConvertible = ""
  /// The address that a query is added to, if the server can search.
  var search: String?
  let loader = Loader { $0.maximumRetries = 0 }

  public init() {}

  func searching(for query: String) -> DataOrigin? {
    guard let search else { return nil }
    var origin = self
    origin.words = search + query
    return origin
  }
}

public struct LoadedData: Sendable {
  let words: [String]

  init(from origin: DataOrigin) async throws {
    words = try await origin.loader.load(from: origin.words)
  }
}
