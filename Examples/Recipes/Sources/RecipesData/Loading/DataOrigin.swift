import DecantLoading
import Foundation

/// Where the data comes from, and how it is loaded.
public struct DataOrigin: Sendable {
  /// What the app says when it asks for a credential. Nil if it needs none.
  public static let credentialPrompt: String? = nil
  public static let hasSamples = true

  public var baseURL: URL
  public var credential: String?
  /// Whether the recorded replies answer in place of the server.
  public var usesSamples: Bool
  public var drinks: any RequestConvertible
  /// Holds the pictures and sounds that records name.
  public var folder: URL?
  public var loader = Loader {
    $0.timeout = 10
    $0.maximumRetries = 2
    $0.cache = .memory()
  }

  public init(environment: [String: String] = ProcessInfo.processInfo.environment) {
    let bundled = Bundle.module.url(forResource: "Bundled", withExtension: nil)
    let places = DataPlaces(environment: environment, bundled: bundled)
    self.drinks = places.request("DRINKS_URL", file: "drinks.json")
    self.folder = places.folder
    self.baseURL = places.baseURL ?? Recipes.defaultBaseURL
    self.credential = environment["API_CREDENTIAL"]
    self.usesSamples = Self.hasSamples && environment["USE_SAMPLES"] != nil
  }
}
