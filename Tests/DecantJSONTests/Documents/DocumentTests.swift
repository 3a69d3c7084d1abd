import DecantJSON
import Foundation
import Testing

struct DocumentTests {
  @Test(
    arguments: [
      String.Encoding.utf8, .utf16LittleEndian, .utf16BigEndian, .utf32LittleEndian,
      .utf32BigEndian,
    ], ["", "\u{FEFF}"])
  func everyUnicodeEncodingIsRead(encoding: String.Encoding, mark: String) throws {
    let data = try #require((mark + #"{"value":"藍🐦"}"#).data(using: encoding))
    #expect(try makeDecoder(.strict).decode(Box<String>.self, from: data).value == "藍🐦")
  }

  @Test func json5IsARepairUnlessItWasAskedFor() throws {
    let json = "// one\n{value: [0x1F, +.5, 2.,], /* two */ 'other': 1}"
    let repaired = try makeDecoder().reported(Box<[Double]>.self, json)
    #expect(repaired.value.value == [31, 0.5, 2])
    #expect(repaired.report.findings.map(\.count) == [2, 1, 3, 1])
    #expect(
      try makeDecoder(.strict) { $0.allowsJSON5 = true }.reported(Box<[Double]>.self, json).report
        == Report())
    #expect(
      try makeDecoder(.strict).failure(Box<[Double]>.self, json).message
        == "the document has a comment, which JSON does not allow")
  }

  @Test(arguments: [
    ("", DecantError.Reason.emptyDocument, "is empty"),
    (" \n// nothing", .emptyDocument, "is empty"),
    ("\n<!DOCTYPE html><p>down", .html, "is HTML"),
    (#"<?xml version="1.0"?><a/>"#, .syntax, "is XML"),
    (#"{"value":[1,"#, .cutOff, "cut off"), (#"{"value":"ab"#, .cutOff, "cut off"),
    (#"{"value":tr"#, .cutOff, "cut off"), (#"{"value":{},"b":"#, .cutOff, "cut off"),
    (#"cb({"value":1});"#, .syntax, "JSONP"),
    ("HTTP/1.1 200 OK\r\n\r\n{}", .syntax, "HTTP response"),
    ("{“value”: 1}", .syntax, "curly quote"), ("{'value': None}", .syntax, "Python"),
    ("{}\n{}", .syntax, "JSON Lines"),
    (#"{"value":1 "b":2}"#, .syntax, "expected ',' or '}', but found a quote"),
    ("```json\n{}\n```", .syntax, "Markdown"), ("const a = {};", .syntax, "JavaScript"),
    ("Not Found", .syntax, "expected a value, but found 'Not'"),
  ])
  func whatIsNotJSONIsNamed(text: String, reason: DecantError.Reason, phrase: String) throws {
    for error in [
      try makeDecoder(.salvage).failure(Box<Int>.self, text),
      try makeDecoder(.salvage).failure(Station.self, text),
    ] {
      #expect(error.reason == reason)
      #expect(error.message.contains(phrase))
    }
  }

  @Test func gzipAndLegacyEncodingsAreNamed() throws {
    #expect(
      try makeDecoder().failure(JSONValue.self, Data([0x1F, 0x8B, 8, 0, 0])).message.contains(
        "gzip"))
    let latin1 = try #require(#"{"value":"café"}"#.data(using: .isoLatin1))
    #expect(try makeDecoder().failure(Box<String>.self, latin1).remedy?.contains("Latin-1") == true)
  }

  @Test func aPathSparesTheEnvelopeAType() throws {
    let json = #"{"data":{"a.b":[[0],["1",2]]},"junk":01}"#
    let decoded = try DecantDecoder().decodeWithReport(
      [Int].self, from: Data(json.utf8), at: #"data["a.b"][1]"#)
    #expect(decoded.value == [1, 2] && decoded.report.outline == [#"repaired data["a.b"][1][0]"#])
    for (path, phrase) in [
      ("date", #"Did you mean "data""#), ("data[0]", "an array is expected"),
      ("a..b", "not a path"),
    ] {
      let error = try caught(DecantError.self) {
        try DecantDecoder().decodeWithReport([Int].self, from: Data(json.utf8), at: path)
      }
      #expect("\(error)".contains(phrase))
    }
  }

  @Test func theDepthLimitFitsAWorkerThreadsStack() async throws {
    final class Link: Decodable { let next: Link? }
    let nested = { @Sendable (depth: Int) in
      String(repeating: #"{"next":"#, count: depth) + "null" + String(repeating: "}", count: depth)
    }
    try await onSmallStack {
      let decoder = DecantDecoder()
      #expect(
        sequence(first: try decoder.decode(Link.self, from: nested(512)), next: \.next).count { _ in
          true
        } == 512)
      #expect(try decoder.decode(Chain.self, from: nested(512)).length == 512)
      let value = try decoder.decode(JSONValue.self, from: nested(512))
      #expect(value.description == nested(512) && Set([value, value]).count == 1)
      for text in [nested(513), String(repeating: "[", count: 1_000_000)] {
        for error in [
          try decoder.failure(Link.self, text), try decoder.failure(Chain.self, text),
          try decoder.failure(JSONValue.self, text),
        ] {
          #expect(error.message.contains("more than 512"))
        }
      }
    }
  }

  @Test func aContainerOutlivesTheCallAndItsData() throws {
    struct Lazy: Decodable {
      let container: KeyedDecodingContainer<AnyKey>
      init(from decoder: any Decoder) throws {
        container = try decoder.container(keyedBy: AnyKey.self)
      }
    }
    var data = Data(#"[{"value":"a text too long to be stored inline"}]"#.utf8)
    let lazy = try DecantDecoder().decode([Lazy].self, from: data)[0]
    data.resetBytes(in: data.indices)
    _ = try DecantDecoder().decode([Box<Int>].self, from: #"[{"value":1}]"#)
    #expect(try lazy.container.decode(String.self, forKey: AnyKey("value")).hasPrefix("a text"))
    #expect(lazy.container.codingPath.map(\.intValue) == [0])
  }

  @Test func aLargeObjectFindsItsKeys() throws {
    let members = (0..<1000).map { "\"k\($0)\":\($0)" } + [#""value":7"#, #""value":8"#]
    let decoded = try makeDecoder().reported(Box<Int>.self, "{\(members.joined(separator: ","))}")
    #expect(decoded.value.value == 7 && decoded.report.outline == ["hint value"])
  }

  @Test func configurationsAndUserInfoArrive() throws {
    struct Scaled: DecodableWithConfiguration, DecodingConfigurationProviding {
      static let decodingConfiguration = 100
      let value: Int
      init(from decoder: any Decoder, configuration: Int) throws {
        value = try Box<Int>(from: decoder).value * configuration
      }
    }
    let decoder: JSONDecoder = DecantDecoder()
    let data = Data(#"{"value":"2"}"#.utf8)
    #expect(try decoder.decode(Scaled.self, from: data, configuration: 10).value == 20)
    #expect(try decoder.decode(Scaled.self, from: data, configuration: Scaled.self).value == 200)
  }

  @Test func oneDecoderServesManyThreads() async throws {
    let decoder = makeDecoder { $0.keyDecodingStrategy = .convertFromSnakeCase }
    try await withThrowingTaskGroup(of: Void.self) { group in
      for number in 0..<200 {
        group.addTask {
          let value = number % 2 == 0 ? "\(number)" : "\"\(number)\""
          let decoded = try decoder.reported(
            [Box<Int>].self, #"[{"value":\#(value),"k_\#(number)":0}]"#)
          #expect(
            decoded.value == [Box(value: number)] && decoded.report.findings.count == number % 2)
        }
      }
      try await group.waitForAll()
    }
  }
}
