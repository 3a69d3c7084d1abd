import Testing

struct QuotedNumberRuleTests {
  @Test(arguments: [
    ("seats", #""14", " 15""#, "Int as quoted"), ("change", #""-0.66", "2""#, "Double as quoted"),
    ("price", #""10.99""#, "Decimal as quoted"), ("price", #""1.5", "2.50""#, "Decimal as quoted"),
    ("views", #""12", "N/A""#, "Int? as quoted"), ("views", #"12, "13""#, "Int as quoted"),
    ("views", #"12, """#, "Int?"),
    ("beta", #""1.234""#, "Double as quoted"), ("change", #""1.250", "0.125""#, "Double as quoted"),
  ])
  func findsQuantities(key: String, values: String, expected: String) throws {
    #expect(try verdict(on: key, values) == expected)
  }

  @Test(arguments: [
    ("id", #""52772""#), ("userid", #""12""#), ("owner_id_str", #""12""#), ("zip", #""90210""#),
    ("postcode", #""2000""#), ("phone", #""5551234""#), ("version", #""2.1""#), ("name", #""155""#),
    ("area", #""021""#), ("dial", #""+49""#), ("colour", #""1e5""#), ("release_date", #""1983""#),
    ("rpc", #""2.0""#), ("total", #""1,234""#), ("value", #""1.1", "1.2", "1.10""#),
    ("price", #""1.250", "980", "12.000""#), ("page_count", #""1.234""#),
    ("card_x", #""4000123412341234""#),
    (
      "district",
      #""10001", "20002", "30003", "40004", "50005", "60006", "70007", "80008", "90009", "11011""#
    ),
  ])
  func leavesLabelsAndCodesAsText(key: String, values: String) throws {
    #expect(try verdict(on: key, values) == "String")
  }
}
