import MoonshotData
import SwiftUI

struct AstronautRow: View {
  let astronaut: Astronaut

  var body: some View {
    RecordLabel(
      title: astronaut.displayName,
      subtitle: astronaut.subtitle,
      picture: [astronaut.imageName]
    )
  }
}
