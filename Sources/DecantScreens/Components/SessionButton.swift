import DecantDisplay
import SwiftUI

/// Signs out, or changes between the server and the samples.
struct SessionButton: View {
  @Environment(Session.self) private var session: Session?

  var body: some View {
    if let session {
      if session.access == .samples {
        Button("Use Server") { session.useServer() }
      } else if !session.takesCredential {
        Button("Use Samples") { session.useSamples() }
      } else {
        Button(session.access == .server(credential: nil) ? "Sign In" : "Sign Out") {
          session.signOut()
        }
      }
    }
  }
}
