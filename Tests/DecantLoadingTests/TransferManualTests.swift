import DecantLoading
import Foundation
import TestServer
import Testing

/// Runs the examples of the manual's article on transfers, through the public API alone.
@Suite(.timeLimit(.minutes(10)))
struct TransferManualTests {
  struct Chunk: Decodable { let text: String }

  private let loader = Loader().patient

  @Test func upload() async throws {
    let (server, folder) = (try TestServer(.status(201)), try TemporaryFolder())
    let (baseURL, url) = (server.url(), try folder.write("pixels", to: "wren.jpg"))
    let shown = Shared<Double?>(nil)
    @Sendable func show(_ fraction: Double?) { shown.withLock { $0 = fraction } }

    let photo = Loader.Upload(contentsOf: url)
    var call = Loader.Call(
      "POST", "/photos", at: baseURL, body: .multipart(fields: ["title": "Wren", "file": photo]))
    call.settings.onProgress = { show($0.fractionCompleted) }
    try await loader.send(call)
    #expect(server.requests.first?.bodyText.contains("image/jpeg\r\n\r\npixels") == true)
    #expect(shown.value == 1)
  }

  @Test func download() async throws {
    let (server, folder) = (try TestServer(.json("frames")), try TemporaryFolder())
    let (baseURL, id, destination) = (server.url(), 7, folder.url.appendingPathComponent("film"))
    let film = loader.download(from: Loader.Call("GET", "/films/\(id)", at: baseURL))
    try await film.save(to: destination)
    #expect(try String(contentsOf: destination, encoding: .utf8) == "frames")
  }

  @Test func stream() async throws {
    let server = try TestServer(.json("{\"text\":\"Hel\"}\n{\"text\":\"lo\"}\n"))
    let baseURL = server.url()
    var answer = ""
    let chat = Loader.Call("POST", "/chat", at: baseURL, body: .json(["prompt": "Hi"]))
    for try await chunk in loader.stream(Chunk.self, from: chat) { answer += chunk.text }
    #expect(answer == "Hello")
  }

  @Test func fakes() async throws {
    let offline = LoadError(.noConnection)
    let words = Loader.Stream(["Hel", "lo"], thenThrowing: offline)
    let picture = Loader.Download { Data("pixels".utf8) }
    #expect(try await words.prefix(2).reduce("", +) == "Hello")
    #expect(try await picture.data().count == 6)
  }
}
