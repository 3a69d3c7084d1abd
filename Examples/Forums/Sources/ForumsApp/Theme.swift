import SwiftUI

enum Theme {
  static let card: Color? = nil
}

extension View {
  func themed() -> some View {
    tint(Color.accentColor)
  }
}
