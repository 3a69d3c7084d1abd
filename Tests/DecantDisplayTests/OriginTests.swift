import DecantDisplay
import Foundation
import TestServer
import Testing

/// Where an app's data comes from, and who gets its credential.
@Suite(.timeLimit(.minutes(10)))
@MainActor struct OriginTests {
  private final class Store: CredentialStore {
    var credential: String?
  }

  @Test(
    arguments: [
      ([:], "http://127.0.0.1/a", "http://127.0.0.1/a"),
      (["DATA_FOLDER": "/mine"], "http://127.0.0.1/a", "file:///mine/a.json"),
      (["DATA_FOLDER": "/mine", "A_URL": "http://127.0.0.1/b"], nil, "http://127.0.0.1/b"),
      (["A_URL": "/dev/null"], "http://127.0.0.1/a", "file:///dev/null"),
    ] as [([String: String], String?, String)])
  func theEnvironmentSaysWhereTheDataIs(
    environment: [String: String], address: String?, url: String
  ) throws {
    let source = DataPlaces(environment: environment).request(
      "A_URL", file: "a.json", address: address)
    #expect(try source.makeRequest().url?.absoluteString == url)
  }

  @Test func aCredentialLastsUntilSigningOut() {
    let store = Store()
    func launch() -> Session {
      Session(credential: nil, usesSamples: false, loader: Loader(), store: store)
    }
    let first = launch()
    #expect(first.access == nil)
    first.signIn(credential: " secret\n")
    let second = launch()
    #expect(second.access == .server(credential: "secret"))
    second.signOut()
    #expect(second.access == nil && launch().access == nil)
  }

  @Test func onlyThePicturesOfTheAPIsOwnServerGetItsHeaders() async throws {
    let (own, other) = (try TestServer(.json("1")), try TestServer(.json("2")))
    let loader = Loader { $0.headers["Authorization"] = "secret" }
    for server in [own, other] {
      _ = try await loader.data(at: server.url("/a.png"), namedBy: own.url("/list"))
    }
    #expect([own, other].map { $0.requests[0].headers["authorization"] } == ["secret", nil])
  }

  @Test func aSearchLoadsOnlyTheDocumentThatItChanges() async throws {
    let server = try TestServer(.json("[7]"))
    var memory = DocumentMemory()
    for path in ["/words", "/numbers", "/words?q=el", "/numbers"] {
      let _: [Int] = try await memory.load(server.url(path), with: Loader())
    }
    #expect(server.requests.map(\.target) == ["/words", "/numbers", "/words?q=el"])
  }
}
