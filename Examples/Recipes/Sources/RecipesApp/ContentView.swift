import RecipesData
import SwiftUI

/// The screen that a row leads to.
typealias RecordScreen = RemoteScreen

struct ContentView: View {
  @State var session = AppSession()

  var body: some View {
    SessionScreen(session: session)
      .tint(Theme.accent)
      .preferredColorScheme(Theme.colorScheme)
  }
}

#Preview {
  ContentView(session: AppSession(origin: DataOrigin(environment: ["USE_SAMPLES": "1"])))
}
