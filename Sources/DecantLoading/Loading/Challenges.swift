import Foundation

/// Remembers the hosts to which `answerChallenge` has said who is asking.
///
/// That credential is in no request, and URLSession may use it again without asking. So nobody can
/// tell whose a later reply from such a host is, and nothing of it may be kept for the next caller.
final class Challenges: Sendable {
  enum Proof {
    case password, certificate
  }

  private let proofs = Locked<[String: Proof]>([:])

  func proof(for url: URL) -> Proof? {
    proofs.withLock { proofs in
      proofs.isEmpty ? nil : url.encodedHost.flatMap { proofs[Self.key(for: $0)] }
    }
  }

  /// The same settings, with a hook whose answers are noted here.
  func watching(_ configuration: Loader.Configuration) -> Loader.Configuration {
    guard let hook = configuration.answerChallenge else { return configuration }
    var watched = configuration
    watched.answerChallenge = { [proofs] challenge in
      let (disposition, credential) = await hook(challenge)
      let space = challenge.protectionSpace
      if disposition == .useCredential, let credential, Self.asksWhoIsCalling(space) {
        let host = Self.key(for: space.host)
        proofs.withLock { $0[host] = credential.user == nil ? $0[host] ?? .certificate : .password }
      }
      return (disposition, credential)
    }
    return watched
  }

  private static func asksWhoIsCalling(_ space: URLProtectionSpace) -> Bool {
    // Linux lacks the constant.
    space.authenticationMethod != "NSURLAuthenticationMethodServerTrust"
  }

  /// Only a URL has brackets around an IPv6 address.
  private static func key(for host: String) -> String {
    host.lowercased().filter { $0 != "[" && $0 != "]" }
  }
}
