import MoonshotData
import SwiftUI

extension EnvironmentValues {
  private struct OriginKey: EnvironmentKey { static let defaultValue: DataOrigin = .standard }
  var origin: DataOrigin {
    get { self[OriginKey.self] }
    set { self[OriginKey.self] = newValue }
  }

  private struct DataKey: EnvironmentKey { static let defaultValue: LoadedData? = nil }
  var data: LoadedData? {
    get { self[DataKey.self] }
    set { self[DataKey.self] = newValue }
  }
}
