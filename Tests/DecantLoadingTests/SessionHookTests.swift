import Foundation
import TestServer
import Testing

@testable import DecantLoading

@Suite(.timeLimit(.minutes(10)))
struct SessionHookTests {
  /// Wants ann's password, and says so with a body.
  private func guardedServer() throws -> TestServer {
    try TestServer {
      $0.headers["authorization"] == "Basic YW5uOm9wZW4="
        ? Bird.wren.reply()
        : .json("[401]", status: 401, headers: ["WWW-Authenticate": #"Basic realm="hide""#])
    }
  }

  private func loader(password: String) -> Loader {
    .forTests {
      $0.answerChallenge = { _ in
        (.useCredential, URLCredential(user: "ann", password: password, persistence: .none))
      }
    }
  }

  @Test(arguments: ["GET", "POST"])
  func aProtocolClassAnswersInPlaceOfTheServer(method: String) async throws {
    let (server, calls) = (try TestServer(Bird.wren.reply()), Shared(0))
    let loader = Loader.forTests {
      $0.configureSession = {
        calls.withLock { $0 += 1 }
        $0.protocolClasses = [KiteStub.self]
      }
    }
    #expect(try await loader.bird(URLRequest(server.url(), method: method)).value == .kite)
    #expect(server.requestCount == 0 && calls.value == 1)
  }

  @Test func theSessionsHeadersKeepToTheRedirectRules() async throws {
    let other = try TestServer(Bird.wren.reply())
    let home = try TestServer(.redirect(to: "\(other.url())"))
    let loader = Loader.forTests {
      $0.headers = ["X-Both": "loader"]
      $0.configureSession = { $0.httpAdditionalHeaders = ["X-Key": "7", "x-both": "session"] }
    }
    try await loader.bird(home.url())
    #expect(
      home.requests.map { [$0.headers["x-key"], $0.headers["x-both"]] } == [["7", "loader"]])
    #expect(other.requests.map { $0.headers["x-key"] } == [nil])
  }

  @Test func theSessionKeepsNoCookiesOfItsOwn() async throws {
    let server = try TestServer(Bird.wren.reply(["Set-Cookie": "a=1"]))
    let loader = Loader.forTests {
      $0.cookieStorage = nil
      $0.configureSession = {
        ($0.httpShouldSetCookies, $0.httpCookieAcceptPolicy) = (true, .always)
      }
    }
    for _ in 1...2 { try await loader.bird(server.url()) }
    #expect(server.requests.map { $0.headers["cookie"] } == [nil, nil])
  }

  @Test func aCredentialAnswersAChallenge() async throws {
    let server = try guardedServer()
    #expect(try await loader(password: "open").bird(server.url()).value == .wren)
    #expect(server.requestCount == 2)
  }

  @Test func aWrongCredentialIsTriedThreeTimes() async throws {
    let server = try guardedServer()
    #expect(try await loader(password: "shut").failure(server.url()).statusCode == 401)
    #expect(server.requestCount == 4)
  }

  @Test(arguments: [
    nil, URLSession.AuthChallengeDisposition.performDefaultHandling, .useCredential,
    .cancelAuthenticationChallenge,
  ])
  func withoutACredentialAPostIsSentOnce(answer: URLSession.AuthChallengeDisposition?) async throws
  {
    let server = try guardedServer()
    let loader = Loader.forTests { if let answer { $0.answerChallenge = { _ in (answer, nil) } } }
    let error = try await loader.failure(URLRequest(server.url(), method: "POST", body: "[]"))
    #expect(error.statusCode == 401 && error.headers["www-authenticate"] != nil)
    #expect(server.requestCount == 1)
  }

  @Test func aRejectedPinEndsTheLoad() async throws {
    let (port, hosts) = (try ReservedPort(), Shared<[String]>([]))
    let loader = Loader.forTests {
      $0.configureSession = { $0.protocolClasses = [HandshakeStub.self] }
      $0.answerChallenge = { challenge in
        hosts.withLock { $0.append(challenge.protectionSpace.host) }
        return (.cancelAuthenticationChallenge, nil)
      }
    }
    #expect(
      try await loader.failure("https://127.0.0.1:\(port.port)/").reason == .insecureConnection)
    #expect(hosts.value == ["127.0.0.1"])
  }

  @Test func aSlowHookIsNoStallButEndsWithTheLoad() async throws {
    let (port, wasCancelled) = (try ReservedPort(), Shared(false))
    // A busy machine may stall before the challenge has come, so there are several tries.
    let loader = Loader.forTests {
      ($0.timeout, $0.totalTimeout, $0.maximumRetries) = (1.5, 2.5, 0)
      $0.configureSession = { $0.protocolClasses = [HandshakeStub.self] }
      $0.answerChallenge = { _ in
        try? await Task.sleep(for: .seconds(3600))
        wasCancelled.withLock { $0 = true }
        return (.cancelAuthenticationChallenge, nil)
      }
    }
    var messages: [String] = []
    while messages.count < 10, messages.last?.contains("2.5") != true || !wasCancelled.value {
      messages.append(
        try await loader.failure("https://127.0.0.1:\(port.port)/").localizedDescription)
      try await Task.sleep(for: .seconds(0.2))
    }
    #expect(messages.last == "Loading from 127.0.0.1 timed out after 2.5 seconds.")
    #expect(wasCancelled.value)
  }
}

private final class KiteStub: URLProtocol {
  override class func canInit(with request: URLRequest) -> Bool { true }
  override class func canonicalRequest(for request: URLRequest) -> URLRequest { request }
  override func stopLoading() {}

  override func startLoading() {
    guard let url = request.url,
      let response = HTTPURLResponse(url: url, statusCode: 200, httpVersion: nil, headerFields: nil)
    else { return }
    client?.urlProtocol(self, didReceive: response, cacheStoragePolicy: .notAllowed)
    client?.urlProtocol(self, didLoad: Data(Bird.kite.json.utf8))
    client?.urlProtocolDidFinishLoading(self)
  }
}

/// Raises a challenge that has no response, as a TLS handshake does on Apple's systems only.
private final class HandshakeStub: URLProtocol {
  private final class Sender: NSObject, URLAuthenticationChallengeSender, Sendable {
    func use(_ credential: URLCredential, for challenge: URLAuthenticationChallenge) {}
    func continueWithoutCredential(for challenge: URLAuthenticationChallenge) {}
    func cancel(_ challenge: URLAuthenticationChallenge) {}
    func performDefaultHandling(for challenge: URLAuthenticationChallenge) {}
    func rejectProtectionSpaceAndContinue(with challenge: URLAuthenticationChallenge) {}
  }

  override class func canInit(with request: URLRequest) -> Bool { true }
  override class func canonicalRequest(for request: URLRequest) -> URLRequest { request }
  override func stopLoading() {}

  override func startLoading() {
    let space = URLProtectionSpace(
      host: "127.0.0.1", port: request.url?.port ?? 0, protocol: "https", realm: nil,
      authenticationMethod: "NSURLAuthenticationMethodServerTrust")
    client?.urlProtocol(
      self,
      didReceive: URLAuthenticationChallenge(
        protectionSpace: space, proposedCredential: nil, previousFailureCount: 0,
        failureResponse: nil, error: nil, sender: Sender()))
  }
}
