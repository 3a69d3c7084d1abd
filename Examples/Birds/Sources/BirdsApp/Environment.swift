import BirdsData
import SwiftUI

extension EnvironmentValues {
  private struct OriginKey: EnvironmentKey { static let defaultValue: DataOrigin = .standard }
  var origin: DataOrigin {
    get { self[OriginKey.self] }
    set { self[OriginKey.self] = newValue }
  }
}
