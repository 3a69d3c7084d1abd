import SwiftUI

enum Theme {
  static let card: Color? = Color(red: 0.2, green: 0.2, blue: 0.3)
}

extension View {
  func themed() -> some View {
    tint(Color(red: 1.0, green: 0.82, blue: 0.48))
      .scrollContentBackground(.hidden)
      .background(Color(red: 0.1, green: 0.1, blue: 0.2))
      .preferredColorScheme(.dark)
  }
}
