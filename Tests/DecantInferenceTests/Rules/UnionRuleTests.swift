import TestTools
import Testing

struct UnionRuleTests {
  private func types(_ records: [String], _ count: Int) throws -> [String] {
    try outline(of: repeated(count) { records[$0 % records.count] }, name: "Figures")
  }

  @Test(arguments: [
    ([#"{"kind":"disc","n":2}"#, #"{"kind":"star","text":"hi"}"#], 2),
    ([#"{"shape_type":"disc","n":2}"#, #"{"shape_type":"star","text":"hi"}"#], 2),
    ([#"{"type":"disc","size":2}"#, #"{"type":"star","size":[2]}"#], 2),
    ([#"{"type":"disc","n":2}"#, #"{"type":"star","n":2,"points":5}"#], 6),
  ])
  func aTagThatExplainsTheKeysMakesAnEnum(records: [String], count: Int) throws {
    #expect(try types(records, count).first == "Figure = disc | star")
  }

  @Test(arguments: [
    ([#"{"kind":"disc","n":2}"#, #"{"kind":"star","n":2}"#], 8, "Figure(kind: String, n: Int)"),
    (
      [#"{"kind":"disc","n":2}"#, #"{"kind":"star","n":2,"points":5}"#], 4,
      "Figure(kind: String, n: Int, points: Int?)"
    ),
    (
      [#"{"kind":"disc","n":2}"#, #"{"kind":"star","m":2}"#, #"{"n":2}"#], 9,
      "Figure(n: Int?, kind: String?, m: Int?)"
    ),
    (
      [#"{"hue":"red","n":2}"#, #"{"hue":"blue","m":2}"#], 8,
      "Figure(hue: String, n: Int?, m: Int?)"
    ),
  ])
  func leavesAStruct(records: [String], count: Int, expected: String) throws {
    #expect(try types(records, count) == [expected])
  }

  @Test func aVariantShadowsNoWellKnownType() throws {
    #expect(
      try types([#"{"kind":"disc","n":2}"#, #"{"kind":"error","text":"hi"}"#], 8) == [
        "Figure = disc | error", "Figure.Disc(n: Int)", "Figure.ErrorFigure(text: String)",
      ])
  }
}
