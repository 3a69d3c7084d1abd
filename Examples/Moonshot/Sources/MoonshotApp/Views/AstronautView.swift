import DecantDisplay
import MoonshotData
import SwiftUI

struct AstronautView: View {
  let astronaut: Astronaut

  var body: some View {
    DetailList(title: astronaut.displayName, picture: [astronaut.imageName]) {
      if let text = astronaut.description.displayText {
        Section("Description") { Text(text).textSelection(.enabled) }
      }
    }
  }
}

#Preview {
  AstronautView(astronaut: .sample)
}
