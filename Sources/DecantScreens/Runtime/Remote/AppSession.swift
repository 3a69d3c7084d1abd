import Foundation
import Observation

/// Whom the app is talking to: the server, with a credential if it wants one, or the samples.
///
/// A credential is kept in memory only, so the app asks again at each launch.
@MainActor @Observable
public final class AppSession {
  /// Nil while the app asks for a credential.
  public private(set) var tabs: [ListStore]?

  private var origin: DataOrigin

  public init(origin: DataOrigin = DataOrigin()) {
    self.origin = origin
    if DataOrigin.credentialPrompt == nil || origin.credential != nil || origin.usesSamples {
      tabs = LoadedData(from: origin).tabs
    }
  }

  public var usesSamples: Bool { origin.usesSamples }

  /// A blank credential is none, which some servers allow.
  public func connect(credential: String = "") {
    let text = credential.trimmingCharacters(in: .whitespacesAndNewlines)
    (origin.credential, origin.usesSamples) = (text.isEmpty ? nil : text, false)
    tabs = LoadedData(from: origin).tabs
  }

  public func useSamples() {
    origin.usesSamples = true
    tabs = LoadedData(from: origin).tabs
  }

  /// Forgets the credential and all that was loaded with it, and asks again.
  public func disconnect() {
    origin.loader.removeCachedResponses()
    connect()
    if DataOrigin.credentialPrompt != nil { tabs = nil }
  }
}
