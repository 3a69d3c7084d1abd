import SwiftUI

/// A failure of one part of a screen, which leaves the rest in place.
struct FailureRow: View {
  let failure: LoadFailure
  let retry: () async -> Void

  var body: some View {
    HStack {
      Label(failure.message, systemImage: failure.symbol)
        .font(.callout)
      Spacer()
      Button("Try Again") { Task { await retry() } }
        .buttonStyle(.bordered)
    }
    .padding(14)
    .background(.regularMaterial, in: RoundedRectangle(cornerRadius: Theme.cornerRadius))
  }
}
