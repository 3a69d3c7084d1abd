import DecantLoading
import Foundation
import TestServer
import Testing

/// Runs the examples of the manual's articles on loading and calling, through the public API alone.
@Suite(.timeLimit(.minutes(10)))
struct ManualTests {
  struct Mission: Decodable {}
  struct Order: Decodable { let summary: String }
  struct Complaint: Decodable { let reason: String }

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

  @Test func calls() async throws {
    let server = try TestServer(.json(#"["trill"]"#), .status(201))
    let (loader, baseURL, name, year, bird) = (
      Loader().patient, server.url(), "a/b", 2020, Bird.wren
    )
    let call = Loader.Call("GET", "/birds/\(name)/songs", at: baseURL, query: ["since": year])
    let songs: [String] = try await loader.load(from: call)
    try await loader.send(Loader.Call("POST", "/birds", at: baseURL, body: .json(bird)))
    #expect(songs == ["trill"])
    #expect(server.requests.map(\.target) == ["/birds/a%2Fb/songs?since=2020", "/birds"])
  }

  @Test @MainActor func pages() async throws {
    struct BirdPage: Decodable {
      let birds: [Bird]
      let next: Int?
    }
    let server = try TestServer {
      let isFirst = $0.query("after") == nil
      return .json(
        #"{"birds":[\#(isFirst ? Bird.wren.json : Bird.kite.json)],"next":\#(isFirst ? "1" : "null")}"#
      )
    }
    let (loader, baseURL) = (Loader().patient, server.url())
    var names: [String] = []
    let birds = loader.items(from: Loader.Call("GET", "/birds", at: baseURL)) { (page: BirdPage) in
      (page.birds, .cursor("after", page.next))
    }
    for try await bird in birds { names.append(bird.name) }
    let list = PagedResource(birds)
    await list.load()
    await list.loadMore()
    #expect(names == ["wren", "kite"] && list.items == [.wren, .kite])
  }

  @Test func renewal() async throws {
    actor Tokens {
      var current = "old"
      func refresh() throws { current = "new" }
    }
    let (server, tokens) = (try TestServer(.status(401), Bird.wren.reply()), Tokens())
    let loader = Loader {
      $0.adjustRequest = { $0.setValue(await tokens.current, forHTTPHeaderField: "Authorization") }
      $0.renewCredentials = { try await tokens.refresh() }
    }
    try await loader.patient.bird(server.url())
    #expect(server.requests.map { $0.headers["authorization"] } == ["old", "new"])
  }
}
