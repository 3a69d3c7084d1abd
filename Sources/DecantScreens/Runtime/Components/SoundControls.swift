import AVFoundation
import SwiftUI

/// Plays a sound on arrival, and stops it on leaving.
struct SoundControls: View {
  let url: URL
  @State private var player: AVPlayer?

  var body: some View {
    HStack {
      Button("Play", systemImage: "play.fill") { play() }
      Button("Stop", systemImage: "stop.fill") { player?.pause() }
    }
    .buttonStyle(.bordered)
    .onAppear { play() }
    .onDisappear { player?.pause() }
  }

  private func play() {
    #if os(iOS)
      try? AVAudioSession.sharedInstance().setCategory(.playback)
    #endif
    player?.pause()
    player = AVPlayer(url: url)
    player?.play()
  }
}
