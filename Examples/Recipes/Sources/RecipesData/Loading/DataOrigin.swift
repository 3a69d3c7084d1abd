import DecantDisplay
import Foundation

/// Where the data comes from, and how it is loaded.
public struct DataOrigin: Sendable {
  public static let standard = DataOrigin()
  public static let samples = DataOrigin(environment: ["USE_SAMPLES": "1"])

  public var baseURL: URL
  public var credential: String?
  public var usesSamples: Bool
  public var drinks: any RequestConvertible
  public var media: MediaFolder
  public var loader = Loader {
    $0.timeout = 10
    $0.maximumRetries = 2
    $0.cache = .disk(named: "Recipes")
  }

  public init(environment: [String: String] = ProcessInfo.processInfo.environment) {
    let places = DataPlaces(environment: environment, bundle: .module)
    baseURL = places.baseURL ?? Recipes.defaultBaseURL
    credential = environment["API_CREDENTIAL"]
    usesSamples = environment["USE_SAMPLES"] != nil
    drinks = places.request("DRINKS_URL", file: "drinks.json")
    media = MediaFolder(places.folder)
  }

  public var client: Recipes { usesSamples ? .sample : Recipes(baseURL: baseURL, loader: loader) }

  /// - Parameter store: Gives the place where a server's credential is kept.
  @MainActor public func session(store: (URL) -> (any CredentialStore)?) -> Session {
    Session(credential: credential, usesSamples: usesSamples, loader: loader, store: store(baseURL))
  }

  public func using(_ access: Session.Access) -> DataOrigin {
    var origin = self
    origin.credential = access.credential
    origin.usesSamples = access == .samples
    return origin
  }

  public func picture(at url: URL) async throws -> Data {
    try await loader.data(at: url, namedBy: client.makeCall("GET", ""))
  }
}
