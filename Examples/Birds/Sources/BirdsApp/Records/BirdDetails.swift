import BirdsData
import SwiftUI

struct BirdDetails: View {
  let bird: BirdPresenter

  var body: some View {
    if let audio = bird.audio {
      SoundControls(url: audio)
    }
    FactSection(title: "Details", facts: bird.facts)
    FactSection(title: "Links", facts: bird.links)
  }
}

#Preview {
  RecordPreview(pick: \.records.first) { BirdDetails(bird: $0) }
}
