import Testing

struct TupleRuleTests {
  @Test(arguments: [
    (
      #"{"laps":[["a",3,true],["b",4,false]]}"#,
      ["Root(laps: [Root.Lap])", "Root.Lap(text: String, value: Int, flag: Bool)"]
    ),
    (
      #"{"fields":["day","views"],"data":[["2024-01-01",3],["2024-01-02",4]]}"#,
      ["Root(fields: [String], data: [Root.Row])", "Root.Row(day: CalendarDay, views: Int)"]
    ),
    (
      #"[{"page":1},[{"id":1}]]"#,
      ["Root(details: Root.Header, items: [Item])", "Root.Header(page: Int)", "Item(id: Int)"]
    ),
  ])
  func mixedRowsOfOneLengthAreStructs(sample: String, expected: [String]) throws {
    #expect(try outline(of: sample) == expected)
  }

  @Test(arguments: [
    ("points", "[[1.5,2],[3,4]]", "[[Double]]"), ("pair", "[5,true]", "[JSONValue]"),
    ("pair", "[5,true], [2,true,3]", "[JSONValue]"), ("pair", "[5,true], [true,2]", "[JSONValue]"),
    ("pair", "[5,true], [2,true], []", "[JSONValue]"),
    ("pair", #"[1,"a"], [2,"b"], {}"#, "[String] as number"),
    ("row", "[true,1,1,1,1,1,1,1,1], [true,2,2,2,2,2,2,2,2]", "[JSONValue]"),
  ])
  func leavesAnArray(key: String, values: String, expected: String) throws {
    #expect(try verdict(on: key, values) == expected)
  }

  @Test func rowsBesideTheirColumnsAreRecords() throws {
    let rows = #""data":[["2020-01-01","1.5","2"],["2020-01-02",null,"3"]]"#
    #expect(
      try outline(of: #"{\#(rows),"columns":["date","open","volume"]}"#)[1]
        == "Root.Row(date: CalendarDay, open: Double?, volume: Decimal)")
    let columns = #"[{"name":"a"},{"name":"b"},{"name":"c"}]"#
    #expect(
      try outline(of: #"{\#(rows),"columns":\#(columns)}"#)
        .contains("Root.Row(a: CalendarDay, b: Double?, c: Decimal)"))
    #expect(try outline(of: #"{\#(rows),"columns":["date","open"]}"#).count == 1)
  }
}
