import Foundation
import TestServer
import Testing

@testable import DecantLoading

#if os(macOS) || os(Linux)
  private let python = URL(fileURLWithPath: "/usr/bin/python3")
  private let hasPython = FileManager.default.isExecutableFile(atPath: python.path)

  /// Holds multipart bodies to Python's `email` parser.
  @Suite(.timeLimit(.minutes(10)), .enabled(if: hasPython))
  struct MultipartTests {
    private struct Part: Decodable, Equatable {
      var name: String
      var fileName: String?
      var type: String?
      var data: Data
    }

    private static let script = """
      import base64, email, email.policy, json, sys
      def parts(path):
          message = email.message_from_bytes(open(path, "rb").read(), policy=email.policy.HTTP)
          assert not message.defects, message.defects
          for part in message.iter_parts():
              names = part["content-disposition"].params
              data = base64.b64encode(part.get_payload(decode=True)).decode()
              yield dict(
                  name=names["name"], fileName=names.get("filename"), type=part["content-type"],
                  data=data)
      json.dump([list(parts(path)) for path in sys.argv[2:]], open(sys.argv[1], "w"))
      """

    private let folder: TemporaryFolder

    init() throws {
      folder = try TemporaryFolder()
    }

    /// The parts of each body, as it arrives at a server.
    private func parts(of bodies: [Loader.Call.Body]) async throws -> [[Part]] {
      let (server, loader) = (try TestServer(.status(204)), Loader.forTests())
      for body in bodies {
        try await loader.send(Loader.Call("POST", "/", at: server.url(), body: body))
      }
      let paths = try server.requests.map { request in
        let file = folder.url.appendingPathComponent("request\(request.index)")
        let head = "Content-Type: \(request.headers["content-type"] ?? "")\r\n\r\n"
        try (Data(head.utf8) + request.body).write(to: file)
        return file.path
      }
      let output = folder.url.appendingPathComponent("parts.json")
      let process = try Process.run(python, arguments: ["-c", Self.script, output.path] + paths)
      try await eventually { !process.isRunning }
      return try JSONDecoder().decode([[Part]].self, from: Data(contentsOf: output))
    }

    @Test func aModelsPropertiesAreItsParts() async throws {
      struct Post: Encodable {
        var attachments: [Loader.Upload]
        var bird = Bird.wren
        var note: String?
        var sizes = [1, 2]
        var tags = ["a", "b"]
        var title = "Tax"
      }
      let post = Post(attachments: [
        .init(contentsOf: try folder.write("on disk", to: "a.jpg")), .init(Data([0, 255])),
        .init(Data(), name: "b.png", contentType: "x/y"),
      ])
      let body = Loader.Call.Body.multipart(
        post, contentTypes: ["title": "text/markdown", "attachments": "image/png, image/jpeg"],
        styles: ["sizes": .form.exploded(false)])
      let expected = [
        Part(name: "bird", type: "application/json", data: Data(Bird.wren.json.utf8)),
        Part(name: "sizes", data: Data("1,2".utf8)),
        Part(name: "tags", data: Data("a".utf8)), Part(name: "tags", data: Data("b".utf8)),
        Part(name: "title", type: "text/markdown", data: Data("Tax".utf8)),
        Part(
          name: "attachments", fileName: "a.jpg", type: "image/jpeg", data: Data("on disk".utf8)),
        Part(
          name: "attachments", fileName: "attachments", type: "image/png", data: Data([0, 255])),
        Part(name: "attachments", fileName: "b.png", type: "x/y", data: Data()),
      ]
      #expect(try await parts(of: [body]) == [expected])
    }

    @Test func anyNameAndAnyBytesStayInTheirPart() async throws {
      var random = SeededGenerator(state: 7)
      let pieces = ["a", "é", "\"", "\\", "\r\n", "\n", "; name=", "--", "--decant-", "\0", "🐦"]
      var bodies: [Loader.Call.Body] = []
      var expected: [[Part]] = []
      for index in 0..<60 {
        let name = "n" + random.text(from: pieces, limit: 5)
        let text = random.text(from: pieces, limit: 30)
        let bytes =
          Data(text.utf8) + (0..<index * 9).map { _ in UInt8.random(in: 0...255, using: &random) }
        let place = folder.url.appendingPathComponent("file\(index)")
        try bytes.write(to: place)
        let file: Loader.Upload =
          index.isMultiple(of: 2) ? .init(bytes, name: name) : .init(contentsOf: place, name: name)
        bodies.append(.multipart(fields: ["file": file, name: text]))
        expected.append([
          Part(name: name, data: Data(text.utf8)),
          Part(name: "file", fileName: name, type: "application/octet-stream", data: bytes),
        ])
      }
      let unescaped = try await parts(of: bodies).map { parts in
        parts.map { part in
          Part(
            name: part.name.removingPercentEncoding ?? "",
            fileName: part.fileName?.removingPercentEncoding, type: part.type, data: part.data)
        }
      }
      #expect(unescaped == expected)
    }
  }
#endif
