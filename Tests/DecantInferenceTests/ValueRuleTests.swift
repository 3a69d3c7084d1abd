import DecantInference
import DecantSchema
import TestTools
import Testing

/// The type that one key gets for its values.
struct ValueRuleTests {
  private func type(
    _ key: String, _ values: String, options: Inference.Options = .init(trustsSamples: true)
  )
    throws -> String
  {
    let records = try json("[\(values)]").arrayValue?.map { #"{"\#(key)":\#($0)}"# } ?? []
    let schema = try Schema(inferring: "[\(records.joined(separator: ","))]", options: options)
    return schema.properties[0].type.description
  }

  @Test(arguments: [
    ("seats", #""14", " 15""#, "Int"), ("change", #""-0.66", "2""#, "Double"),
    ("price", #""10.99""#, "Decimal"), ("unit_price", "3", "Decimal"), ("drift", "0.0", "Double"),
    ("temperature", "28", "Double"), ("sugars_100g", "4", "Double"), ("price_count", "4", "Int"),
    ("views", #""12", "N/A""#, "Int?"), ("views", #"12, "13""#, "Int"),
    ("stars", "18446744073709551616", "Decimal"), ("id", "18446744073709551616", "String"),
    ("size", "1e400", "JSONValue"), ("size", "9007199254740993, 0.5", "Decimal"),
    ("weight", "9007199254740993", "Int"), ("x", "-65.613616999999977, 1e300", "Double"),
    ("x", "0.1234567890123456789", "Decimal"), ("price", #""1.5", "2.50""#, "Decimal"),
    ("x", "0.1000000000000000055511151231257827021181583404541015625", "Double"),
    ("beta", #""1.234""#, "Double"), ("change", #""1.250", "0.125""#, "Double"),
  ])
  func quantitiesAreNumbers(key: String, values: String, expected: String) throws {
    #expect(try type(key, values) == expected)
  }

  @Test(arguments: [
    ("id", #""52772""#), ("userid", #""12""#), ("owner_id_str", #""12""#), ("zip", #""90210""#),
    ("postcode", #""2000""#), ("phone", #""5551234""#), ("version", #""2.1""#), ("name", #""155""#),
    ("area", #""021""#), ("dial", #""+49""#), ("colour", #""1e5""#), ("country", #""NO""#),
    ("origin", #""NO""#), ("seen", #""03/04/2020""#), ("api_version", #""2020-08-27""#),
    ("release_date", #""1983""#), ("id", #""https://example.com/1""#), ("total", #""1,234""#),
    ("views", #""1,234""#), ("artist", #""Meyer, Jr.""#), ("instructions", #""Shake, strain""#),
    ("labels", #""Stir well, then wait. Serve.""#), ("link", #""https://example.com{/id}""#),
    ("link", #""https://example.com", "Instagram""#), ("ref", #"1, "a""#), ("rpc", #""2.0""#),
    ("value", #""1.1", "1.2", "1.10""#), ("price", #""1.250", "980", "12.000""#),
    ("page_count", #""1.234""#), ("authors", #""Smith, John""#),
    ("cities", #""Portland, OR", "Lima""#), ("sizes", #""S,,L""#), ("sales", #""$1,234.50""#),
  ])
  func labelsAndProseStayText(key: String, values: String) throws {
    #expect(try type(key, values) == "String")
  }

  @Test(arguments: [
    ("at", #""2012-05-25T21:21:21Z""#, "Date"), ("at", #""2012-05-25 21:21:21""#, "Date"),
    ("at", #""Fri, 25 May 2012 21:21:21 GMT""#, "Date"), ("born", #""1968-12-21""#, "CalendarDay"),
    ("at", #""2012-05-25 21:21:21", "0000-00-00 00:00:00""#, "Date?"),
    ("created", "1700000000", "Date"), ("updatedAt", "1700000000000", "Date"),
    ("timestamp", #""1700000000""#, "Date"), ("population", "1700000000", "Int"),
    ("response_time", "30", "Int"), ("visits", #""20240131""#, "Int"),
    ("photo", #""https://example.com/a""#, "URL"),
    ("photo", #""https://example.com/a", """#, "URL?"),
    ("vegan", #""Yes", "no""#, "Bool"), ("is_open", "0, 1", "Bool"), ("hidden", #""0""#, "Bool"),
    ("lanes", "0, 1", "Int"), ("percent_completed", "0", "Double"), ("is_open", "0, 2", "Int"),
    ("tags", #""Soup""#, "[String]"), ("colors", #""red, green, blue""#, "[String]"),
    ("colors", #""red,green""#, "[String]"),
    ("authors", #""Smith, J", "Lee, A; Doe, B""#, "[String]"),
    ("extra", #""[1,2]""#, "[Int]"), ("stop", #"["pier"], "depot""#, "[String]"),
    ("pair", #"[1,"a"], [2,"b"], {}"#, "[String]"), ("memo", "null", "JSONValue?"),
    ("extras", "[]", "[JSONValue]"),
    ("edited", "false, 2.5", "JSONValue"),
  ])
  func textBecomesWhatItIs(key: String, values: String, expected: String) throws {
    #expect(try type(key, values) == expected)
  }

  @Test(arguments: [
    ("seats", #""14""#, "String"), ("photo", #""https://example.com""#, "String"),
    ("price", "3", "Int"),
    ("created", "1700000000", "Int"), ("tags", #""a,b""#, "String"),
    ("stops", "[1], null", "[Int]?"),
    ("rows", #"[[1,"a"],[2,"b"]]"#, "[[JSONValue]]"), ("years", #"{"2020":1}"#, "[String: Int]"),
  ])
  func literalKeepsTheWire(key: String, values: String, expected: String) throws {
    #expect(try type(key, values, options: .init(isLiteral: true, trustsSamples: true)) == expected)
  }

  @Test func everySplitIsAnnounced() throws {
    let nouns = "ant bee cat dog eel fox gnu hen jay owl".split(separator: " ")
    let sample = "{" + nouns.map { #""\#($0)_names":"a|b""# }.joined(separator: ",") + "}"
    let notes = try Inference(name: "Root", samples: [json(sample)]).notes
    #expect(notes == nouns.map { #"split Root.\#($0)Names at "|""# })
  }

  @Test func aGuessIsOptionalUntilHundredsOfValuesAgree() throws {
    func photo(_ count: Int) throws -> Property {
      try Schema(inferring: repeated(count) { #"{"photo":"https://example.com/\#($0)"}"# })
        .properties[0]
    }
    #expect(try photo(199).type == .optional(.url) && photo(199).wire.isLenient)
    #expect(try photo(200).type == .url && !photo(200).wire.isLenient)
  }

  @Test func aWrongGuessCostsOnlyItsValue() throws {
    let schema = try Schema(inferring: #"{"id":1,"photo":"https://example.com","seats":"4"}"#)
    let decoded = try schema.clean(#"{"id":2,"photo":"Instagram","seats":""}"#)
    #expect(decoded.value == ["id": 2])
    #expect(decoded.report.findings.map { "\($0.kind) \($0.path)" } == ["lost photo"])
  }

  @Test func onlyASmallWellRepeatedVocabularyIsAnEnum() throws {
    func outline(_ key: String, _ values: [String], _ count: Int) throws -> [String] {
      try Schema(inferring: repeated(count) { #"{"\#(key)":"\#(values[$0 % values.count])"}"# })
        .outline
    }
    #expect(
      try outline("status", ["open", "ON_HOLD", "unknown"], 30) == [
        "Item(status: Item.Status)", "Item.Status = open | onHold | unknownValue",
      ])
    #expect(try outline("status", ["open", "held"], 6) == ["Item(status: String?)"])
    #expect(try outline("city", ["Oslo", "Lima"], 30) == ["Item(city: String)"])
  }
}
