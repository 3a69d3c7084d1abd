import Foundation
import TestServer
import Testing

@testable import DecantLoading

/// One user's cookies and cached replies never reach another.
@Suite(.timeLimit(.minutes(10)))
struct IdentityTests {
  enum Place: CaseIterable {
    case bearer, header, query, cookie

    func credential(_ value: String?) -> Loader.Call.Credential {
      switch self {
      case .bearer: .bearer(value)
      case .header: .header("X-Key", value)
      case .query: .query("key", value)
      case .cookie: .cookie("key", value)
      }
    }
  }

  /// The default rules, over a storage that other tests do not use.
  private func loader(_ configure: (inout Loader.Configuration) -> Void = { _ in }) -> Loader {
    .forTests {
      $0.separatesCookies = true
      configure(&$0)
    }
  }

  /// Says whose session cookie came, or else whose credential, and starts a session for that one.
  private func server() throws -> TestServer {
    try TestServer { request in
      let cookies = request.headers["cookie"] ?? ""
      let sent = "\(request.target) \(request.headers.values)"
      let users = ["ann", "bob"]
      if let user = users.first(where: { cookies.contains("session=\($0)") }) {
        return Bird(name: "\(user) again").reply()
      }
      guard let user = users.first(where: sent.contains) else { return Bird(name: "none").reply() }
      return Bird(name: user).reply(["Set-Cookie": "session=\(user)"])
    }
  }

  private func names(
    for users: [String?], in place: Place = .bearer, by loader: Loader, at server: TestServer
  ) async throws -> [String] {
    var names: [String] = []
    for user in users {
      var call = Loader.Call("GET", "/me", at: server.url())
      call.credentials = [[place.credential(user)]]
      names.append(try await loader.bird(call).value.name)
    }
    return names
  }

  @Test(arguments: Place.allCases) func aCookieGoesOnlyWithItsCredential(place: Place) async throws
  {
    let seen = try await names(
      for: ["ann", "bob", nil, "ann", "bob"], in: place, by: loader(), at: server())
    #expect(seen == ["ann", "bob", "none", "ann again", "bob again"])
  }

  @Test func anyAuthorizationHeaderIsACredential() async throws {
    let (server, loader) = (try server(), loader())
    for user in ["ann", "bob"] {
      let request = URLRequest(server.url(), headers: ["Authorization": user])
      #expect(try await loader.bird(request).value.name == user)
    }
  }

  @Test func anAssignedStorageIsOneJar() async throws {
    var configuration = Loader.Configuration()
    #expect(configuration.separatesCookies)
    configuration.cookieStorage = .shared
    #expect(!configuration.separatesCookies)
    let seen = try await names(for: ["ann", "bob"], by: .forTests(), at: server())
    #expect(seen == ["ann", "ann again"])
  }

  @Test func aLoginsCookiesAreSharedUntilSignOut() async throws {
    let (server, loader) = (try server(), loader())
    #expect(try await names(for: ["bob"], by: loader, at: server) == ["bob"])
    try await loader.bird(server.url("/login?user=ann"))
    let before = try await names(for: [nil, "token", "bob"], by: loader, at: server)
    #expect(before == ["ann again", "ann again", "bob again"])
    loader.removeCookiesAndCachedResponses()
    #expect(try await names(for: [nil, "bob"], by: loader, at: server) == ["none", "bob"])
  }

  @Test func aCallWithATokenCanEndALoginsSession() async throws {
    let server = try TestServer(
      Bird.wren.reply(["Set-Cookie": "a=1"]), Bird.wren.reply(["Set-Cookie": "a=; Max-Age=0"]))
    _ = try await names(for: [nil, "token", nil], by: loader(), at: server)
    #expect(server.requests.map { $0.headers["cookie"] } == [nil, "a=1", nil])
  }

  @Test func aLateReplyBringsNoCookieBackAfterSignOut() async throws {
    let (gate, loader) = (Gate(), loader())
    let server = try TestServer { _ in
      gate.wait()
      return Bird.wren.reply(["Set-Cookie": "a=1"])
    }
    let slow = Task { try await loader.bird(server.url()) }
    try await eventually { server.requestCount == 1 }
    loader.removeCookiesAndCachedResponses()
    gate.open()
    _ = try await slow.value
    try await loader.bird(server.url())
    #expect(server.requests.last?.headers["cookie"] == nil)
  }

  @Test func aRenewalHandsCookiesOn() async throws {
    let token = Shared("old")
    let server = try TestServer(
      Bird.wren.reply(["Set-Cookie": "a=1"]), .status(401), Bird.wren.reply())
    let loader = loader {
      $0.adjustRequest = { $0.setValue(token.value, forHTTPHeaderField: "X-Key") }
      $0.renewCredentials = { token.withLock { $0 = "new" } }
    }
    _ = try await names(for: [nil, nil], in: .header, by: loader, at: server)
    token.withLock { $0 = "another" }
    _ = try await names(for: [nil], in: .header, by: loader, at: server)
    #expect(server.requests.map { $0.headers["cookie"] } == [nil, "a=1", "a=1", nil])
  }

  @Test func usersWhoAnswerChallengesShareNothing() async throws {
    let server = try TestServer { request in
      guard let proof = request.headers["authorization"] else {
        return .status(401, headers: ["WWW-Authenticate": #"Basic realm="hide""#])
      }
      return Bird(name: proof).reply(["Cache-Control": "max-age=60", "Set-Cookie": "a=1"])
    }
    let user = Shared("ann")
    let loader = loader {
      $0.answerChallenge = { _ in
        (.useCredential, URLCredential(user: user.value, password: "open", persistence: .none))
      }
    }
    let first = try await loader.bird(server.url())
    user.withLock { $0 = "bob" }
    let second = try await loader.bird(server.url())
    #expect(first.value != second.value && second.source == .network)
    #expect(server.requests.allSatisfy { $0.headers["cookie"] == nil })
  }

  @Test func theFirstSatisfiedAlternativeIsSent() throws {
    func sent(_ credentials: [[Loader.Call.Credential]]) throws -> [String] {
      var call = Loader.Call("GET", "", at: try #require(URL(string: "http://127.0.0.1")))
      call.credentials = credentials
      let request = try call.makeRequest()
      let headers = (request.allHTTPHeaderFields ?? [:]).values.sorted()
      return headers + (request.url?.query().map { [$0] } ?? [])
    }
    #expect(
      try sent([[], [.bearer(nil)], [.bearer("t"), .query("k", "&")]]) == ["Bearer t", "k=%26"])
    #expect(try sent([[.bearer("t"), .query("k", nil)], []]) == [])
    #expect(try sent([[.bearer("t"), .query("k", nil)], [.cookie("c", nil)]]) == ["Bearer t"])
    #expect(try sent([[.basic("ann:pw")]]) == ["Basic YW5uOnB3"])
    #expect(try sent([[.basic("YW5uOnB3")]]) == ["Basic YW5uOnB3"])
    #expect(throws: LoadError.self) { try sent([[.cookie("c", "1; admin=1")]]) }
  }

  @Test func aCallWithoutCredentialsStartsNoRenewal() async throws {
    let server = try TestServer(.status(401))
    var login = Loader.Call("POST", "/login", at: server.url())
    login.credentials = []
    #expect(try await loader { $0.renewCredentials = {} }.failure(login).statusCode == 401)
    #expect(server.requestCount == 1)
  }
}
