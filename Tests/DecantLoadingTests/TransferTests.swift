import Foundation
import TestServer
import Testing

@testable import DecantLoading

/// Uploads, downloads, and replies that are text or bytes.
@Suite(.timeLimit(.minutes(10)))
struct TransferTests {
  private static let film = Data(String(repeating: "0123456789", count: 100_000).utf8)
  private static let cutOff = ServerReply.raw("HTTP/1.1 200 OK\r\nContent-Length: 9\r\n\r\nhalf")

  private let folder: TemporaryFolder
  private let progress = Shared<[Loader.Progress]>([])
  /// No JSON call could succeed within these limits.
  private let strict = Loader.forTests {
    $0.totalTimeout = 0
    $0.maximumBodySize = 100
  }

  private var place: URL { folder.url.appendingPathComponent("film") }

  init() throws {
    folder = try TemporaryFolder()
  }

  private func call(_ method: String, at server: TestServer, body: Loader.Call.Body? = nil)
    -> Loader.Call
  {
    var call = Loader.Call(method, "/film", at: server.url(), body: body)
    call.settings.onProgress = { [progress] step in progress.withLock { $0.append(step) } }
    return call
  }

  private func names() throws -> [String] {
    try FileManager.default.contentsOfDirectory(atPath: folder.url.path)
  }

  private func reason(_ body: () async throws -> Void) async -> LoadError.Reason? {
    do {
      try await body()
      return nil
    } catch {
      return (error as? LoadError)?.reason
    }
  }

  private func expectWholeProgress() {
    let counts = progress.value.map(\.completedBytes)
    #expect(counts.count > 1 && counts == counts.sorted())
    #expect(counts.last == Int64(Self.film.count) && progress.value.last?.fractionCompleted == 1)
  }

  @Test(arguments: [false, true]) func anUploadStatesItsLength(isOnDisk: Bool) async throws {
    let server = try TestServer(.status(204))
    try Self.film.write(to: place)
    let link = folder.url.appendingPathComponent("link")
    try FileManager.default.createSymbolicLink(at: link, withDestinationURL: place)
    let file: Loader.Upload = isOnDisk ? .init(contentsOf: link) : .init(Self.film)
    try await strict.send(call("PUT", at: server, body: .file(file)))
    #expect(server.requests.map(\.body) == [Self.film])
    expectWholeProgress()
  }

  @Test(arguments: ["", "chirp"])
  func aFileIsSentAgainAfterARedirectARenewalAndAFault(text: String) async throws {
    let server = try TestServer(
      .redirect(307, to: "/new"), .status(401), .status(503), .redirect(303, to: "/done"),
      .status(204))
    let loader = Loader.forTests {
      $0.adjustRequest = { $0.setValue("t", forHTTPHeaderField: "Authorization") }
      $0.renewCredentials = {}
    }
    let file = Loader.Upload(contentsOf: try folder.write(text, to: "song"))
    try await loader.send(call("PUT", at: server, body: .file(file)))
    #expect(server.requests.map(\.bodyText) == [text, text, text, text, ""])
  }

  @Test func aFileThatCannotBeReadSendsNothing() async throws {
    let server = try TestServer(.status(204))
    let missing = Loader.Call.Body.multipart(["file": Loader.Upload(contentsOf: place)])
    #expect(
      try await strict.failure(call("POST", at: server, body: missing)).reason == .missingFile)
    let directory = call("POST", at: server, body: .file(.init(contentsOf: folder.url)))
    #expect(try await strict.failure(directory).reason == .unreadableFile)
    #expect(server.requestCount == 0)
  }

  @Test func aSavedFileHasNoLimitsAndReplacesTheOldOne() async throws {
    let server = try TestServer(.redirect(to: "/there"), ServerReply(body: Self.film))
    try folder.write("old", to: "film")
    try await strict.download(from: call("GET", at: server)).save(to: place)
    #expect(try Data(contentsOf: place) == Self.film)
    #expect(try names() == ["film"])
    expectWholeProgress()
  }

  @Test func aRetryStartsTheFileAgain() async throws {
    let server = try TestServer(Self.cutOff, .json("no", status: 503), .json("ok"))
    try await strict.download(from: server.url()).save(to: place)
    #expect(try Data(contentsOf: place) == Data("ok".utf8))
  }

  @Test(arguments: [cutOff, .json("gone", status: 404)])
  func aFailureLeavesTheOldFile(reply: ServerReply) async throws {
    let server = try TestServer(reply)
    try folder.write("old", to: "film")
    #expect(await reason { try await strict.download(from: server.url()).save(to: place) } != nil)
    #expect(try Data(contentsOf: place) == Data("old".utf8))
    #expect(try names() == ["film"])
  }

  @Test func cancellingLeavesNoFileAndNoConnection() async throws {
    let server = try TestServer(
      ServerReply(steps: [.text("HTTP/1.1 200 OK\r\nContent-Length: 9\r\n\r\nhalf"), .hang]))
    let file = strict.download(from: call("GET", at: server))
    let saving = Task { try await file.save(to: place) }
    try await eventually { !progress.value.isEmpty }
    saving.cancel()
    await #expect(throws: CancellationError.self) { try await saving.value }
    #expect(try names().isEmpty)
    try await eventually { server.openConnectionCount == 0 }
  }

  @Test func aMissingFolderIsNoticedBeforeSending() async throws {
    let server = try TestServer(.status(204))
    let file = strict.download(from: server.url())
    let nowhere = place.appendingPathComponent("a")
    #expect(await reason { try await file.save(to: nowhere) } == .unwritableFile)
    #expect(server.requestCount == 0)
  }

  @Test func aFilesDataIsCachedAndItsRequestIsAuthorized() async throws {
    let server = try TestServer(
      ServerReply(headers: ["Cache-Control": "max-age=60"], body: Data([0, 255])))
    let loader = Loader.forTests {
      $0.headers = ["X-App": "a"]
      $0.adjustRequest = { $0.setValue("t", forHTTPHeaderField: "Authorization") }
    }
    var call = call("GET", at: server)
    call.credentials = [[.query("key", "k")]]
    let file = loader.download(from: call)
    let request = try await file.request()
    #expect(request.url == server.url("/film?key=k") && server.requestCount == 0)
    #expect(request.allHTTPHeaderFields == ["Accept": "*/*", "Authorization": "t", "X-App": "a"])
    for _ in 1...2 { #expect(try await file.data() == Data([0, 255])) }
    #expect(server.requestCount == 1)
  }

  @Test(
    arguments: [
      ("text/plain", [0xEF, 0xBB, 0xBF, 0xC3, 0xA9], "é"), ("text/plain", [], ""),
      ("text/plain; charset=latin1", [0xE9], "é"),
      ("text/plain; charset=UTF-16LE", [0xE9, 0], "é"),
      ("text/plain", [0xE9], nil),
    ] as [(String, [UInt8], String?)])
  func textIsReadInItsCharset(type: String, bytes: [UInt8], text: String?) async throws {
    let server = try TestServer(ServerReply(headers: ["Content-Type": type], body: Data(bytes)))
    #expect((try? await Loader.forTests().text(from: server.url())) == text)
  }

  @Test func anErrorInJSONIsNoSound() async throws {
    let server = try TestServer(.json(#"{"error":"No voice."}"#))
    let speak = Loader.Call("POST", "/", at: server.url(), accept: "audio/mpeg")
    #expect(await reason { _ = try await strict.data(from: speak) } == .errorReply)
    #expect(try await strict.data(from: Loader.Call("GET", "/log", at: server.url())).count == 21)
  }

  @Test func aReplacementTransportServesEveryKind() async throws {
    let echo = Loader.forTests { $0.transport = { Loader.Reply(body: $0.httpBody ?? Data()) } }
    let file = Loader.Upload(contentsOf: try folder.write("1\n2\n", to: "lines"))
    let base = try #require(URL(string: "http://127.0.0.1"))
    let call = Loader.Call("POST", "/", at: base, body: .file(file))
    #expect(try await echo.text(from: call) == "1\n2\n")
    #expect(try await echo.stream(Int.self, from: call).reduce(0, +) == 3)
    try await echo.download(from: call).save(to: place)
    #expect(try Data(contentsOf: place) == call.makeRequest().httpBody)
  }

  @Test func aFakeFileCanBeSaved() async throws {
    try await Loader.Download { Self.film }.save(to: place)
    #expect(try Data(contentsOf: place) == Self.film)
    let broken = Loader.Download { throw LoadError(.noConnection) }
    #expect(await reason { _ = try await broken.data() } == .noConnection)
  }
}
