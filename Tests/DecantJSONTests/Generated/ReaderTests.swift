import DecantJSON
import Foundation
import Testing

struct ReaderTests {
  private func read<Value>(
    _ json: String, _ tolerance: Tolerance = .strict, _ body: (inout Wire.Reader) throws -> Value
  ) throws -> (value: Value, findings: [String]) {
    let decoded = try makeDecoder(tolerance).read(from: Data(json.utf8), body)
    return (decoded.value, decoded.report.outline)
  }

  @Test(arguments: [Tolerance.strict, .repair, .salvage])
  func theReaderAndTheDropInAgree(tolerance: Tolerance) {
    let leaf = Shape.object(["id": .integer, "name": .text, "height?": .number])
    let station = Shape.object([
      "id": .integer, "name": .text, "height?": .number, "isOpen?": .flag, "lines?": .array(.text),
      "fares?": .map(keys: ["a", "b"], .integer), "exits?": .array(leaf),
    ])
    var (findings, disagreements, exemptions) = (0, 0, 0)
    for seed in 0..<800 * testScale where disagreements < 8 {
      var writer = DocumentWriter(
        random: SeededRandom(seed: seed), faultOdds: 12, usesJSON5: seed % 9 == 0)
      let json = writer.write(.array(station))
      // Foundation reads these integers inexactly, so the promise makes the drop-in differ.
      if ["1.0000000000000000001", "1e-400", "807.0", "-0x0"].contains(where: json.contains) {
        continue
      }
      let decoder = makeDecoder(tolerance)
      // A record with a missing key and a wholly bad collection is dropped or passes the loss limit,
      // by which of the two is met first.
      do {
        _ = try decoder.reported([Station].self, json)
      } catch {
        if (error as? DecantError)?.reason == .lossLimit,
          (try? decoder.reported([HandWritten.Station].self, json)) != nil
        {
          decoder.lossLimit = .unlimited
          exemptions += 1
        }
      }
      let direct = try? decoder.reported([Station].self, json)
      let dropIn = try? decoder.reported([HandWritten.Station].self, json)
      // Two faults in one value are met in the document's order by one and the model's by the other.
      func places(_ report: Report?) -> [String]? {
        report?.findings.filter { $0.kind != .lost }.map {
          "\($0.kind) \($0.path) \($0.line):\($0.column) \($0.count)"
        }.sorted()
      }
      func losses(_ report: Report?) -> Int? {
        report?.findings.filter { $0.kind == .lost }.reduce(0) { $0 + $1.count }
      }
      findings += direct?.report.findings.count ?? 0
      guard
        direct.map({ fingerprint($0.value) }) != dropIn.map({ fingerprint($0.value) })
          || places(direct?.report) != places(dropIn?.report)
          || losses(direct?.report) != losses(dropIn?.report)
      else { continue }
      disagreements += 1
      Issue.record(
        "seed \(seed): \(direct?.report.outline as Any) against \(dropIn?.report.outline as Any)\n\(json.split(whereSeparator: \.isWhitespace).joined(separator: " "))"
      )
    }
    #expect(findings > 10 && exemptions <= 3 * testScale)
  }

  @Test func otherDecodersGiveTheValuesOfRepairWhateverTheirStrategies() throws {
    let data = Data(#"{"value":{"id":"7","name":"Pier","isOpen":1,"fares":{"off_peak":2}}}"#.utf8)
    for decoder in [JSONDecoder(), DecantDecoder()] {
      decoder.keyDecodingStrategy = .convertFromSnakeCase
      let station = try decoder.decode(Box<Station>.self, from: data).value
      #expect(station.id == 7 && station.isOpen == true && station.fares == ["off_peak": 2])
    }
  }

  @Test func aFaultInANestedModelHasItsWholePath() throws {
    let data = Data(#"{"value":{"id":1,"name":"a","exits":[{"id":true}]}}"#.utf8)
    for decoder in [JSONDecoder(), DecantDecoder()] {
      let error = try caught(DecodingError.self) {
        try decoder.decode(Box<Station>.self, from: data)
      }
      guard case .typeMismatch(_, let context) = error else { throw error }
      #expect(context.codingPath.map(\.stringValue) == ["value", "exits", "Index 0", "id"])
    }
  }

  @Test func anErrorReplyIsNoEmptyValue() throws {
    #expect(
      try makeDecoder().failure(Chain.self, #"{"error":"quota"}"#).message
        == #"this looks like an error reply ("quota"): the document has none of the keys of Chain (next)"#
    )
    #expect(throws: DecodingError.self) {
      try JSONDecoder().decode(Chain.self, from: Data(#"{"error":1}"#.utf8))
    }
    #expect(
      try makeDecoder().reported(Chain.self, #"{"next":{"error":1}}"#).report.outline == [
        "hint next"
      ])
    #expect(try makeDecoder().reported(Chain.self, "{}").report.findings.isEmpty)
  }

  @Test func aGuessNeverCostsAResponse() throws {
    let (urls, findings) = try read(
      #"["https://a.test/x%20y z","","N/A",null,"Instagram",{"a":1}]"#
    ) {
      try $0.array { try $0.lenient { try $0.url() } }
    }
    #expect(
      urls.map { $0?.absoluteString } == ["https://a.test/x%20y%20z", nil, nil, nil, nil, nil])
    #expect(findings == ["lost [4] ×2"])
  }

  @Test func whatTheSchemaDeclaresIsNoFinding() throws {
    #expect(try read(#""15""#) { try $0.expecting { try $0.int() } } == (15, []))
    #expect(try read(#""a, b,""#) { try $0.list(separator: ",") } == (["a", "b"], []))
    #expect(try read("4") { try $0.oneOrMany { try $0.int() } } == ([4], []))
    #expect(try read(#""[4]""#) { try $0.embedded { try $0.array { try $0.int() } } } == ([4], []))
    #expect(
      try read("1500") { try $0.date(.epochMilliseconds) }.value == Date(timeIntervalSince1970: 1.5)
    )
    #expect(
      try read(#"{"a":[1],"kind":"disc"}"#) { (try $0.tag("kind"), try $0.skip()).0 }.value
        == "disc")
  }

  @Test func numberedKeysFoldInNumericOrder() throws {
    let keys = Wire.Keys("Meal", [.numbered("part"), .numbered("q", suffix: "ty")])
    let json =
      #"{"part4000000000":" salt ","q2ty":"1 cup","part2":"rye","part3":" ","q3ty":"2","part2":"x","party":1}"#
    let (rows, findings) = try read(json) { reader in
      var (parts, amounts) = (Wire.Slots<String>(), Wire.Slots<String>())
      var object = try reader.beginObject(keys)
      while let field = try reader.nextField(in: &object) {
        if field == 0 {
          try reader.slot(&parts, in: object) { try $0.trimmedString() }
        } else {
          try reader.slot(&amounts, in: object) { try $0.trimmedString() }
        }
      }
      try reader.match(amounts, to: parts)
      return parts.map { "\($0) \($1) \(amounts[$0] ?? "-")" }
    }
    #expect(rows == ["2 rye 1 cup", "4000000000 salt -"])
    #expect(findings == ["lost q3ty", "hint part2"])
  }

  @Test func tuples() throws {
    func pair(_ reader: inout Wire.Reader) throws -> [Int?] {
      var tuple = try reader.beginTuple()
      let items = [
        try reader.item(in: &tuple) { try $0.int() },
        try reader.optionalItem(in: &tuple) { try $0.int() },
      ]
      try reader.endTuple(tuple)
      return items
    }
    #expect(
      try read("[[1],[1,2],[1,null,3]]") { try $0.array(pair) } == (
        [[1, nil], [1, 2], [1, nil]], ["lost [2][2]"]
      ))
    #expect(throws: DecantError.self) { try read("[]", .repair, pair) }
  }

  @Test func aTypeWithVeryManyKeysMissesNone() throws {
    let names =
      (0..<150).map { "a key that is longer than the inline pattern, number \($0)" } + ["\"", "é"]
    let keys = Wire.Keys("Wide", names.map { .required($0) })
    func fields(_ names: [String]) throws -> [Int] {
      try read(JSONValue.object(.init(names.map { ($0, 0) })).description) { reader in
        var object = try reader.beginObject(keys)
        var fields: [Int] = []
        while let field = try reader.nextField(in: &object) {
          fields.append(try field + reader.int())
        }
        return fields
      }.value
    }
    #expect(try fields(names) == Array(0..<152))
    #expect(try fields(["e\u{301}"] + names.dropLast().reversed()) == (0..<152).reversed())
    #expect(throws: DecantError.self) { try fields(names.filter { !$0.hasSuffix("100") }) }
  }

  @Test(
    arguments: [
      "[]", "[1]", "[1.5,-2e3]", "[ 1 , 2 ]", "[1,2,3,4,5]", "[1,\"2\"]", "[1,null]", "[1,2,]",
      "[1,2", "[1,1e999]", "3", "[1,/**/2]", "[[1,2]]",
    ], [Tolerance.strict, .repair, .salvage])
  func doublesAreReadLikeAnyArray(json: String, tolerance: Tolerance) {
    let short = try? read(json, tolerance) { try $0.doubles() }
    let long = try? read(json, tolerance) { try $0.array { try $0.double() } }
    #expect(short?.value == long?.value && short?.findings == long?.findings)
  }

  @Test(arguments: [[1, 2, 63], [3, 1, 2], [1, 64, 2], [4_000_000_000, 0]])
  func slotsComeOutInNumericOrder(numbers: [Int]) throws {
    let keys = Wire.Keys("Rack", [.numbered("bay", as: "bays")])
    let json = "{\(numbers.map { "\"bay\($0)\":\($0)" }.joined(separator: ","))}"
    let slots = try read(json) { reader in
      var slots = Wire.Slots<Int>()
      var object = try reader.beginObject(keys)
      while try reader.nextField(in: &object) != nil {
        try reader.slot(&slots, in: object) { try $0.int() }
      }
      return slots
    }.value
    #expect(slots.map { [$0, $1] } == numbers.sorted().map { [$0, $0] })
    #expect(numbers.map { slots[$0] } == numbers && slots[5] == nil)
  }

  @Test(arguments: [
    #"{"id" : 1, "name" : "a", "height" : 2}"#,
    #"{"id" : 1, "id" : 2, "name" :  "a", "heigh" : 2}"#,
    #"{"id" : 1, "nome" : "b", "name" : "a", "name" : "c"}"#,
  ])
  func aSpaceBeforeTheColonChangesNothing(json: String) throws {
    let close = json.replacing(" :", with: ":")
    #expect(
      try DecantDecoder().decode(Station.self, from: json)
        == DecantDecoder().decode(Station.self, from: close))
  }
}
