import DecantDisplay
import SwiftUI

/// A failure of one part of a screen, which leaves the rest in place.
struct FailureRow: View {
  let problem: LoadProblem
  let retry: () async -> Void
  @Environment(Session.self) private var session: Session?

  var body: some View {
    if problem == .notRecorded {
      Text(problem.message).font(.footnote).foregroundStyle(.secondary)
    } else {
      Label(problem.message, systemImage: "exclamationmark.triangle")
      if problem == .accessDenied, let session, session.takesCredential {
        Button("Sign In") { session.signOut() }
      }
      Button("Try Again") { Task { await retry() } }
    }
  }
}
