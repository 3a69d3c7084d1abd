import DecantJSON
import Foundation
import Testing

/// Runs the examples of the manual's articles on the decoder.
struct ManualTests {
  struct Reading: Decodable { let level: Int }

  private func text(_ path: String) throws -> String {
    let file = URL(fileURLWithPath: #filePath).resolvingSymlinksInPath()
    return try String(
      contentsOf: URL(fileURLWithPath: path, relativeTo: file.deletingLastPathComponent()),
      encoding: .utf8)
  }

  @Test func readingDates() throws {
    let decoder = DecantDecoder()
    decoder.dateDecodingStrategy = .anyFormat
    #expect(try decoder.decode(Date.self, from: #""1970-01-02""#).timeIntervalSince1970 == 86400)
  }

  @Test func encoding() throws {
    struct Booking: Encodable {
      let seatNumber: Int
      let guest: String
    }

    let encoder = DecantEncoder()
    encoder.keyEncodingStrategy = .convertToSnakeCase
    let data = try encoder.encode(Booking(seatNumber: 14, guest: "Ann"))
    // {"seat_number":14,"guest":"Ann"}
    #expect(String(decoding: data, as: UTF8.self) == #"{"seat_number":14,"guest":"Ann"}"#)

    let file = FileManager.default.temporaryDirectory.appending(path: UUID().uuidString)
    defer { try? FileManager.default.removeItem(at: file) }
    let bookings = (1...1000).lazy.map { Booking(seatNumber: $0, guest: "Ann") }
    try encoder.write(bookings, toFile: file)
    #expect(
      try DecantDecoder().decode([JSONValue].self, from: Data(contentsOf: file)).count == 1000)
    try encoder.write(bookings, toFile: file, asLines: true)
    #expect(try Data(contentsOf: file).split(separator: 10)[13] == data)
  }

  @Test func replacingAndReporting() throws {
    struct Seat: Decodable {
      let number: Int
      let heated: Bool?
    }

    let json = #"[{"number": 14, "heated": 1}, {"number": "15", "heated": ""}]"#
    let seats = try DecantDecoder().decode([Seat].self, from: json)
    #expect(seats.map(\.number) == [14, 15] && seats.map(\.heated) == [true, nil])

    do {
      let json = #"[{"number": 14, "heated": 1}, {"number": "15", "heated": ""}]"#
      let decoded = try DecantDecoder().decodeWithReport([Seat].self, from: Data(json.utf8))
      print(decoded.report)
      #expect(try text("../../../docs/decoding.md").contains(decoded.report.description))
      #expect(try text("../../../README.md").contains(decoded.report.description))
    }
  }

  @Test func salvaging() throws {
    let lenient = DecantDecoder()
    lenient.tolerance = .salvage
    let numbers = try lenient.decode([Int].self, from: #"[1, "2", "many"]"#)  // [1, 2]
    #expect(numbers == [1, 2])
  }

  @Test func defaultsAndEnvelopes() throws {
    struct Search: Decodable, DecodingDefaults {
      let query: String
      let pageSize: Int

      static let decodingDefaults: [String: any Sendable] = ["pageSize": 20]
    }

    let reply = #"{"data": {"search": {"query": "moss"}}}"#
    let search = try DecantDecoder().decode(Search.self, from: reply, at: "data.search")
    let tree = try DecantDecoder().decode(JSONValue.self, from: reply)
    let query = tree["data"]?["search"]?["query"]?.stringValue
    #expect(search.pageSize == 20 && query == "moss")
  }

  @Test func largeData() async throws {
    let file = FileManager.default.temporaryDirectory.appending(path: "\(UUID()).jsonl")
    try Data("{\"level\":1}\n{\"level\":2}\n".utf8).write(to: file)
    defer { try? FileManager.default.removeItem(at: file) }
    let data = Data(#"[{"level":10}]"#.utf8)
    let chunks = AsyncStream<Data> {
      $0.yield(data)
      $0.finish()
    }
    var total = 0

    let readings = DecantDecoder().records(Reading.self, fromFile: file, layout: .lines)
    for reading in readings { total += try reading.get().level }
    print(readings.report)

    for try await reading in DecantDecoder().asyncRecords(Reading.self, from: chunks) {
      total += reading.level
    }

    let all = try DecantDecoder().decodeInParallel([Reading].self, from: data).value
    #expect(total == 13 && all.map(\.level) == [10])
  }
}
