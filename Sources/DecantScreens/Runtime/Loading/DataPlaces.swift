import DecantLoading
import Foundation

/// Lets the environment say where the data is. `DATA_FOLDER` names a folder of JSON files,
/// pictures and sounds, and each document has a variable for its own URL or path.
struct DataPlaces {
  let environment: [String: String]
  let bundled: URL?

  var folder: URL? { environment["DATA_FOLDER"].map { URL(fileURLWithPath: $0) } ?? bundled }

  func request(_ variable: String, file: String, address: String? = nil) -> any RequestConvertible {
    if let place = environment[variable] {
      return FileManager.default.fileExists(atPath: place) ? URL(fileURLWithPath: place) : place
    }
    if let address, environment["DATA_FOLDER"] == nil { return address }
    return folder?.appendingPathComponent(file) ?? URL(fileURLWithPath: file)
  }
}
