import BirdsData
import SwiftUI

struct BirdView: View {
  let bird: Bird
  @State private var player = SoundPlayer()

  var body: some View {
    DetailList(title: bird.displayName, subtitle: bird.subtitle, picture: bird.imageNames) {
      SoundControls(names: bird.soundNames, player: player, playsOnArrival: true)
      FactSection(title: "Details") {
        Fact("別名", bird.別名)
        Fact("科名", bird.科名)
        Fact("攝影者", bird.攝影者)
        Fact("錄音者", bird.錄音者)
      }
      FactSection(title: "Links") {
        Fact("維基百科網址", bird.維基百科網址)
      }
    }
    .onDisappear { player.stop() }
  }
}

#Preview {
  BirdView(bird: .sample)
}
