import TestTools
import Testing

struct VocabularyRuleTests {
  /// The type of a key that takes the values in turn.
  private func types(_ key: String, _ values: [String], _ count: Int) throws -> [String] {
    try outline(of: repeated(count) { #"{"\#(key)":"\#(values[$0 % values.count])"}"# })
  }

  @Test(arguments: [
    ("status", ["open", "ON_HOLD", "unknown"], "Item.Status = open | onHold | unknownValue"),
    ("status", ["In stock", "Sold out"], "Item.Status = inStock | soldOut"),
    ("vehicle", ["tram", "bus"], "Item.Vehicle = tram | bus"),
  ])
  func aFewRepeatedTokensAreAnEnum(key: String, values: [String], expected: String) throws {
    #expect(try types(key, values, 20).last == expected)
  }

  @Test(arguments: [
    ("mode", ["open", "held"], 19), ("status", ["open"], 30),
    ("status", ["open", "held", ""], 30),
    ("status", ["open", "OPEN"], 30), ("city", ["Oslo", "Lima"], 30),
    ("name", ["tram", "bus"], 30),
    ("vehicle", ["night bus", "tram"], 30),
    ("vehicle", "ant bee cat dog eel fox gnu hen jay".split(separator: " ").map(String.init), 90),
  ])
  func leavesAsText(key: String, values: [String], count: Int) throws {
    #expect(try types(key, values, count) == ["Item(\(key): String)"])
  }

  @Test(arguments: [
    ("status", #""open","closed""#, "Item.Status"),
    ("visibility", #""Public","Hidden""#, "Item.Visibility"),
    ("state", #""in_review","done""#, "Item.State"), ("state", #""Ohio","Texas""#, "String"),
    ("state", #""OH","TX""#, "String"), ("state", #""NSW","VIC""#, "String"),
    ("state", #""Open","Closed""#, "Item.State"), ("status", #""open","open""#, "String"),
    ("status", #""Gone fishing","Back soon""#, "String"),
  ])
  func twoStagesAreEnough(key: String, values: String, expected: String) throws {
    #expect(try verdict(on: key, values) == expected)
  }
}
