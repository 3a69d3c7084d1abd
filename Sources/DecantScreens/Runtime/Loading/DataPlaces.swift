import DecantLoading
import Foundation

/// Lets the environment say where the data is. `DATA_FOLDER` names a folder of JSON files,
/// pictures and sounds, and each document has a variable for its own URL or path.
struct DataPlaces {
  let environment: [String: String]
  let bundled: URL?

  var folder: URL? { environment["DATA_FOLDER"].map { URL(fileURLWithPath: $0) } ?? bundled }

  /// `BASE_URL` moves an API. Text that is no address fails there, and never reaches the usual host.
  var baseURL: URL? { environment["BASE_URL"].map { URL(string: $0) ?? URL(fileURLWithPath: $0) } }

  func request(_ variable: String, file: String, address: String? = nil) -> any RequestConvertible {
    if let place = environment[variable] {
      return FileManager.default.fileExists(atPath: place) ? URL(fileURLWithPath: place) : place
    }
    if let address, environment["DATA_FOLDER"] == nil { return address }
    return folder?.appendingPathComponent(file) ?? URL(fileURLWithPath: file)
  }
}
