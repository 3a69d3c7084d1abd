import DecantDisplay
import SwiftUI

struct FailureView: View {
  let problem: LoadProblem
  let retry: () async -> Void
  @Environment(Session.self) private var session: Session?

  var body: some View {
    ContentUnavailableView {
      Label(problem.message, systemImage: "exclamationmark.triangle")
    } actions: {
      if problem == .accessDenied, let session, session.takesCredential {
        Button("Sign In") { session.signOut() }
      }
      Button("Try Again") { Task { await retry() } }
    }
  }
}

extension LoadProblem {
  var message: String {
    switch self {
    case .badAddress: String(localized: "The address is not valid.")
    case .noConnection: String(localized: "There is no connection to the server.")
    case .accessDenied: String(localized: "You do not have access to this.")
    case .notFound: String(localized: "This could not be found.")
    case .notRecorded: String(localized: "This is not among the samples.")
    case .unreadableData: String(localized: "The data could not be read.")
    case .serverError: String(localized: "The server has a problem. Try again later.")
    case .refused(let reason): reason
    case .other: String(localized: "That did not work.")
    }
  }
}
