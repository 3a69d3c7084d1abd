import AVFoundation

/// A screen's sound. The screen holds it, since a row also disappears when it is scrolled away.
@MainActor final class SoundPlayer {
  private var player: AVPlayer?

  var hasPlayed: Bool { player != nil }

  func play(_ url: URL, obeysSilentSwitch: Bool) {
    #if canImport(UIKit)
      try? AVAudioSession.sharedInstance().setCategory(obeysSilentSwitch ? .ambient : .playback)
    #endif
    stop()
    player = AVPlayer(url: url)
    player?.play()
  }

  func stop() { player?.pause() }
}
