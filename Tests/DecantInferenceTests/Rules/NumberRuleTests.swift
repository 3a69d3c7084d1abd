import Testing

struct NumberRuleTests {
  @Test(arguments: [
    ("unit_price", "3", "Decimal"), ("fee", "0.5", "Decimal"), ("temperature", "28", "Double"),
    ("sugars_100g", "4", "Double"), ("max_speed", "80", "Double"), ("rating", "4", "Double"),
    ("tax_rate", "7", "Double"),
  ])
  func findsMoneyAndMeasurements(key: String, values: String, expected: String) throws {
    #expect(try verdict(on: key, values) == expected)
  }

  @Test(arguments: [
    ("stars", "18446744073709551616", "Decimal"),
    ("id", "18446744073709551616", "String as number"),
    ("size", "1e400", "JSONValue"), ("size", "9007199254740993, 0.5", "Decimal"),
    ("weight", "9007199254740993", "Int64"), ("x", "-65.613616999999977, 1e300", "Double"),
    ("x", "0.1234567890123456789", "Decimal"),
    ("x", "0.1000000000000000055511151231257827021181583404541015625", "Double"),
  ])
  func keepsEveryDigit(key: String, values: String, expected: String) throws {
    #expect(try verdict(on: key, values) == expected)
  }

  @Test(arguments: [
    ("seats", "4", "Int"), ("drift", "0.0", "Double"), ("price_count", "4", "Int"),
    ("price_id", "4", "Int"),
    ("width", "640", "Int"),
    ("rating", Array(repeating: "4", count: 20).joined(separator: ","), "Int"),
    ("ref", #"1, "a""#, "String as number"),
  ])
  func leavesAlone(key: String, values: String, expected: String) throws {
    #expect(try verdict(on: key, values) == expected)
  }

  @Test(arguments: [
    (#"{"total":19.99,"currency":"EUR"}"#, ["Root(total: Decimal, currency: String)"]),
    (#"{"total":19.99,"unit":"km"}"#, ["Root(total: Double, unit: String)"]),
    (#"{"height":2,"weight":70}"#, ["Root(height: Double, weight: Double)"]),
    (
      #"{"salt_serving":1,"sugar_serving":0.5}"#,
      ["Root(saltServing: Double, sugarServing: Double)"]
    ),
  ])
  func neighboursAreEvidence(sample: String, expected: [String]) throws {
    #expect(try outline(of: sample) == expected)
  }

  @Test(arguments: [
    (#""wide":3000000000"#, "Int64"), (#""narrow":-2147483648"#, "Int"),
    (#""lat":"40.714""#, "Double"), (#""budget_cents":500"#, "Int"), (#""FareZone":"10""#, "Int"),
    (#""rating_votes":3,"rating_mean":4.5"#, "Int"), (#""page_hits":3,"page_load":0.5"#, "Int"),
    (#""co2_use":0,"co2_farm":0.5,"co2_road":0.25"#, "Double"),
    (#""intHomeScore":"2""#, "Int"),
  ])
  func whatIsWholeStaysWhole(members: String, expected: String) throws {
    #expect(try outline(of: "{\(members)}")[0].split { ": ,)".contains($0) }[1] == expected)
  }
}
