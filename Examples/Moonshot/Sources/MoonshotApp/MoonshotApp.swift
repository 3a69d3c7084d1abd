import SwiftUI

@main
struct MoonshotApp: App {
  #if !canImport(UIKit)
    // Run from a package on a Mac, it would otherwise get no Dock icon and no keyboard.
    init() { NSApplication.shared.setActivationPolicy(.regular) }
  #endif

  var body: some Scene {
    WindowGroup { ContentView().themed() }
  }
}
