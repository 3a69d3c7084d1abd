import DecantJSON
import Foundation
import Testing

/// What people's own models and decoders do, which works with `JSONDecoder`.
struct ModelHabitTests {
  class Pet: Decodable, DecodableWithConfiguration {
    required init(from decoder: any Decoder) {}
    required init(from decoder: any Decoder, configuration: Int) {}
  }

  final class Cat: Pet {}

  @Test func aSubclassThatIsPassedByItsMetatype() throws {
    struct Home: Decodable {
      let kinds: [String]
      init(from decoder: any Decoder) throws {
        let kind: Pet.Type = Cat.self
        var list = try decoder.unkeyedContainer()
        let keyed = try list.nestedContainer(keyedBy: AnyKey.self)
        let pets: [Pet?] = [
          try keyed.decode(kind, forKey: AnyKey("pet")),
          try keyed.decodeIfPresent(kind, forKey: AnyKey("pet")),
          try keyed.decode(kind, forKey: AnyKey("pet"), configuration: 1),
          try list.decode(kind), try list.decodeIfPresent(kind),
          try list.decode(kind, configuration: 1), try decoder.singleValueContainer().decode(kind),
        ]
        kinds = pets.map { $0 is Cat ? "cat" : "pet" }
      }
    }
    let (data, kind): (Data, Pet.Type) = (Data(#"[{"pet":{}},{},{},{}]"#.utf8), Cat.self)
    let expected = try JSONDecoder().decode(Home.self, from: data).kinds
    #expect(expected.contains("cat"))
    for decoder in [makeDecoder(.strict), makeDecoder()] {
      #expect(try decoder.decode(Home.self, from: data).kinds == expected)
      // What is remembered of the subclass itself must not hide the metatype.
      _ = try decoder.decode(Cat.self, from: data)
      #expect(try decoder.decode(kind, from: data) is Cat)
      #expect(try decoder.decodeWithReport(kind, from: data).value is Cat)
      #expect(try decoder.decode(kind, from: data, configuration: 1) is Cat)
    }
  }

  @Test(.timeLimit(.minutes(10)), arguments: [#"{"error":"slow down"}"#, "7", #""busy""#, "[7]"])
  func aLossyLoopEnds(json: String) throws {
    struct Lossy: Decodable {
      init(from decoder: any Decoder) throws {
        var list = try decoder.unkeyedContainer()
        while !list.isAtEnd {
          if (try? list.decode(Item.self)) == nil { _ = try? list.decode(Note.self) }
        }
      }
    }
    for tolerance in [Tolerance.repair, .salvage] {
      _ = try makeDecoder(tolerance).failure(Lossy.self, json)
      #expect(throws: DecodingError.self) {
        try makeDecoder(tolerance).decode(Lossy.self, from: json)
      }
    }
  }

  @Test func listingFaultsHandsNoModelAShortenedCollection() throws {
    struct Trip: Decodable {
      init(from decoder: any Decoder) throws {
        let container = try decoder.container(keyedBy: AnyKey.self)
        if let ends = try container.decodeIfPresent([Item].self, forKey: AnyKey("ends")) {
          #expect(ends.count == 2)
        }
        if let names = try container.decodeIfPresent([String: Item].self, forKey: AnyKey("names")) {
          #expect(names["en"] != nil)
        }
      }
    }
    let ends = try makeDecoder().failure(Trip.self, #"{"ends":[{"id":[]},{"id":null}]}"#)
    #expect(ends.report.outline == ["failed ends[0].id ×2"])
    let names = try makeDecoder().failure(Trip.self, #"{"names":{"de":{"id":1},"en":{}}}"#)
    #expect(names.report.outline == ["failed names.en"])
  }

  enum Tenant { @TaskLocal static var name = "nobody" }

  struct Nested: Decodable {
    let names: Set<String>
    init(from decoder: any Decoder) throws {
      let inner = try decoder.container(keyedBy: AnyKey.self)
        .decode([Nested].self, forKey: AnyKey("c"))
      names = inner.reduce([Tenant.name]) { $0.union($1.names) }
    }
  }

  @Test(arguments: [25, 60]) func aDeepModelSeesItsTasksValues(depth: Int) async throws {
    let json = String(repeating: #"{"c":["#, count: depth) + String(repeating: "]}", count: depth)
    let names = try await Task {
      try Tenant.$name.withValue("us") { try makeDecoder().decode(Nested.self, from: json).names }
    }.value
    #expect(names == ["us"])
  }

  @Test func nullForAFormattedDateIsAMissingDate() throws {
    let decoder = makeDecoder { $0.dateDecodingStrategy = .formatted(DateFormatter()) }
    let error = try caught(DecodingError.self) { try decoder.decode([Date].self, from: "[null]") }
    guard case .valueNotFound(let type, _) = error else { throw error }
    #expect("\(type)" == "Date")
  }

  @Test func theByteOrderMarkThatFoundationTakesForUTF32() throws {
    let data = Data([0xFE, 0xFF, 0, 0, 0x37, 0, 0, 0])
    #expect(try makeDecoder(.strict).decode(Int.self, from: data) == 7)
  }

  final class EnvelopeDecoder: DecantDecoder, @unchecked Sendable {
    override func decode<Value: Decodable>(_ type: Value.Type, from data: Data) throws -> Value {
      try decode(type, from: data, at: "data")
    }
  }

  @Test func aSubclassOfTheDecoderIsObeyedByTheLoader() throws {
    let data = Data(#"{"data":{"id":"4"}}"#.utf8)
    #expect(try (EnvelopeDecoder() as JSONDecoder).decode(Item.self, from: data).id == 4)
    let reply = try EnvelopeDecoder()
      .decodeReply(Item.self, from: data, at: "", sourceName: nil, wantsReport: true)
    #expect(reply.value.id == 4 && reply.report.outline == ["repaired data.id"])
  }
}
