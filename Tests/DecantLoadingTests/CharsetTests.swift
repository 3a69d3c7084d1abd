import Foundation
import TestServer
import Testing

@testable import DecantLoading

@Suite(.timeLimit(.minutes(10)))
struct CharsetTests {
  private func reply(_ name: [UInt8], as type: String, status: Int = 200) -> ServerReply {
    ServerReply(
      status: status, headers: ["Content-Type": type, "ETag": "1", "Cache-Control": "max-age=60"],
      body: Data(#"{"name":""#.utf8 + name + #""}"#.utf8))
  }

  @Test(
    arguments: [
      ("ISO-8859-1", [0x47, 0xE9], "Gé"), (#""Latin1""#, [0xF1], "ñ"), ("iso_8859-2", [0xF8], "ř"),
      ("ISO-8859-15", [0xA4], "€"), ("windows-1250", [0x9A], "š"), ("windows-1251", [0xE6], "ж"),
      ("windows-1252", [0x80], "€"), ("windows-1253", [0xE1], "α"), ("windows-1254", [0xF0], "ğ"),
      ("KOI8-R", [0xD6], "ж"), ("GB2312", [0xC4, 0xF1], "鸟"), ("GB18030", [0xC4, 0xF1], "鸟"),
      ("Big5", [0xB3, 0xBE], "鳥"), ("EUC-KR", [0xBB, 0xF5], "새"),
      // The second byte is a backslash in ASCII.
      ("Shift_JIS", [0x95, 0x5C, 0x5C, 0x6E], "表\n"),
      // These bytes are valid UTF-8 as well.
      ("GBK", [0xC4, 0xA3], "模"),
    ] as [(String, [UInt8], String)])
  func theDeclaredCharsetIsUsed(charset: String, bytes: [UInt8], name: String) async throws {
    let server = try TestServer(
      reply(bytes, as: #"text/plain; a="; charset=x"; Charset=\#(charset)"#))
    #expect(try await Loader.forTests().bird(server.url()).value.name == name)
  }

  @Test(arguments: [
    "application/json", "application/json; charset=utf-8", "application/json; charset=unheard-of",
    "application/json; charset=Shift_JIS",
  ])
  func nothingIsDetected(type: String) async throws {
    let server = try TestServer(reply([0x47, 0xE9], as: type))
    #expect(try await Loader.forTests().failure(server.url()).reason == .invalidJSON)
  }

  @Test func unicodeUnderAWrongLabelIsNotGarbled() async throws {
    let json = Bird(name: "Gé").json
    let bodies = [
      ("ISO-8859-1", Data(json.utf8)), ("windows-1252", Data(json.utf8)),
      ("windows-1251", Data(("\u{FEFF}" + json).utf8)),
      ("ISO-8859-1", try #require(json.data(using: .utf16))),
    ]
    for (charset, body) in bodies {
      let server = try TestServer(
        ServerReply(headers: ["Content-Type": "application/json; charset=\(charset)"], body: body))
      #expect(try await Loader.forTests().bird(server.url()).value.name == "Gé")
    }
  }

  @Test(arguments: CacheTests.Store.allCases)
  func aCachedBodyIsReadInTheCharsetThatItCameIn(store: CacheTests.Store) async throws {
    let (clock, folder) = (TestClock(), try TemporaryFolder())
    let server = try TestServer(
      reply([0xE6], as: "application/json; charset=windows-1251"),
      .status(304, headers: ["Content-Type": "text/html; charset=ISO-8859-1"]))
    let loader = Loader.forTests(clock: clock) {
      if store == .disk { $0.cache = .disk(in: folder.url) }
    }
    for source in [Loader.Source.network, .cache, .revalidatedCache, .cache] {
      if source == .revalidatedCache { clock.advance(by: 60) }
      let response = try await loader.bird(server.url())
      #expect(response.value.name == "ж" && response.source == source)
    }
    #expect(folder.cacheFiles.count == (store == .disk ? 1 : 0))
  }

  @Test func anErrorKeepsItsBytesAndReadsThemInTheirCharset() async throws {
    let server = try TestServer(reply([0xE9], as: "application/json;charset=latin1", status: 422))
    let error = try await Loader.forTests().failure(server.url())
    #expect(error.body.contains(0xE9))
    #expect(try error.decodeBody(Bird.self, using: JSONDecoder()).name == "é")
  }
}
