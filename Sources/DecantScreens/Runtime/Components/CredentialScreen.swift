import SwiftUI

struct CredentialScreen: View {
  let session: AppSession
  @State private var credential = ""

  var body: some View {
    NavigationStack {
      Form {
        Section {
          SecureField("Token or key", text: $credential)
            .onSubmit { session.connect(credential: credential) }
          Button("Connect") { session.connect(credential: credential) }
            .disabled(credential.isEmpty)
        } footer: {
          Text(DataOrigin.credentialPrompt ?? "")
        }
        Section {
          Button("Continue Without One") { session.connect() }
          if DataOrigin.hasSamples {
            Button("Use Samples") { session.useSamples() }
          }
        }
      }
      .formStyle(.grouped)
      .navigationTitle(LoadedData.title)
    }
  }
}
