import BirdsData
import SwiftUI

struct BirdRow: View {
  let bird: Bird

  var body: some View {
    RecordLabel(title: bird.displayName, subtitle: bird.subtitle, picture: bird.imageNames)
  }
}
