import DecantJSON
import Foundation
import Testing

struct EncoderTests {
  private static let scale =
    ProcessInfo.processInfo.environment["DECANT_TEST_SCALE"].flatMap { Int($0) } ?? 1

  private func text(_ value: some Encodable, _ configure: (JSONEncoder) -> Void = { _ in }) throws
    -> String
  {
    let encoder = DecantEncoder()
    configure(encoder)
    return String(decoding: try encoder.encode(value), as: UTF8.self)
  }

  private struct Custom: Encodable {
    let body: (any Encoder) throws -> Void

    func encode(to encoder: any Encoder) throws { try body(encoder) }
  }

  private enum Keys: CodingKey {
    case zebra, apple, mango
  }

  @Test func itWritesWhatFoundationWrites() {
    for seed in 0..<3000 * Self.scale {
      var random = SeededRandom(seed: seed)
      guard let difference = random.encodingDifference() else { continue }
      Issue.record("Seed \(seed):\n\(difference.prefix(3000))")
      return
    }
  }

  @Test func doublesHaveFoundationsDigits() throws {
    for seed in 0..<30 * Self.scale {
      var random = SeededRandom(seed: seed)
      let numbers = (0..<2000).map { _ in random.double() }.filter(\.isFinite)
      let texts = try [JSONEncoder(), DecantEncoder()].map {
        try $0.encode(numbers).split(separator: 0x2C)
      }
      let wrong = zip(texts[0], texts[1]).first { $0 != $1 }.map {
        String(decoding: $0 + [0x20] + $1, as: UTF8.self)
      }
      try #require(wrong == nil && texts[0].count == texts[1].count)
    }
  }

  @Test func keysKeepTheirOrderAndTheLastValueCounts() throws {
    let model = Custom {
      var container = $0.container(keyedBy: Keys.self)
      var late = container.nestedUnkeyedContainer(forKey: .zebra)
      try container.encode(1, forKey: .apple)
      try container.encode("b", forKey: .mango)
      try container.encode([2], forKey: .apple)
      try late.encode(true)
    }
    #expect(try text(model) == #"{"zebra":[true],"apple":[2],"mango":"b"}"#)
  }

  @Test func aValueThatFailsInTheMiddleLeavesNothing() throws {
    let broken = Custom {
      var container = $0.container(keyedBy: Keys.self)
      try container.encode([1], forKey: .zebra)
      throw Script.Refusal()
    }
    let model = Custom {
      var container = $0.container(keyedBy: Keys.self)
      try container.encode("old", forKey: .apple)
      try? container.encode(broken, forKey: .apple)
      var array = container.nestedUnkeyedContainer(forKey: .zebra)
      try? array.encode(broken)
      try array.encode(["count": array.count])
    }
    #expect(try text(model) == #"{"apple":"old","zebra":[{"count":0}]}"#)
  }

  @Test func keysThatSwiftTakesForTheSameAreOne() throws {
    let model = Custom {
      var container = $0.container(keyedBy: Script.Key.self)
      for (number, key) in ["\u{E9}", "e\u{301}"].enumerated() {
        try container.encode(number, forKey: .init(stringValue: key))
      }
    }
    #expect(try text(model) == #"{"é":1}"#)
  }

  @Test func anErrorHasFoundationsPath() throws {
    struct Reading: Encodable {
      var rows: [String: [[Double]]] = ["first": [[1], [2, .nan]]]
    }
    let paths = [JSONEncoder(), DecantEncoder()].map { encoder -> [String] in
      guard
        case .failure(EncodingError.invalidValue(_, let context)) = Result(catching: {
          try encoder.encode([Reading()])
        })
      else { return [] }
      return context.codingPath.map(\.stringValue)
    }
    #expect(paths[1] == ["Index 0", "rows", "first", "Index 1", "Index 1"] && paths[0] == paths[1])
  }

  @Test func whatWouldTrapInFoundationThrows() {
    let bodies: [(any Encoder) throws -> Void] = [
      {
        _ = $0.container(keyedBy: Keys.self)
        var array = $0.unkeyedContainer()
        try array.encode([1])
      },
      {
        try 1.encode(to: $0)
        try 2.encode(to: $0)
      },
      {
        var container = $0.container(keyedBy: Keys.self)
        try container.encode(1, forKey: .apple)
        _ = container.nestedContainer(keyedBy: Keys.self, forKey: .apple)
      },
    ]
    for body in bodies { #expect(throws: EncodingError.self) { try text(Custom(body: body)) } }
  }

  @Test(arguments: [511, 512]) func itGoesAsDeepAsFoundation(depth: Int) {
    let nested = Custom { encoder in
      var array = encoder.unkeyedContainer()
      for _ in 1..<depth { array = array.nestedUnkeyedContainer() }
    }
    #expect((try? text(nested))?.count == (depth < 512 ? depth * 2 : nil))
    let tree = (1..<depth).reduce([] as JSONValue) { inner, _ in [inner] }
    let pretty = try? text(tree) { $0.outputFormatting = [.prettyPrinted, .sortedKeys] }
    #expect(pretty?.count { $0 == "[" } == (depth < 512 ? depth : nil))
  }

  @Test func anEncoderThatOutlivesItsCallHarmsNoOther() throws {
    var kept: (any UnkeyedEncodingContainer)?
    #expect(try text(Custom { kept = $0.unkeyedContainer() }) == "[]")
    let later = Custom {
      var array = $0.unkeyedContainer()
      try kept?.encode("stale")
      try array.encode(try text(["inner"]))
    }
    #expect(try text(later) == #"["[\"inner\"]"]"#)
  }

  @Test(arguments: [0, 1, 3000], [true, false])
  func aFileOfRecordsIsTheWholeArray(count: Int, indents: Bool) throws {
    let file = FileManager.default.temporaryDirectory.appending(path: "\(UUID()).json")
    defer { try? FileManager.default.removeItem(at: file) }
    let records = (0..<count).map { ["name": ["Tree \($0)"], "none": []] }
    let encoder = DecantEncoder()
    encoder.outputFormatting = indents ? [.sortedKeys, .prettyPrinted] : .sortedKeys
    try encoder.write(records, toFile: file)
    #expect(try Data(contentsOf: file) == encoder.encode(records))
    try encoder.write(records, toFile: file, asLines: true)
    // Foundation's other ways of reading leak on an empty file, which AddressSanitizer reports.
    let written = try FileHandle(forReadingFrom: file).readToEnd() ?? Data()
    let lines = String(decoding: written, as: UTF8.self).split(separator: "\n")
    #expect(lines == (0..<count).map { Substring(#"{"name":["Tree \#($0)"],"none":[]}"#) })
  }

  @Test func aFailureLeavesTheFileAsItWas() async throws {
    let folder = FileManager.default.temporaryDirectory.appending(path: UUID().uuidString)
    try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
    defer { try? FileManager.default.removeItem(at: folder) }
    let file = folder.appending(path: "numbers.json")
    let (numbers, source) = AsyncStream<Double>.makeStream()
    source.yield(1.5)
    source.finish()
    try await DecantEncoder().write(numbers, toFile: file)
    #expect(throws: EncodingError.self) {
      try DecantEncoder().write([1, Double.nan], toFile: file)
    }
    #expect(try String(contentsOf: file, encoding: .utf8) == "[1.5]")
    #expect(try FileManager.default.contentsOfDirectory(atPath: folder.path) == ["numbers.json"])
  }

  @available(macOS 15, iOS 18, tvOS 18, watchOS 11, visionOS 2, *)
  @Test func integersOf128BitsAreWritten() throws {
    struct Wide: Encodable {
      let one = Int128.min
      let all: [UInt128?] = [5, .max]
    }
    #expect(try text(Wide()) == #"{"one":\#(Int128.min),"all":[5,\#(UInt128.max)]}"#)
    #expect(try text(Int128(7)) == "7")
  }
}
