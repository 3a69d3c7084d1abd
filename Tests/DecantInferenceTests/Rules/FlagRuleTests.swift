import Testing

struct FlagRuleTests {
  @Test(arguments: [
    ("vegan", #""Yes", "no""#, "Bool as yesNo"), ("vegan", #""true", "false""#, "Bool as quoted"),
    ("is_open", "0, 1", "Bool as number"), ("hidden", #""0""#, "Bool as quotedDigit"),
    ("lit", "true, 0", "Bool as number"), ("has_ferry", #""NO""#, "Bool as yesNo"),
    ("vegan", #""yes", """#, "Bool? as yesNo"),
  ])
  func findsFlags(key: String, values: String, expected: String) throws {
    #expect(try verdict(on: key, values) == expected)
  }

  @Test(arguments: [
    ("lit", "true, false", "Bool"), ("lanes", "0, 1", "Int"), ("is_open", "0, 2", "Int"),
    ("percent_completed", "0", "Double"), ("has_count", "1", "Int"), ("use_id", "1", "Int"),
    ("country", #""NO""#, "String"), ("origin", #""NO""#, "String"),
    ("answer", #""yes""#, "String"),
    ("title", #""True""#, "String"), ("vegan", #""yes", "maybe""#, "String"),
    ("edited", "false, 2.5", "JSONValue"),
  ])
  func leavesAlone(key: String, values: String, expected: String) throws {
    #expect(try verdict(on: key, values) == expected)
  }

  @Test(arguments: [
    (#"{"completed":1,"total":9}"#, ["Root(completed: Int, total: Int)"]),
    (#"{"completed":1,"rank":9}"#, ["Root(completed: Bool, rank: Int)"]),
  ])
  func aTotalMakesItsNeighbourACount(sample: String, expected: [String]) throws {
    #expect(try outline(of: sample) == expected)
  }
}
