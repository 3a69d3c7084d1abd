import DecantLoading
import Foundation
import TestServer
import Testing

/// Runs the examples of the manual's article on loading, through the public API alone.
@Suite(.timeLimit(.minutes(10)))
struct ManualTests {
  struct Mission: Decodable {}
  struct Order: Decodable { let summary: String }
  struct Complaint: Decodable { let reason: String }

  @Test func everyExampleIsInThisFile() throws {
    let file = URL(fileURLWithPath: #filePath)
    let article = URL(
      fileURLWithPath: "../../Sources/DecantJSON/Documentation.docc/Loading.md",
      relativeTo: file.deletingLastPathComponent())
    let source = try String(contentsOf: file, encoding: .utf8).filter { !$0.isWhitespace }
    let examples = try String(contentsOf: article, encoding: .utf8)
      .components(separatedBy: "```swift").dropFirst().map { $0.prefix { $0 != "`" } }
    #expect(examples.count == 6)
    for example in examples { #expect(source.contains(example.filter { !$0.isWhitespace })) }
  }

  @Test func oneLine() async {
    let address = URL(fileURLWithPath: "birds.json")
    // The test runner's bundle has no missions, so the second line is only compiled.
    await #expect {
      let missions: [Mission] = try Bundle.main.decode("missions.json")
      let birds = try await Loader.shared.load([Bird].self, from: address)
      return (missions, birds)
    } throws: {
      ($0 as? LoadError)?.reason == .missingFile
    }
  }

  @Test @MainActor func resource() async throws {
    let server = try TestServer(.json("[]"), .json("[\(Bird.wren.json)]"))
    let address = server.url()
    let birds = Resource<[Bird]>(address)
    await birds.load()
    await birds.refresh()
    #expect(birds.value == [.wren] && server.requestCount >= 2)
  }

  @Test func errors() async throws {
    func outcome(of request: URL, with loader: Loader) async throws -> String {
      do {
        return try await loader.load(Order.self, from: request).summary
      } catch let error as LoadError {
        switch error.reason {
        case .noConnection, .timedOut:
          return "You seem to be offline."
        case .status where error.statusCode == 422:
          return try error.decodeBody(Complaint.self).reason
        default:
          return error.localizedDescription
        }
      }
    }
    let server = try TestServer(.json(#"{"reason":"no such street"}"#, status: 422), .dropped)
    #expect(try await outcome(of: server.url(), with: .forTests()) == "no such street")
    #expect(try await outcome(of: server.url(), with: .forTests()) == "You seem to be offline.")
  }

  @Test func configuration() async throws {
    @Sendable func currentToken() async -> String { "fresh" }
    let (folder, server) = (try TemporaryFolder(), try TestServer(Bird.wren.reply()))
    let (key, cachesFolder) = ("7", folder.url)
    let loader = Loader {
      $0.headers = ["X-Api-Key": key]
      $0.adjustRequest = { request in
        request.setValue("Bearer \(await currentToken())", forHTTPHeaderField: "Authorization")
      }
      $0.cache = .disk(in: cachesFolder)
      $0.usesStaleOnFailure = true
    }
    try await loader.patient.bird(server.url())
    #expect(server.requests.first?.headers["authorization"] == "Bearer fresh")
    #expect(folder.cacheFiles.count == 1)
  }

  @Test func transport() async throws {
    let loader = Loader {
      $0.transport = { _ in Loader.Reply(body: Data(#"[{"name":"wren"}]"#.utf8)) }
    }
    #expect(try await loader.patient.load([Bird].self, from: "https://example.com") == [.wren])
  }

  @Test func sessionHooks() async throws {
    let server = try TestServer {
      $0.headers["authorization"] == nil
        ? .status(401, headers: ["WWW-Authenticate": #"Basic realm="hide""#]) : Bird.wren.reply()
    }
    let host = "127.0.0.1"
    let credential = URLCredential(user: "ann", password: "open", persistence: .none)
    let loader = Loader {
      $0.configureSession = { $0.allowsCellularAccess = false }
      $0.answerChallenge = { challenge in
        let space = challenge.protectionSpace
        guard space.host == host, space.authenticationMethod == NSURLAuthenticationMethodHTTPBasic
        else { return (.performDefaultHandling, nil) }
        return (.useCredential, credential)
      }
    }
    #expect(try await loader.patient.bird(server.url()).value == .wren)
  }
}
