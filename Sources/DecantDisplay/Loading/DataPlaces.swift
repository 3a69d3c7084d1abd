import DecantLoading
import Foundation

/// Lets the environment say where the data is. `DATA_FOLDER` names a folder of JSON files,
/// pictures and sounds, and each document has a variable for its own URL or path.
public struct DataPlaces {
  private let environment: [String: String]
  private let bundled: URL?

  /// - Parameter bundle: Has the app's own files in its folder `Bundled`.
  public init(environment: [String: String], bundle: Bundle? = nil) {
    self.environment = environment
    bundled = bundle?.url(forResource: "Bundled", withExtension: nil)
  }

  public var folder: URL? { environment["DATA_FOLDER"].map { URL(fileURLWithPath: $0) } ?? bundled }

  /// `BASE_URL` moves an API. Text that is no address fails there, and never reaches the usual host.
  public var baseURL: URL? {
    environment["BASE_URL"].map { URL(string: $0) ?? URL(fileURLWithPath: $0) }
  }

  public func request(_ variable: String, file: String, address: String? = nil)
    -> any RequestConvertible
  {
    if let place = environment[variable] {
      return FileManager.default.fileExists(atPath: place) ? URL(fileURLWithPath: place) : place
    }
    if let address, environment["DATA_FOLDER"] == nil { return address }
    return folder?.appendingPathComponent(file) ?? URL(fileURLWithPath: file)
  }
}

extension Loader.Cache {
  /// A cache on disk, in a folder of this name among the system's caches.
  public static func disk(named name: String) -> Self {
    let caches = FileManager.default.urls(for: .cachesDirectory, in: .userDomainMask).first
    return caches.map { .disk(in: $0.appendingPathComponent(name)) } ?? .memory()
  }
}
