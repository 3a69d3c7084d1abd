import Foundation

/// A loader's cookies: the storage that all requests share, and one for each credential.
///
/// A server may prefer its session cookie to a token, so one user's cookie must not go with
/// another's token, or with none.
final class CookieJars: Sendable {
  private struct State {
    var storages: [String: HTTPCookieStorage] = [:]
    /// The identities that have a storage, the one used longest ago first.
    var order: [String] = []
    /// Counts sign-outs, so that a reply to an earlier request brings no cookie back.
    var generation = 0
  }

  /// A signed request has a new `Authorization` each time.
  private static let maximumIdentities = 256

  private let shared: HTTPCookieStorage?
  private let separatesCookies: Bool
  private let state = Locked(State())

  init(_ configuration: Loader.Configuration) {
    shared = configuration.cookieStorage
    separatesCookies = configuration.separatesCookies
  }

  /// The cookies that go with a request, or nil if the loader has none.
  func jar(for request: Request) -> CookieJar? {
    guard let shared else { return nil }
    let identity = separatesCookies ? request.identity : nil
    return CookieJar(
      storage: shared, generation: state.withLock { $0.generation }, identity: identity,
      ownStorage: { [state] in identity.flatMap { name in state.withLock { $0.storages[name] } } })
  }

  func store(from reply: Loader.Reply, to request: Request, in jar: CookieJar) {
    guard reply.headers["set-cookie"] != nil else { return }
    state.withLock { state in
      guard state.generation == jar.generation else { return }
      guard let identity = jar.identity else { return jar.storeCookies(from: reply, to: request) }
      guard let own = storage(for: identity, in: &state) else { return }
      CookieJar(storage: own).storeCookies(from: reply, to: request)
      // A sign-out that carries a token still ends the session of the login.
      jar.storeCookies(from: reply, to: request, where: \.hasExpired)
    }
  }

  /// Gives a renewed credential the cookies of the one that it replaces.
  func handOn(from old: String, to new: String?) {
    state.withLock { state in
      guard let new, new != old, let cookies = state.storages[old]?.cookies,
        let heir = storage(for: new, in: &state)
      else { return }
      let newer = heir.cookies ?? []
      for cookie in cookies where !newer.contains(where: cookie.hasSamePlace) {
        heir.setCookie(cookie)
      }
    }
  }

  func removeAll() {
    state.withLock { state in
      state = State(generation: state.generation + 1)
      for cookie in shared?.cookies ?? [] { shared?.deleteCookie(cookie) }
    }
  }

  private func storage(for identity: String, in state: inout State) -> HTTPCookieStorage? {
    state.order.removeAll { $0 == identity }
    state.order.append(identity)
    if state.order.count > Self.maximumIdentities {
      state.storages[state.order.removeFirst()] = nil
    }
    if let storage = state.storages[identity] { return storage }
    let storage = URLSessionConfiguration.ephemeral.httpCookieStorage
    if let shared { storage?.cookieAcceptPolicy = shared.cookieAcceptPolicy }
    state.storages[identity] = storage
    return storage
  }
}
