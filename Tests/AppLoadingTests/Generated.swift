import DecantLoading
import Foundation

// Stand-ins for what each app generates. The folders beside this file are links to the apps' runtime.

public struct DataOrigin: ServerSearch, Sendable {
  static let credentialPrompt: String? = "A token, please."

  var words: any RequestConvertible = ""
  var numbers: (any RequestConvertible)?
  /// The address that a query is added to, if the server can search.
  var search: String?
  var credential: String?
  var usesSamples = false
  let loader = Loader.patient

  public init() {}

  func searching(for query: String) -> DataOrigin? {
    guard let search else { return nil }
    var origin = self
    origin.words = search + query
    return origin
  }
}

public struct LoadedData: Sendable {
  private(set) var words: [String] = []
  private(set) var numbers: [Int] = []
  private var memory = DocumentMemory()
  private let origin: DataOrigin

  init(from origin: DataOrigin) { self.origin = origin }

  init(from origin: DataOrigin, reusing earlier: LoadedData? = nil) async throws {
    (self.origin, memory) = (origin, earlier?.memory ?? DocumentMemory())
    words = try await memory.load(origin.words, with: origin.loader)
    if let request = origin.numbers {
      numbers = try await memory.load(request, with: origin.loader)
    }
  }

  /// One tab, whose title tells how it would load.
  @MainActor var tabs: [ListStore] {
    [ListStore(origin.usesSamples ? "samples" : origin.credential ?? "anonymous")]
  }
}

extension Loader {
  /// It tries once, and does not time out on a busy machine.
  static var patient: Loader {
    Loader { ($0.maximumRetries, $0.timeout, $0.totalTimeout) = (0, 600, 600) }
  }
}
