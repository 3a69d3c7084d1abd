import DecantJSON
import Foundation
import Testing

struct RecordTests {
  private func chunks(_ data: Data, size: Int) -> [Data] {
    stride(from: 0, to: data.count, by: size).map { data[$0..<min($0 + size, data.count)] }
  }

  private func stream<Record: Decodable>(
    _ type: Record.Type, _ text: String, _ layout: RecordLayout = .array,
    tolerance: Tolerance = .repair, size: Int = 3
  ) throws -> (values: [Record], report: Report) {
    let records = makeDecoder(tolerance).records(
      type, from: chunks(Data(text.utf8), size: size), layout: layout)
    return (try records.map { try $0.get() }, records.report)
  }

  @Test(arguments: [Tolerance.strict, .repair, .salvage])
  func aStreamAgreesWithTheWholeDocument(tolerance: Tolerance) {
    let station = Shape.object([
      "id": .integer, "name": .text, "lines?": .array(.text), "fares?": .map(keys: ["a"], .integer),
    ])
    func outline(_ report: Report?) -> [String]? {
      report?.findings.map { "\($0.kind) \($0.path) \($0.line):\($0.column) \($0.count)" }
    }
    func compare<Record: Decodable>(_ type: Record.Type, _ json: String, size: Int) -> Bool {
      let whole = try? makeDecoder(tolerance).decodeWithReport(
        [Record].self, from: Data(json.utf8), at: "data.rows")
      let streamed = try? stream(
        type, json, .array(at: "data.rows"), tolerance: tolerance, size: size)
      #expect(
        whole.map { fingerprint($0.value) } == streamed.map { fingerprint($0.values) }, "\(json)")
      #expect(outline(whole?.report) == outline(streamed?.report), "\(json)")
      return whole != nil
    }
    var decoded = 0
    for seed in 0..<80 * testScale {
      var writer = DocumentWriter(random: SeededRandom(seed: seed), faultOdds: 25)
      let rows = (0..<4).map { _ in writer.write(station) }.joined(separator: ",\r\n")
      let json =
        #"{"before":\#(writer.write(.any)),"data":{"rows":[\#(rows)],"after":\#(writer.write(.any))}}"#
      let size = [1, 7, 5000][seed % 3]
      if compare(Station.self, json, size: size),
        compare(HandWritten.Station.self, json, size: size)
      {
        decoded += 1
      }
    }
    #expect(decoded > 10)
  }

  @Test(arguments: [1, 3, 100]) func aGuardAgainstScriptsIsSteppedOver(size: Int) throws {
    let text = ")]}',\n[{\"id\":1},{\"id\":2}]"
    let (items, report) = try stream(Item.self, text, size: size)
    #expect(items.map(\.id) == [1, 2] && report.outline == ["repaired "])
    #expect(throws: DecantError.self) {
      try stream(Item.self, text, tolerance: .strict, size: size)
    }
  }

  @Test func linesKeepTheirNumbersAndSalvageSkipsBrokenOnes() throws {
    let text =
      "\u{FEFF}{\"value\":1}\r\n\r\n{\"value\":\"2\"}\r\n{\"value\":\r\n{\"value\":true}\r\n{\"value\":5}"
    let (rows, report) = try stream(Box<Int>.self, text, .lines, tolerance: .salvage)
    #expect(rows.map(\.value) == [1, 2, 5])
    #expect(report.outline == ["repaired [1].value", "lost [2].value", "lost [3].value"])
    #expect(report.findings.map(\.line) == [3, 4, 5])
    let error = try caught(DecantError.self) { try stream(Box<Int>.self, text, .lines) }
    #expect(error.line == 4 && error.message.hasPrefix("the line is cut off"))
  }

  @Test func aChunkMayEndAnywhere() throws {
    let text = "[12345, /* 藍 */ 0x10, Infinity // end\n]"
    for size in 1...6 {
      let (numbers, report) = try stream(Double.self, text, size: size)
      #expect(numbers == [12345, 16, .infinity] && report.findings.map(\.count) == [2, 2])
      let wide = try #require(#"["🐦","藍"]"#.data(using: .utf16))
      #expect(
        try makeDecoder().records(String.self, from: chunks(wide, size: size)).map { try $0.get() }
          == ["🐦", "藍"])
    }
  }

  @Test(arguments: [
    ("[1,\n2", "2:2: error: the document is cut off"), ("", "1:1: error: the document is empty"),
    ("<html>", "1:1: error: the document is HTML"),
    ("[1,\n 2 3]", "2:4: error: expected ',' or ']'"),
    (#"{"error":1}"#, "1:1: error: the document is an object, but an array is expected"),
    ("[1] x", "1:5: error: expected the end"), ("[1,\n true]", "2:2: error: [1] is true"),
  ])
  func aFailureHasItsTruePlace(text: String, start: String) throws {
    let error = try caught(DecantError.self) { try stream(Int.self, text) }
    #expect(error.description.hasPrefix(start))
  }

  @Test func aWrongPathAndAWholeLossAreFailures() throws {
    let missing = try caught(DecantError.self) {
      try stream(Int.self, #"{"a":{"c":[1]}}"#, .array(at: "a.b"))
    }
    #expect(missing.message == #"a has no key "b""#)
    let lost = try caught(DecantError.self) {
      try stream(Int.self, "[true,false]", tolerance: .salvage)
    }
    #expect(lost.reason == .lossLimit)
  }

  @Test func aRecordComesBeforeTheRestHasArrived() throws {
    let endless = sequence(first: Data("[1,".utf8)) { _ in Data("2,".utf8) }
    #expect(
      try makeDecoder().records(Int.self, from: endless).prefix(3).map { try $0.get() } == [
        1, 2, 2,
      ])
  }

  @Test func filesAndAsyncSources() async throws {
    let file = FileManager.default.temporaryDirectory.appending(path: "\(UUID()).json")
    defer { try? FileManager.default.removeItem(at: file) }
    #expect(throws: CocoaError.self) {
      try makeDecoder().records(Int.self, fromFile: file).next()?.get()
    }
    let numbers = Array(0..<15_000)
    try Data("\(numbers)".utf8).write(to: file)
    #expect(try makeDecoder().records(Int.self, fromFile: file).map { try $0.get() } == numbers)
    #expect(
      try await makeDecoder().asyncRecords(Int.self, fromFile: file).reduce(0, +)
        == numbers.reduce(0, +))

    let (source, feed) = AsyncStream<Data>.makeStream()
    let records = makeDecoder().asyncRecords(Int.self, from: source, layout: .lines)
    feed.yield(Data("\"7\"\n8".utf8))
    #expect(try await records.first { _ in true } == 7)
    feed.finish()
    #expect(try await records.reduce(0, +) == 8)
    #expect(records.report.outline == ["repaired [0]"])
  }
}
