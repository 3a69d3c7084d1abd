import Testing

struct OneOrManyRuleTests {
  @Test(arguments: [
    ("stop", #"["pier"], "depot""#, "[String] as oneOrMany"),
    ("stop", #"{"n":1}, [{"n":2}]"#, "[Item.Stop] as oneOrMany"),
    ("seat", "4, [5, 6], null", "[Int] as oneOrMany"),
  ])
  func aLoneElementIsAnArray(key: String, values: String, expected: String) throws {
    #expect(try verdict(on: key, values) == expected)
  }

  @Test(arguments: [
    ("stop", #"["pier"], ["depot"]"#, "[String]"), ("stop", #"["pier"], 4"#, "JSONValue"),
    ("stop", #"[1], 2, "a""#, "JSONValue"), ("stop", "[[1]], 2", "JSONValue"),
    ("stop", #"{"n":1}, []"#, "Item.Stop?"),
  ])
  func leavesAlone(key: String, values: String, expected: String) throws {
    #expect(try verdict(on: key, values) == expected)
  }
}
