import Accessibility
import SwiftUI

/// Shows a message for a few seconds, and has VoiceOver read it.
struct ToastView: View {
  let message: String
  let dismiss: () -> Void

  var body: some View {
    Text(message)
      .padding()
      .background(.regularMaterial, in: RoundedRectangle(cornerRadius: 12))
      .padding()
      .task(id: message) {
        AccessibilityNotification.Announcement(message).post()
        if (try? await Task.sleep(for: .seconds(4))) != nil { dismiss() }
      }
  }
}
