import Foundation
import TestServer
import Testing

@testable import DecantLoading

@Suite(.timeLimit(.minutes(10)))
struct TransportFaultTests {
  /// What becomes of a load that meets this error, when an expired response is at hand.
  private struct Outcome {
    let error: LoadError
    let attemptCount: Int
    let usedStale: Bool

    init(of fault: URLError) async throws {
      let count = Shared(0)
      let loader = Loader.forTests {
        $0.usesStaleOnFailure = true
        $0.transport = { _ in
          count.withLock { $0 += 1 }
          guard count.value == 1 else { throw fault }
          return Loader.Reply(body: Data(Bird.wren.json.utf8))
        }
      }
      let url = try await loader.bird("https://127.0.0.1/bird").url
      do {
        let reason = try await loader.bird(url).staleReason
        (error, usedStale) = (try #require(reason), true)
      } catch let failure as LoadError {
        (error, usedStale) = (failure, false)
      }
      attemptCount = count.value - 1
    }
  }

  @Test(arguments: [
    URLError.Code.timedOut, .cannotFindHost, .dnsLookupFailed, .cannotConnectToHost,
    .networkConnectionLost, .notConnectedToInternet, .internationalRoamingOff, .callIsActive,
    .dataNotAllowed,
  ])
  func aListedFaultIsRetriedAndStaleDataStandsIn(code: URLError.Code) async throws {
    let outcome = try await Outcome(of: URLError(code))
    #expect(outcome.attemptCount == 3 && outcome.usedStale)
    #expect(outcome.error.reason == (code == .timedOut ? .timedOut : .noConnection))
  }

  @Test(arguments: [
    (URLError.Code.cancelled, LoadError.Reason.insecureConnection),
    (.userCancelledAuthentication, .insecureConnection),
    (.appTransportSecurityRequiresSecureConnection, .insecureConnection),
    (.serverCertificateUntrusted, .insecureConnection), (.cannotDecodeRawData, .invalidResponse),
    (.cannotDecodeContentData, .invalidResponse), (.badServerResponse, .invalidResponse),
    (.userAuthenticationRequired, .transferFailed), (.resourceUnavailable, .transferFailed),
    (.unknown, .transferFailed),
  ])
  func anyOtherFaultEndsTheLoad(code: URLError.Code, reason: LoadError.Reason) async throws {
    let outcome = try await Outcome(of: URLError(code))
    #expect(outcome.attemptCount == 1 && !outcome.usedStale)
    #expect(outcome.error.reason == reason)
    #expect((outcome.error.underlyingError as? URLError)?.code == code)
  }

  @Test func appTransportSecurityIsNamed() async throws {
    let outcome = try await Outcome(of: URLError(.appTransportSecurityRequiresSecureConnection))
    #expect(
      outcome.error.localizedDescription
        == "Could not connect securely to 127.0.0.1: App Transport Security allows only https for this host."
    )
  }

  @Test(arguments: [
    (0, "a cellular network"), (1, "an expensive network"), (2, "a network in Low Data Mode"),
  ])
  func aNetworkThatMayNotBeUsedKeepsItsReason(rawValue: Int, network: String) async throws {
    let key = NetworkRestriction.key
    let outcome = try await Outcome(
      of: URLError(.notConnectedToInternet, userInfo: [key: rawValue, "address": "?key=SECRET"]))
    #expect(outcome.attemptCount == 1 && outcome.usedStale)
    #expect(outcome.error.reason == .noConnection)
    #expect(
      outcome.error.localizedDescription == "Loading from 127.0.0.1 is not allowed on \(network).")
    let kept = try #require(outcome.error.underlyingError as? URLError)
    #expect(kept.userInfo[key] as? Int == rawValue && kept.userInfo["address"] == nil)
    #if canImport(Darwin)
      #expect(kept.networkUnavailableReason?.rawValue == rawValue)
    #endif
  }

  @Test(arguments: [
    ("Empty reply from server", true), ("Recv failure: Connection reset by peer", true),
    ("Failed to connect to certificates.example.com port 443", true),
    ("HTTP/2 stream 1 was not closed cleanly", true), ("Out of memory", false),
    ("SSL certificate problem: self-signed certificate", false),
  ])
  func libcurlsWordsCountOnlyOnLinux(message: String, isTransient: Bool) {
    let failure = LoadFailure(URLError(.unknown, userInfo: [NSLocalizedDescriptionKey: message]))
    #if canImport(FoundationNetworking)
      #expect(failure.isTransient == isTransient)
    #else
      #expect(failure.reason == .transferFailed)
    #endif
  }

  @Test func aSocketThatDiedIsTransient() {
    #expect(LoadFailure(POSIXError(.ECONNABORTED)).isTransient)
    #expect(!LoadFailure(POSIXError(.EPERM)).isTransient)
  }

  @Test func aBodyThatDoesNotDecompressIsNotRetried() async throws {
    let server = try TestServer(.json("not gzip at all", headers: ["Content-Encoding": "gzip"]))
    #expect(try await Loader.forTests().failure(server.url()).reason == .invalidResponse)
    #expect(server.requestCount == 1)
  }
}
