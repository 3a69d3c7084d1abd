import SwiftUI

/// The tabs, or first the question for a credential.
struct SessionScreen: View {
  let session: AppSession

  var body: some View {
    if let tabs = session.tabs {
      TabView {
        ForEach(tabs) { tab in
          NavigationStack {
            ListScreen(store: tab)
              .toolbar { actions }
          }
          .tabItem { Label(tab.title, systemImage: tab.symbol) }
        }
      }
    } else {
      CredentialScreen(session: session)
    }
  }

  @ViewBuilder private var actions: some View {
    if session.usesSamples {
      Button("Use Server") { session.disconnect() }
    } else if DataOrigin.credentialPrompt != nil {
      Button("Change Credential", systemImage: "key") { session.disconnect() }
    } else if DataOrigin.hasSamples {
      Button("Use Samples") { session.useSamples() }
    }
  }
}
