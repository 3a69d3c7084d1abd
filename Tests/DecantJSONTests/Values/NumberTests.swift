import DecantJSON
import Foundation
import Testing

struct NumberTests {
  /// Shortest forms, random digits, and integers at and beside the ties between two doubles.
  private func spelling(_ random: inout SeededRandom) -> String {
    switch random.below(5) {
    case 0:
      let value = Double(bitPattern: random.next())
      return value.isFinite ? "\(value)" : "1"
    case 1: return "\(Double(random.next() >> 11) * pow(10, Double(random.below(80) - 60)))"
    case 2: return "\(random.next() >> random.below(64) | 1)e\(random.below(240) - 120)"
    case 3:
      let shift = random.below(10)
      let tie = (random.next() >> 10 | 1 << 53 | 1) << shift
      return "\(tie + UInt64(random.below(3)) - 1)"
        + random.pick(["", ".0", "e0", "0e-1", "e-4", "e5"])
    default:
      let fraction =
        String(repeating: "0", count: random.below(8))
        + "\(random.next())".prefix(1 + random.below(20))
      return "-\(random.below(200)).\(fraction)"
    }
  }

  @Test func doublesMatchFoundationBitForBit() throws {
    var random = SeededRandom(seed: 7)
    for _ in 0..<testScale {
      let spellings = (0..<40_000).map { _ in spelling(&random) }
      let data = Data("[\(spellings.joined(separator: ","))]".utf8)
      let expected = try JSONDecoder().decode([Double].self, from: data)
      let actual = try DecantDecoder().decode([Double].self, from: data)
      let wrong = spellings.indices.filter { expected[$0].bitPattern != actual[$0].bitPattern }
      try #require(wrong.prefix(5).map { spellings[$0] } == [])
    }
  }

  @Test func integersOfEveryLengthAreExact() throws {
    var random = SeededRandom(seed: 8)
    let values =
      (0..<5000).map { _ in Int64(bitPattern: random.next()) >> random.below(64) } + [.min, .max]
    #expect(try DecantDecoder().decode([Int64].self, from: "\(values)") == values)
  }
}

struct ForeignNumberTests {
  @Test func aFractionNextToAnIntegerKeepsItsDigits() throws {
    let text = "[1,1.0000000000000000001,2]"
    #expect(try JSONDecoder().decode(JSONValue.self, from: Data(text.utf8)).description == text)
  }
}
