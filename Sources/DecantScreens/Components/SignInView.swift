import DecantDisplay
import SwiftUI

struct SignInView: View {
  let session: Session
  var offersSamples = false
  @State private var credential = ""

  var body: some View {
    NavigationStack {
      Form {
        Section {
          SecureField("Token or key", text: $credential)
            .onSubmit { session.signIn(credential: credential) }
          Button("Sign In") { session.signIn(credential: credential) }
            .disabled(credential.isEmpty)
        } footer: {
          Text("It is kept in the Keychain until you sign out.")
        }
        Section {
          Button("Continue Without One") { session.signIn() }
          if offersSamples { Button("Use Samples") { session.useSamples() } }
        }
      }
      .formStyle(.grouped)
      .navigationTitle("Sign In")
    }
  }
}
