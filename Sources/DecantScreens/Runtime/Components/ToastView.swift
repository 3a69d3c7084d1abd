import Accessibility
import SwiftUI

/// Shows a message for a few seconds, and has VoiceOver read it.
struct ToastView: View {
  @Binding var message: String?

  var body: some View {
    ZStack {
      if let message {
        Text(message)
          .font(.callout)
          .padding()
          .background(.regularMaterial, in: RoundedRectangle(cornerRadius: Theme.cornerRadius))
          .padding()
          .transition(.opacity)
      }
    }
    .animation(.default, value: message)
    .task(id: message) {
      guard let text = message else { return }
      AccessibilityNotification.Announcement(text).post()
      try? await Task.sleep(for: .seconds(4))
      if !Task.isCancelled { message = nil }
    }
  }
}

#Preview {
  ToastView(message: .constant("The server could not be reached."))
}
