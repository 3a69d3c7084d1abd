import DecantJSON
import DecantSchema
import TestTools
import Testing

struct NumberedKeysRuleTests {
  @Test(arguments: [
    (#"{"tag1":"a","tag2":"b","tag3":""}"#, ["Root(tags: [String])"]),
    (#"{"tag00":"a","tag01":"b","tag02":"c"}"#, ["Root(tags: [String])"]),
    (#"{"q1":5,"q2":6,"q3":7}"#, ["Root(qs: [Root.Q])", "Root.Q(id: Int, value: Int)"]),
    (
      #"{"tag1":"a","tag2":"","tag3":"c"}"#,
      ["Root(tags: [Root.Tag])", "Root.Tag(id: Int, name: String)"]
    ),
    (
      #"{"p1Name":"a","p2Name":"b","p3Name":"c","p1Wins":1,"p2Wins":2,"p3Wins":null}"#,
      ["Root(ps: [Root.P])", "Root.P(id: Int, name: String, wins: Int?)"]
    ),
  ])
  func foldsKeysThatCount(sample: String, expected: [String]) throws {
    #expect(try outline(of: sample) == expected)
  }

  @Test(arguments: [
    (
      #"{"part1":"a","part2":"b","part3":"","qty1":"x","qty2":"","qty3":"z"}"#,
      [
        "Root(parts: [Root.Part], qties: [Root.Qty])", "Root.Part(id: Int, name: String)",
        "Root.Qty(id: Int, name: String)",
      ]
    ),
    (
      #"[{"tel1":"a","tel2":"b","tel3":"c","mail1":"","mail2":"","mail3":""},{"tel1":"","mail1":"d"}]"#,
      ["Item(tels: [String], mails: [String])"]
    ),
  ])
  func keepsFamiliesApartThatDoNotCountTogether(sample: String, expected: [String]) throws {
    #expect(try outline(of: sample) == expected)
  }

  @Test(arguments: [
    #"{"tag1":"a","tag2":"b"}"#, #"{"tag2":"a","tag3":"b","tag4":"c"}"#,
    #"{"tag1":"a","tag2":"b","tag4":"c"}"#,
    #"{"tag1":"a","tag2":true,"tag3":"c"}"#, #"{"b01":"x","b02":"y","b3":"z"}"#,
    #"{"sha1":"a","sha256":"b","sha512":"c"}"#,
    #"{"ipv4":"a","ipv6":"b","pm10":1,"pm25":2}"#,
    #"{"address1":"a","address2":"b","address3":"c"}"#,
  ])
  func leavesEachKeyAProperty(sample: String) throws {
    #expect(try Schema(inferring: sample).properties.map(\.name) == json(sample).objectValue?.keys)
  }

  @Test func slotsComeInNumericOrder() throws {
    let schema = try Schema(inferring: #"{"tag1":"a","tag2":"b","tag3":"c"}"#)
    #expect(
      try schema.clean(#"{"tag10":" z ","tag2":"y","tag1":" "}"#).value == ["tags": ["y", "z"]])
  }
}
