import SwiftUI

/// Plays the first of some sounds that there is.
struct SoundControls: View {
  let names: [String?]
  let player: SoundPlayer
  var playsOnArrival = false
  @Environment(\.origin) private var origin

  var body: some View {
    if let url = origin.media.audio(names) {
      HStack {
        Button("Play", systemImage: "play.fill") { player.play(url, obeysSilentSwitch: false) }
        Button("Stop", systemImage: "stop.fill") { player.stop() }
      }
      .buttonStyle(.bordered)
      .onAppear {
        if playsOnArrival, !player.hasPlayed { player.play(url, obeysSilentSwitch: true) }
      }
    }
  }
}
