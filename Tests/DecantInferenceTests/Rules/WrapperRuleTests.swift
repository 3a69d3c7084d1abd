import Testing

struct WrapperRuleTests {
  @Test(arguments: [
    ("tracks", #"{"track":[{"id":1}]}"#, "[Track] as wrapper(track)"),
    ("tracks", #"{"edges":[{"node":{"id":1}}]}"#, "[Track] as wrapper(edges) as wrapper(node)"),
    ("tracks", #"[{"item":{"id":1}}]"#, "[Track] as wrapper(item)"),
    ("shows", #"[{"programme":{"id":1,"name":"a"}}]"#, "[Show] as wrapper(programme)"),
    ("owner", #"{"$oid":"507191730810"}"#, "String as wrapper($oid)"),
    ("made", #"{"$date":1700000000000}"#, "Date as wrapper($date) as epochMilliseconds"),
    (
      "born", #"{"$date":{"$numberLong":"-86400000000"}}"#,
      "Date as wrapper($date) as wrapper($numberLong) as quotedEpochMilliseconds"
    ),
    ("note", ##"{"#text":"a"},null"##, "String? as wrapper(#text)"),
    ("size", #"{"value":1},{"value":null}"#, "Int? as wrapper(value)"),
  ])
  func isLeftOut(key: String, values: String, expected: String) throws {
    #expect(try verdict(on: key, values) == expected)
  }

  @Test(arguments: [
    ("stats", #"{"views":1}"#), ("tracks", #"{"track":[],"total":0}"#),
    ("tracks", #"{"track":[1]},{"album":1}"#), ("schema", #"{"$ref":"a"}"#),
    ("data", #"{"items":[1]}"#),
  ])
  func staysAStruct(key: String, values: String) throws {
    #expect(try !verdict(on: key, values).contains("wrapper"))
  }

  @Test func theRootAndLiteralModelsKeepTheirs() throws {
    #expect(try outline(of: #"{"items":[1]}"#) == ["Root(items: [Int])"])
    #expect(try outline(of: #"[{"item":{"id":1,"n":2}}]"#).count == 2)
    #expect(try !verdict(on: "tags", #"{"tag":["a"]}"#, isLiteral: true).contains("wrapper"))
  }
}
