import DecantJSON
import DecantSchema
import TestTools
import Testing

struct WideningTests {
  @Test(arguments: [
    (#"{"n":1}"#, #"{"n":1.5}"#, "Root.n is now Double, was Int"),
    (#"{"n":1}"#, #"{"n":"many"}"#, "Root.n is now String, was Int"),
    (#"{"n":"1"}"#, #"{"n":"1.250"}"#, "Root.n is now String, was Int"),
    (#"{"n":0.5}"#, #"{"n":9007199254740993}"#, "Root.n is now Decimal, was Double"),
    (#"{"n":1}"#, #"{"n":[1]}"#, "Root.n is now JSONValue, was Int"),
    (#"{"n":[[1,"a"],[2,"b"]]}"#, #"{"n":[{}]}"#, "Root.n is now [JSONValue], was [Root.N]"),
    (#"{"n":1}"#, #"{"n":null}"#, "Root.n is now Int?, was Int"),
    (#"{"n":"https://example.com"}"#, #"{"n":"Instagram"}"#, "Root.n is now String, was URL"),
    (
      #"{"n":"2024-01-31"}"#, #"{"n":"2024-01-31T10:00:00Z"}"#,
      "Root.n is now Date, was CalendarDay"
    ),
    (#"{"n":{"a":1}}"#, #"{"n":[{"a":1},{"a":2}]}"#, "Root.n is now [Root.N], was Root.N"),
    (#"{"n":1}"#, #"{"n":1,"photo":"https://example.com"}"#, "added Root.photo: URL?"),
  ])
  func onlyWhatIsNeededChanges(first: String, later: String, change: String) throws {
    let schema = try Schema(inferring: first, options: .init(trustsSamples: true))
    let widening = try schema.widened(with: [json(later)])
    #expect(widening.changes == [change])
    for sample in [first, later] {
      #expect(try widening.schema.clean(sample).report.findings.count(of: .lost) == 0)
    }
    #expect(try schema.widened(with: [json(first)]).changes == [])
  }

  @Test func editsAreKept() throws {
    let edited = try Schema(
      text: """
        {"$schema":"x.json","decant":1,"documents":{"Root":"Root"},"types":{
          "Root":{"fold":false,"ignore":["junk"],"why":"mine","properties":{
            "count":{"key":"n","type":"Decimal","default":5,"why":"also mine"},"raw":"JSONValue?",
            "scores":"[String: Int]","rates":"Rates"}},
          "Rates":{"properties":{}}}}
        """)
    let sample =
      #"{"n":2,"raw":1,"junk":1,"scores":{"a":1},"rates":{"USD":1,"EUR":2,"JPY":3},"a1":1,"a2":2,"a3":3}"#
    let widened = try edited.widened(with: [json(sample)], options: .init(tightens: true)).schema
    #expect(
      widened.outline == [
        "Root(count: Decimal, raw: JSONValue?, scores: [String: Int], rates: Rates, a1: Int?, a2: Int?, a3: Int?)",
        "Rates(usd: Int?, eur: Int?, jpy: Int?)",
      ])
    #expect(Array(widened.properties.prefix(4)) == edited.properties)
    #expect(widened.editorSchema == "x.json" && widened.types[0].reason == "mine")
  }

  private func updated(_ settings: String, with value: String) throws -> (Property, [String]) {
    let schema = try Schema(
      text: #"{"decant":1,"documents":{"A":"A"},"types":{"A":{"properties":{"n":{\#(settings)}}}}}"#
    )
    let widening = try schema.widened(
      with: [json(#"{"n":\#(value)}"#)], options: .init(tightens: true))
    try widening.schema.validate()
    return (widening.schema.properties[0], widening.changes)
  }

  @Test(arguments: [
    (#""type":"Int""#, #""many""#), (#""type":"Int""#, "null"),
    (#""type":"[String]","packing":"list""#, #"{"a":1}"#),
    (#""type":"[Int]","packing":"embedded""#, #""soon""#),
    (#""type":"JSONValue?","presence":"null""#, #""https://example.com""#),
  ])
  func theUsersWordsStay(settings: String, value: String) throws {
    let (property, changes) = try updated(settings + #","why":"see ticket 12""#, with: value)
    #expect(changes.first?.hasPrefix("A.n is now") == true && property.reason == "see ticket 12")
  }

  @Test(arguments: [
    (#""type":"[String]","packing":"list""#, #"{"a":1}"#),
    (#""type":"[Int]","packing":"embedded""#, #""soon""#),
  ])
  func aPackingThatFailsTakesItsEvidenceAlong(settings: String, value: String) throws {
    let property = try updated(settings + #","default":[],"presence":"always""#, with: value).0
    #expect(property.wire == WireType(property.type) && property.type.isOptional)
    #expect(property.presence == nil)
  }

  @Test func embeddedJSONOfAnotherShapeWasStillAlwaysThere() throws {
    let schema = try Schema(inferring: #"{"n":"{\"a\":1}"}"#)
    let property = try schema.widened(with: [json(#"{"n":"[1]"}"#)]).schema.properties[0]
    #expect(property.type == .optional(.json) && property.presence == .always)
  }

  @Test(arguments: [#""type":"[String]""#, #""type":"[String]","packing":"list""#])
  func aLoneFlagIsNoItemOfText(settings: String) throws {
    #expect(try updated(settings, with: "true").0.type.unwrapped == .json)
    #expect(try updated(settings, with: "false").1 == [])
  }

  @Test func aReasonThatIsNoLongerTrueGoes() throws {
    let settings = #""type":"Decimal","why":"a number in quotes; money is exact""#
    #expect(try updated(settings, with: #""free""#).0.reason == "widened for later samples")
  }

  @Test(arguments: [
    (#""type":"Int","default":20"#, #""all""#, "dropped the default 20 of A.n, which is no String"),
    (
      #""type":"[Int]","default":[1]"#, #"["a"]"#,
      "dropped the default [1] of A.n, which is no [String]"
    ),
    (#""type":"Int","default":20"#, "0.5", nil), (#""type":"[Int]","default":[1]"#, "[0.5]", nil),
  ])
  func aDefaultStaysOrIsAnnounced(settings: String, value: String, note: String?) throws {
    let (property, changes) = try updated(settings, with: value)
    #expect(changes.dropFirst().first == note)
    let own: [JSONValue?] = [20, [1]]
    let isKept = own.contains(property.defaultValue)
    #expect(isKept == (note == nil))
  }

  @Test func aValueWithoutItsLeaderIsNotLost() throws {
    let schema = try Schema(
      inferring: #"{"part1":"a","part2":"b","part3":"c","qty1":"x","qty2":"y","qty3":"z"}"#)
    let later = #"{"part1":"a","qty1":"x","qty3":"9 pc"}"#
    let widening = try schema.widened(with: [json(later)])
    #expect(
      widening.changes == [
        "added Root.qties: [Root.Qty]",
        "moved Root.Part.qty to an array of its own, since qty{n} can come alone",
        "added the type Root.Qty",
      ])
    #expect(try widening.schema.clean(later).value["qties"]?[1] == ["id": 3, "value": "9 pc"])
  }

  @Test func evidenceAddsUpAndTightenUsesIt() throws {
    var schema = try Schema(inferring: #"{"a":1,"b":1,"memo":null}"#)
    schema = try schema.widened(with: (0..<8).map { _ in try json(#"{"a":1,"b":1,"memo":null}"#) })
      .schema
    #expect(schema.widened(with: [], options: .init(tightens: true)).changes == [])
    let last = try json(#"{"a":1,"memo":"late"}"#)
    #expect(schema.widened(with: [last]).changes == [])
    #expect(
      schema.widened(with: [last], options: .init(tightens: true)).changes == [
        "Root.a is now Int, was Int?", "Root.memo is now String?, was JSONValue?",
      ])
  }

  @Test func newCasesAndVariantsAreAdded() throws {
    let sample = repeated(40) {
      $0 % 2 == 0
        ? #"{"kind":"disc","mode":"\#($0 % 4 == 0 ? "on" : "off")"}"# : #"{"kind":"text","n":1}"#
    }
    let later = try json(#"[{"kind":"disc","mode":"dim"},{"kind":"star","points":5}]"#)
    #expect(
      try Schema(inferring: sample, name: "Marks").widened(with: [later]).changes == [
        "added the case Mark.star", "added the case Mark.Mode.dim", "added the type Mark.Star",
      ])
  }

  @Test func aLargeEnumGainsItsNewCase() throws {
    let cases = (0..<40).map { #""k\#($0)":"k\#($0)""# }.joined(separator: ",")
    let schema = try Schema(
      properties: #""codes":"[Code]""#, types: #""Code":{"cases":{\#(cases)}}"#)
    let sample = try json(#"{"codes":\#(repeated(41) { "\"k\($0)\"" })}"#)
    #expect(schema.widened(with: [sample]).schema.outline.last?.hasSuffix("k39 | k40") == true)
  }

  @Test func aRetypedPropertyKeepsItsDescription() throws {
    let schema = try Schema(properties: #""owner":{"type":"String","description":"Mine."}"#)
    let widened = schema.widened(with: [try json(#"{"owner":{"id":"u1","name":"n"}}"#)]).schema
    let owner = try #require(widened.record(named: "Root")?.properties.first)
    #expect(owner.type != .string && owner.remarks.text == "Mine.")
  }
}
