import SwiftUI

struct FailureView: View {
  let failure: LoadFailure
  let retry: () async -> Void

  var body: some View {
    ContentUnavailableView {
      Label(failure.title, systemImage: failure.symbol)
    } description: {
      Text(failure.message)
    } actions: {
      Button("Try Again") { Task { await retry() } }
        .buttonStyle(.borderedProminent)
    }
  }
}
