import Foundation
import Observation

/// Keeps a credential from one launch to the next.
public protocol CredentialStore {
  var credential: String? { get nonmutating set }
}

/// Whom an app is talking to: the server, with a credential if it wants one, or the samples.
@MainActor @Observable
public final class Session {
  public enum Access: Hashable, Sendable {
    case server(credential: String?)
    case samples

    public var credential: String? {
      if case .server(let credential) = self { credential } else { nil }
    }
  }

  /// Nil while the app asks for a credential.
  public private(set) var access: Access?

  private let loader: Loader
  private let store: (any CredentialStore)?

  /// - Parameters:
  ///   - credential: One from the environment, which is not stored.
  ///   - usesSamples: Whether to start on the samples.
  ///   - loader: Forgets its cookies and its cache when someone signs out.
  ///   - store: Nil if the server wants no credential.
  public init(credential: String?, usesSamples: Bool, loader: Loader, store: (any CredentialStore)?)
  {
    self.loader = loader
    self.store = store
    if usesSamples {
      useSamples()
    } else if let credential {
      access = .server(credential: credential)
    } else {
      useServer()
    }
  }

  public var takesCredential: Bool { store != nil }

  /// A blank credential is none, which some servers allow.
  public func signIn(credential: String = "") {
    let text = credential.trimmingCharacters(in: .whitespacesAndNewlines)
    let credential = text.isEmpty ? nil : text
    store?.credential = credential
    access = .server(credential: credential)
  }

  public func useSamples() { access = .samples }

  /// Leaves the samples for the server.
  public func useServer() {
    access = takesCredential ? store?.credential.map(Access.server) : .server(credential: nil)
  }

  /// Forgets the credential and all that was loaded with it, and asks again.
  public func signOut() {
    loader.removeCookiesAndCachedResponses()
    store?.credential = nil
    useServer()
  }
}
